"""A server's folder with its hub, and windows that all live in the test's process."""

import asyncio
import itertools
import select
import threading
import time
from contextlib import AsyncExitStack, ExitStack

import pytest

from tui2048.club import Club
from tui2048.club.host import Host
from tui2048.club.hub import Hub
from tui2048.club.race import COUNTDOWN_SECONDS
from tui2048.club.service import serving
from tui2048.engine import Direction, Mode, Rules
from tui2048.storage import Player, Store

needs_a_hub = pytest.mark.unix("the hub listens on a Unix socket")

SHORT = Rules(Mode.TWOS, 6, 6, 32)  # aimless play always gets there
HOPELESS = Rules(Mode.CLASSIC, 3, 3, 1024)
LONG = Rules(Mode.TWOS, 8, 8, 2**20)


class House:
    """The hub has a thread of its own, as a window waits for its answers."""

    def __init__(self, folder, clock=time.time):
        self.folder = folder
        self._clock = clock
        self._ahead = 0
        self._stores = ExitStack()
        self._clubs = []
        self._serving = AsyncExitStack()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()

    def close(self):
        self.stop()
        self._stores.close()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def start(self, **options):
        hub = Hub(clock=lambda: self._clock() + self._ahead)
        club = serving(self.folder, hub=hub, **options)
        self.service = self._run(self._serving.enter_async_context(club))
        self.host = Host(self.folder)

    def stop(self):
        """Like a kill, this gives the hub no chance to write anything more."""
        self._run(self._serving.aclose())
        while self._clubs:
            self._clubs.pop().close()

    def restart(self, **options):
        self.stop()
        self.start(**options)

    def store(self, name, **player):
        store = Store(self.folder / "games.db", Player(f"key:{name}", name, **player))
        return self._stores.enter_context(store)

    def arrive(self, name, store=None):
        club = Club(self.folder, store or self.store(name))
        self._clubs.append(club)
        return club

    def depart(self, club):
        club.close()
        self.settle()

    def settle(self, then=lambda: None):
        """Let the hub take in all that has been sent, and then call a function in its thread."""

        async def turns():
            for _ in range(4):
                await asyncio.sleep(0)
            then()

        self._run(turns())

    def view(self, club):
        self.settle()
        return refresh(club)

    def lobby(self, club):
        """The view that a window has while it shows the lobby."""
        self.settle()
        club.show_lobby(True)
        view = club.view
        club.show_lobby(False)
        return view

    def woken(self, club):
        """Whether the hub has sent a window anything that it has yet to read."""
        self.settle()
        readable, _, _ = select.select([club._link], [], [], 0)
        return bool(readable)

    def skip(self, seconds):
        """Put the hub's clock forward, and do what its timer would have done."""
        self._ahead += seconds
        self.settle(self.service._publish)

    def race(self, rules, *racers):
        """A race that is running. Each racer is a window, or the name of a player who then arrives."""
        clubs = [self.arrive(racer) if isinstance(racer, str) else racer for racer in racers]
        clubs[0].open_race(rules)
        for club in clubs[1:]:
            club.join_race(clubs[0].view.race.id)
        clubs[0].start_race()
        self.skip(COUNTDOWN_SECONDS)
        for club in clubs:
            refresh(club)
        return clubs

    def wait_until_stored(self):
        self.settle()
        assert eventually(lambda: self.service._storing is None)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()


def refresh(club):
    """Bring up to date the view of a window that does not listen. Any answer brings the changes."""
    club._tell("online")
    return club.view


def open_race(house):
    """The number of the race that was opened last."""
    house.settle()
    return house.service.hub.last_number


def drive(club, moves=10**9):
    """Go round and round until so many moves are made or no more can be, and return the board."""
    blocked = 0
    directions = itertools.cycle(Direction)
    while moves and blocked < 4:
        if club.move(next(directions)):
            moves -= 1
            blocked = 0
        else:
            blocked += 1
    return club.view.race_state


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.005)
    return condition()


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.005)
