"""Pictures of Study."""

import pytest

from tests.helpers import play, ranked_game
from tests.tui.games import lost_game
from tests.tui.study.screens import POSITION
from tui2048.engine import Rules
from tui2048.game.launch import Viewing
from tui2048.tui.theme.palettes import Depth


def test_turning_point_before_it_is_told(picture):
    assert picture(Viewing(lost_game(), review=True))


@pytest.mark.parametrize("size", [(80, 24), (170, 48), (40, 12)], ids=["ordinary", "large", "small"])
def test_turning_point(picture, size):
    assert picture(Viewing(lost_game(), review=True), "| space", size=size)


def test_on_five_by_five(picture):
    game = play(ranked_game(Rules()), 200)
    game.consult_coach()
    assert picture(Viewing(game, review=True), "| home down space")


def test_summary(picture):
    assert picture(Viewing(lost_game(), review=True), "| end", theme="light")


def test_any_move(picture):
    assert picture(Viewing(lost_game(), review=True), "| home pagedown", depth=Depth.COLOURS_256)


def test_editor_awaiting_a_tile(picture):
    assert picture(POSITION, "left")
