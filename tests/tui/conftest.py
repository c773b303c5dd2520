import pytest

from tests.helpers import setup_on
from tests.tui.driving import Player, screen, until
from tui2048.game.launch import Resume
from tui2048.tui.app import GameApp
from tui2048.tui.render.appearance import Appearance


@pytest.fixture
def picture(snap_compare, store, monkeypatch):
    """Compares the screen that some keys lead to with its snapshot.

    After a change: `pytest -n0 --snapshot-update`, and look at every one.
    """
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda *_: 1)
    monkeypatch.setattr("tui2048.game.clock.monotonic", lambda: 0)

    def compare(board=None, keys="", size=(80, 24), theme="dark", target=4096, launch=None, **terminal):
        """`|` among the keys waits for the coach."""
        store.remember(theme=theme, animation=False)
        app = GameApp(
            store, launch or (board and setup_on(board, target)) or Resume(), Appearance(**terminal)
        )

        async def reach(_):
            pilot = Player(app)
            for burst in keys.split("|"):
                await pilot.press(*burst.split())
                await until(
                    pilot, lambda: screen(app) != "Wait" and all(it.is_finished for it in app.workers)
                )
                await pilot.settle()
            await pilot.pause(0.1)

        return snap_compare(app, terminal_size=size, run_before=reach)

    return compare
