"""Pictures of the menu and its pages."""

from datetime import date, timedelta

import pytest

from tests.helpers import play, ranked_game
from tui2048.game import daily
from tui2048.learning.lessons import LESSONS

TODAY = date(2027, 1, 28)


@pytest.fixture(autouse=True)
def returning(picture, store, monkeypatch):
    """A player with three dailies and two lessons behind them, and a game under way."""
    store.remember(lessons_done=tuple(lesson.id for lesson in LESSONS[:2]))
    for days_ago in (2, 1, 0):
        monkeypatch.setattr(daily, "today", lambda days_ago=days_ago: TODAY - timedelta(days_ago))
        play(store.daily(daily.today()))
    play(store.add(ranked_game()), 60)


@pytest.mark.parametrize("size", [(80, 24), (170, 48)], ids=["ordinary", "large"])
def test_menu(picture, size):
    assert picture(keys="m", size=size)


def test_daily_page(picture):
    assert picture(keys="m down enter up")


def test_settings(picture):
    assert picture(keys="m up enter down down down", theme="light")
