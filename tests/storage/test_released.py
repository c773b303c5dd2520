"""What each released format wrote must open whole for ever. Never regenerate `released/`; only add to it."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.helpers import CLASSIC, play
from tests.storage.failures import RELEASED
from tui2048.coach.terms import Kind
from tui2048.engine import Rules
from tui2048.game import Game, Record
from tui2048.storage import Settings, Store

SETTINGS = {
    "1": Settings("light", "zqsd", False, Rules()),
    "2": Settings("light", "zqsd", False, CLASSIC, "best", ("merge",), True, True, "fast", False),
    "3": Settings("light", "zqsd", rules=CLASSIC, tutor=True, language="de", invitations=False),
}


def expected(folder):
    return json.loads((folder / "expected.json").read_text())


def position(state):
    return {"grid": [list(row) for row in state.grid], "score": state.score, "moves": state.moves}


def opened(version, tmp_path):
    return Store(Path(shutil.copy(RELEASED / version / "games.db", tmp_path)))


def check_games(store, folder):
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


@pytest.mark.parametrize(
    "folder", [RELEASED / version for version in SETTINGS], ids=lambda folder: folder.name
)
def test_a_released_database(folder, tmp_path):
    with opened(folder.name, tmp_path) as store:
        assert store.settings == SETTINGS[folder.name]
        check_games(store, folder)
        assert store.daily(date(2026, 12, 25)).state.moves == 40
        assert store.save_error is None


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*/game-*.json")), ids=lambda path: path.name)
def test_a_released_record(path):
    game = Game.from_record(Record.parse(path.read_bytes()))
    assert position(game.state).items() <= expected(path.parent)[path.stem.removeprefix("game-")].items()


def test_games_from_before_the_clock_have_no_times_even_when_resumed(tmp_path):
    with opened("1", tmp_path) as store:
        game = store.load(5)
        play(game, 300)
        assert game.best.tile > 128
        assert game.clock.seconds is None
        assert game.splits == {}
        assert {entry.seconds for entry in store.latest(0, 99)} == {None}
        assert {entry.splits for entry in store.latest(0, 99)} == {None}


def test_what_version_2_added(tmp_path):
    with opened("2", tmp_path) as store:
        assert store.load(1).clock.seconds == 412.5
        assert store.progress(CLASSIC).best_splits == {128: 154.5, 256: 268.5}
        assert store.load(2).seconds_before_help == 43.5
        (practised,) = store.practice_positions("corner", 9)
        assert practised.game == 1
        assert practised.number == 50
        assert practised.kind is Kind.CORNER
        assert practised.correct is False
        assert store.review_causes("corner", 9) == [Kind.CORNER]
        assert store.load(5).record == Record.parse((RELEASED / "2/game-5.json").read_bytes())


def test_a_database_and_a_spool_that_release_3_itself_wrote(database):
    """Its command played five games, the last twelve moves under a lock, and then printed `scores.json`."""
    folder = RELEASED / "3-final"
    shutil.copytree(folder, database.parent)
    with Store(database) as store:
        assert store.settings == Settings("light", "zqsd", rules=CLASSIC, lessons_offered=True)
        assert store.load(5).state.moves == 52
        check_games(store, folder)
    scores = json.loads(run("scores", "--json").out)
    released = json.loads((folder / "scores.json").read_text())
    scores["best"][-1]["ranked"] = [entry | {"played": None} for entry in scores["best"][-1]["ranked"]]
    released["best"][-1]["ranked"] = [entry | {"played": None} for entry in released["best"][-1]["ranked"]]
    assert (scores["best"], scores["totals"]) == (released["best"], released["totals"])
    assert scores["progress"]["rules"] == released["progress"]["rules"]


def test_what_version_3_added(tmp_path):
    folder = shutil.copytree(RELEASED / "3", tmp_path / "3")  # with a spool of twelve moves
    with Store(folder / "games.db") as store:
        assert store.review_causes("corner", 9) == [Kind.GAP]
        assert store.load(4).state.moves == 52
        assert store.load(4).marks == ()
