"""Pictures of the coach's screens."""

import pytest

from tests.helpers import setup_on
from tests.tui.coached import lost_game
from tui2048.game.launch import Launch, Viewing


@pytest.mark.parametrize("size", [(80, 24), (100, 30)], ids=["ordinary", "large"])
def test_review(picture, size):
    assert picture(launch=Launch(viewing=Viewing(lost_game(), review=True)), size=size)


def test_compare(picture):
    assert picture("0 0 0 0 / 0 2 0 0 / 4 16 0 0 / 256 64 8 8", "i i | up")


def test_lesson(picture):
    assert picture(launch=Launch(learn=True), keys="3")


def test_editor_awaiting_a_tile(picture):
    assert picture(launch=Launch(analysis=setup_on("0 0 0 0 / 0 2 0 0 / 4 16 0 0 / 256 64 8 8")), keys="a")
