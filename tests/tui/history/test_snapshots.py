import pytest

from tests.tui.history.screens import play_a_week
from tui2048.tui.theme.palettes import Depth


@pytest.fixture
def week(picture, store, monkeypatch):
    play_a_week(store, monkeypatch)


def test_games(picture, week):
    assert picture(keys="g down", depth=Depth.NO_COLOUR, ascii=True)


def test_scores(picture, week):
    assert picture(keys="g right")


def test_progress(picture, week):
    assert picture(keys="g left")
