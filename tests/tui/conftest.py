from datetime import UTC, datetime

import pytest

from tests.tui.player import Player
from tui2048.game import daily
from tui2048.game.launch import Resume
from tui2048.tui.app import GameApp
from tui2048.tui.theme.appearance import Appearance


@pytest.fixture
def now(monkeypatch):
    """The game clock's seconds, as a list of one that a test changes."""
    seconds = [0.0]
    monkeypatch.setattr("tui2048.game.clock.monotonic", lambda: seconds[0])
    return seconds


@pytest.fixture
def picture(snap_compare, store, monkeypatch, now):
    """Compares the screen that some keys lead to with its snapshot.

    After a change: `pytest -n0 --snapshot-update`, and look at every one.
    """
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda *_: 1)
    monkeypatch.setattr("tui2048.tui.play.daily._now", _at_teatime)

    def compare(launch=None, keys="", *, size=(80, 24), theme="dark", club=None, then=None, **terminal):
        """`|` among the keys waits for the coach. `then` is given the player, for anything more."""
        store.remember(theme=theme, animation=False)
        app = GameApp(store, launch or Resume(), Appearance(**terminal), club=club)

        async def reach(_):
            player = Player(app)
            for burst in keys.split("|"):
                await player.press(burst)
                await player.waits_for_the_coach()
            if then:
                await then(player)

        return snap_compare(app, terminal_size=size, run_before=reach)

    return compare


def _at_teatime():
    return datetime(*daily.today().timetuple()[:3], 16, 48, tzinfo=UTC)
