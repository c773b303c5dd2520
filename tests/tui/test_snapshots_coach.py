"""Pictures of the coach's screens."""

import time

import pytest

from tests.helpers import setup_on
from tests.tui.coached import lost_game
from tests.tui.driving import Player, text, until
from tui2048.game import Setup
from tui2048.game.launch import Analysis, Lessons, Practice, Viewing
from tui2048.tui.app import GameApp
from tui2048.tui.common.wait import WaitScreen


@pytest.mark.parametrize("size", [(80, 24), (100, 30)], ids=["ordinary", "large"])
def test_review(picture, size):
    assert picture(launch=Viewing(lost_game(), review=True), size=size)


def test_summary(picture):
    assert picture(launch=Viewing(lost_game(), review=True), keys="| end", theme="light")


def test_second_try(picture):
    assert picture(launch=Viewing(lost_game(), review=True), keys="| enter i")


def test_practice(picture, store):
    store.add(lost_game())
    assert picture(launch=Practice(), theme="colorblind")


def test_wait(snap_compare, store):
    app = GameApp(store, Setup(seed=1))

    def stuck_half_way(progress):
        while True:
            progress(250)  # which raises once the app has closed
            time.sleep(0.01)

    async def reach(_):
        await until(Player(app), lambda: "Move with" in text(app))
        await app.push_screen(WaitScreen("Reviewing", 500, stuck_half_way))
        await until(Player(app), lambda: "50%" in text(app))

    assert snap_compare(app, terminal_size=(50, 12), run_before=reach)


def test_compare(picture):
    assert picture("0 0 0 0 / 0 2 0 0 / 4 16 0 0 / 256 64 8 8", "i i | up")


def test_lesson(picture):
    assert picture(launch=Lessons(), keys="3")


def test_editor_awaiting_a_tile(picture):
    assert picture(launch=Analysis(setup_on("0 0 0 0 / 0 2 0 0 / 4 16 0 0 / 256 64 8 8")), keys="a")
