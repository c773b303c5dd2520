"""Pictures of each screen. After a change: `pytest -n0 --snapshot-update`, and look at every one."""

import time

import pytest

from tests.helpers import ONE_FROM_LOSING, ONE_FROM_WINNING, play, ranked_game, setup_on
from tests.tui.driving import Player
from tui2048.game.launch import Launch
from tui2048.tui.app import GameApp
from tui2048.tui.render.appearance import Appearance
from tui2048.tui.render.palettes import THEMES, Depth

FOUR = "0 0 2 0 / 2 4 8 0 / 128 64 32 16 / 256 512 1024 2048"
FIVE = "0 0 2 0 0 / 0 4 0 0 2 / 8 16 32 64 0 / 1024 512 256 128 4 / 2048 4096 8192 16384 131072"
SIXTEEN = "/".join(" ".join(str(2 ** (row * x % 15) & ~1) for x in range(16)) for row in range(16))


@pytest.fixture
def picture(snap_compare, store, monkeypatch):
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda *_: 1)  # the game behind setup

    def compare(board=None, keys="", size=(80, 24), theme="dark", target=4096, **terminal):
        store.remember(theme=theme, animation=False)
        app = GameApp(store, Launch(board and setup_on(board, target)), Appearance(**terminal))

        async def reach(pilot):
            await Player(app).press(*keys.split())
            await pilot.pause(0.1)

        return snap_compare(app, terminal_size=size, run_before=reach)

    return compare


@pytest.mark.parametrize("theme", THEMES)
def test_theme(picture, theme):
    assert picture(FIVE, theme=theme, target=2**18)


def test_board_after_a_move(picture):
    assert picture(ONE_FROM_WINNING, "right")


@pytest.mark.parametrize(
    ("board", "size"),
    [(FOUR, (30, 12)), (FOUR, (200, 60)), (SIXTEEN, (80, 24))],
    ids=["small", "large", "16x16"],
)
def test_layout(picture, board, size):
    assert picture(board, size=size, target=32768)


@pytest.mark.parametrize(
    "terminal",
    [{"ascii": True}, {"depth": Depth.NO_COLOUR}, {"depth": Depth.NO_COLOUR, "ascii": True}],
    ids=["ascii", "no_colour", "neither"],
)
def test_poor_terminal(picture, terminal):
    assert picture(FOUR, **terminal)


def test_setup(picture):
    assert picture()


def test_setup_with_a_mistake(picture):
    assert picture(keys="tab 9 9 enter", theme="light")


def test_help(picture):
    assert picture(FOUR, "question_mark")


def test_win(picture):
    assert picture(ONE_FROM_WINNING, "left", target=2048)


def test_loss(picture):
    assert picture(ONE_FROM_LOSING, "left")


def test_scores(picture, store, monkeypatch):
    noon = time.mktime((2027, 1, 31, 12, 0, 0, 0, 0, -1))
    monkeypatch.setattr("time.time_ns", lambda: int(noon * 1e9))
    for seed in range(6):
        play(store.add(ranked_game(seed=seed)))
    assert picture(FOUR, "g right")
