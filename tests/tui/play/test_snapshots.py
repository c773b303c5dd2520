"""Pictures of play, setup and the endings."""

from datetime import date, timedelta

import pytest

from tests.helpers import CLASSIC, ONE_FROM_WINNING, grid, play, setup_on
from tests.tui.games import lost_game
from tests.tui.play.screens import WITH_A_GAP, WITH_A_PLAN
from tui2048.game import Game, Origin, daily
from tui2048.learning.lessons import LESSONS
from tui2048.tui.theme.palettes import Depth

TODAY = date(2027, 1, 28)
FOUR = setup_on("0 0 2 0 / 2 4 8 0 / 128 64 32 16 / 256 512 1024 2048", target=32768)
SIXTEEN = "/".join(" ".join(str(2 ** (row * x % 15) & ~1) for x in range(16)) for row in range(16))


@pytest.fixture
def returning(store, monkeypatch, now):
    """A player with two dailies and four lessons behind them. Each move has taken a second."""
    store.remember(lessons_done=tuple(lesson.id for lesson in LESSONS[:4]))
    for days_ago in (2, 1):
        monkeypatch.setattr(daily, "today", lambda days_ago=days_ago: TODAY - timedelta(days_ago))
        play_by_the_second(store.daily(daily.today()), now)
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    return store


def play_by_the_second(game, now):
    while not game.ending:
        now[0] += 4
        play(game, 4)


@pytest.mark.parametrize(
    ("launch", "size"),
    [(FOUR, (30, 12)), (setup_on(SIXTEEN, target=32768), (80, 24))],
    ids=["small", "16x16"],
)
def test_layout(picture, launch, size):
    assert picture(launch, size=size)


@pytest.mark.parametrize(
    "terminal",
    [{"ascii": True}, {"depth": Depth.NO_COLOUR}, {"depth": Depth.NO_COLOUR, "ascii": True}],
    ids=["ascii", "no_colour", "neither"],
)
def test_poor_terminal(picture, terminal):
    assert picture(WITH_A_PLAN, "space", **terminal)


def test_help(picture):
    assert picture(FOUR, "question_mark")


def test_hint(picture):
    assert picture(WITH_A_PLAN, "space | right")


def test_tutor(picture, store):
    store.remember(tutor=True)
    assert picture(WITH_A_GAP, "right")


def test_clock_and_goal_in_a_large_window(picture, store):
    store.remember(clock=True)
    assert picture(setup_on(ONE_FROM_WINNING), "left enter", size=(170, 48))


def test_setup(picture):
    assert picture()


def test_setup_with_a_mistake(picture):
    assert picture(keys="9 9 enter", theme="light")


def test_win(picture, returning):
    returning.add(Game.new(CLASSIC, 1, grid(ONE_FROM_WINNING), Origin.RANDOM))
    assert picture(keys="left")


def test_loss(picture, store):
    store.add(lost_game())
    assert picture(keys="escape")


def test_daily_ending(picture, returning, now):
    play_by_the_second(returning.daily(TODAY), now)
    assert picture(keys="escape")
