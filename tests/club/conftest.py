import time
from contextlib import ExitStack, closing

import pytest

from tui2048.club import Club
from tui2048.club.host import Host
from tui2048.club.server_side import ClubServer
from tui2048.storage import Player, Store


class Clubhouse:
    """A server's folder, with windows that all live in the test's process."""

    def __init__(self, folder, stack):
        self.folder, self._stack, self._windows = folder, stack, {}
        self.store("nobody")
        self.server = stack.enter_context(closing(ClubServer(folder)))
        self.host = Host(folder)

    def store(self, name, **player):
        return self._stack.enter_context(
            Store(self.folder / "games.db", Player(f"key:{name}", name, **player))
        )

    def arrive(self, name, **player):
        window = self._stack.enter_context(ExitStack())
        club = window.enter_context(Club(self.folder, self.store(name, **player)))
        self._windows[club] = window
        return club

    def depart(self, club):
        self._windows.pop(club).close()


@pytest.fixture
def house(tmp_path):
    with ExitStack() as stack:
        yield Clubhouse(tmp_path, stack)


@pytest.fixture
def skip(monkeypatch):
    """A function that puts the wall clock forward by some seconds."""

    now = time.time

    def forward(seconds):
        ahead = time.time() - now() + seconds
        monkeypatch.setattr(time, "time", lambda: now() + ahead)

    return forward
