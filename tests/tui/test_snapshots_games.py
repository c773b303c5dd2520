"""Pictures of setup, the endings, replays, the lists and progress."""

import itertools
import time
from datetime import date, timedelta

import pytest

from tests.helpers import CLASSIC, ONE_FROM_LOSING, ONE_FROM_WINNING, grid, play, ranked_game
from tui2048.game import Game, Origin, daily
from tui2048.tui.theme.palettes import Depth

TODAY = date(2027, 1, 28)


@pytest.fixture
def played(picture, store, monkeypatch):
    """A week of games, each move of which took a second. The picture's own clock stands still."""
    noon = int(time.mktime((*TODAY.timetuple()[:3], 12, 0, 0, 0, 0, -1)) * 1e9)
    monkeypatch.setattr("time.time_ns", itertools.count(noon).__next__)
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    with monkeypatch.context() as ticking:
        for days in (7, 6, 4, 3, 2, 1, 0):
            game = store.daily(TODAY - timedelta(days)) if days else store.add(ranked_game())
            ticking.setattr("tui2048.game.clock.monotonic", lambda game=game: game.state.moves)
            play(game)
            store.save_review(store.id_of(game), "corner", [])
    game.undo()
    return store


def test_setup(picture):
    assert picture()


def test_setup_with_a_mistake(picture):
    assert picture(keys="tab 9 9 enter", theme="light")


def test_win(picture, played):
    played.add(Game.new(CLASSIC, 1, grid(ONE_FROM_WINNING), Origin.RANDOM))
    assert picture(keys="left", size=(100, 30))


def test_loss(picture):
    assert picture(ONE_FROM_LOSING, "left")


def test_daily_result(picture, played):
    assert picture(keys="g down down c", theme="colorblind")


def test_replay(picture, played):
    assert picture(keys="g down enter space 5", depth=Depth.COLOURS_256)


def test_go_to(picture, played):
    assert picture(keys="g down enter space home g 4 2", size=(60, 20))


def test_delete(picture, played):
    assert picture(keys="g d", size=(60, 20))


def test_games(picture, played):
    assert picture(keys="g down", depth=Depth.NO_COLOUR, ascii=True)


def test_scores(picture, played):
    assert picture(keys="g right")


def test_progress(picture, played):
    assert picture(keys="g left")
