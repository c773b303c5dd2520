"""What each released format wrote must open whole for ever. Never regenerate `released/`; only add to it."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from tui2048.engine import Rules
from tui2048.game import Game, Record
from tui2048.storage import Store
from tui2048.storage.players import Settings

RELEASED = Path(__file__).parent / "released"


def expected(folder):
    return json.loads((folder / "expected.json").read_text())


def position(state):
    return {"grid": [list(row) for row in state.grid], "score": state.score, "moves": state.moves}


@pytest.mark.parametrize("folder", sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)
def test_a_released_database(folder, tmp_path):
    with Store(Path(shutil.copy(folder / "games.db", tmp_path))) as store:
        assert store.settings == Settings("light", "zqsd", False, Rules())
        assert {str(entry.id) for entry in store.latest(0, 99)} == expected(folder).keys()
        for number, wanted in expected(folder).items():
            game = store.load(int(number))
            assert wanted == position(game.state) | {
                "undone": len(game.timeline) - game.state.moves,
                "marks": list(game.marks),
                "kept_going": game.kept_going,
                "unhelped": game.unhelped.score,
            }
            assert game.before_help().state.score == wanted["unhelped"]
            assert Game.from_record(game.record).state == game.state
        assert store.daily(date(2026, 12, 25)).state.moves == 40
        assert store.fault is None


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*/game-*.json")), ids=lambda path: path.name)
def test_a_released_record(path):
    game = Game.from_record(Record.parse(path.read_bytes()))
    assert position(game.state).items() <= expected(path.parent)[path.stem.removeprefix("game-")].items()
