"""Pictures of the play screen and its help."""

import pytest

from tests.helpers import ONE_FROM_WINNING
from tui2048.tui.theme.palettes import THEMES, Depth

FOUR = "0 0 2 0 / 2 4 8 0 / 128 64 32 16 / 256 512 1024 2048"
FIVE = "0 0 2 0 0 / 0 4 0 0 2 / 8 16 32 64 0 / 1024 512 256 128 4 / 2048 4096 8192 16384 131072"
SIXTEEN = "/".join(" ".join(str(2 ** (row * x % 15) & ~1) for x in range(16)) for row in range(16))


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


def test_help(picture):
    assert picture(FOUR, "question_mark")


def test_hint(picture):
    assert picture(FOUR, "space space")


def test_clock_and_goal(picture):
    assert picture(ONE_FROM_WINNING, "left enter c", size=(100, 30), target=2048)
