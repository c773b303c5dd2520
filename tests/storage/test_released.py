"""What each released format wrote must open whole for ever. Never regenerate `released/`; only add to it."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.helpers import CLASSIC, play
from tui2048.engine import Rules
from tui2048.game import Game, Record
from tui2048.storage import Settings, Store

RELEASED = Path(__file__).parent / "released"
SETTINGS = {
    "1": Settings("light", "zqsd", False, Rules()),
    "2": Settings("light", "zqsd", False, CLASSIC, "best", ("merge",), True, True, "fast", False),
}


def expected(folder):
    return json.loads((folder / "expected.json").read_text())


def position(state):
    return {"grid": [list(row) for row in state.grid], "score": state.score, "moves": state.moves}


@pytest.mark.parametrize("folder", sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)
def test_a_released_database(folder, tmp_path):
    with Store(Path(shutil.copy(folder / "games.db", tmp_path))) as store:
        assert store.settings == SETTINGS[folder.name]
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


def test_games_from_before_the_clock_have_no_times_even_when_resumed(tmp_path):
    with Store(Path(shutil.copy(RELEASED / "1/games.db", tmp_path))) as store:
        game = play(store.load(5))
        assert (game.best.tile > 128, game.clock.seconds, game.splits) == (True, None, {})
        assert {(entry.seconds, entry.splits) for entry in store.latest(0, 99)} == {(None, None)}


def test_what_version_2_added(tmp_path):
    with Store(Path(shutil.copy(RELEASED / "2/games.db", tmp_path))) as store:
        assert (store.load(1).clock.seconds, store.best_splits(CLASSIC)) == (412.5, {128: 154.5, 256: 268.5})
        assert store.load(2).seconds_before_help == 43.5
        positions = store.practice_positions("corner", 9)
        assert [(it.game, it.number, it.kind, it.correct) for it in positions] == [(1, 50, "corner", False)]
        assert store.load(5).record == Record.parse((RELEASED / "2/game-5.json").read_bytes())
