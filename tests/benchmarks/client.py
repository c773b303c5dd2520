"""One player of the load benchmark, on an SSH connection of its own."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing

from tests.helpers import CLASSIC, ranked_game
from tui2048.coach.hint import quick_move
from tui2048.engine import Direction

PACE = 0.5  # seconds from one move to the next
_LEFT, _DOWN = "\x1b[D", "\x1b[B"


class Client:
    """Follows its game with an engine of its own, so it knows which keys move and what must be stored."""

    def __init__(self, server, name):
        self.server, self.name = server, name
        self.frames = 0  # pieces of output, of which each frame is one
        self.watcher = None
        self.delays = []  # from the watched player's key to this one's screen
        self._answered = asyncio.Event()
        self._awaited = self._recent = b""
        self._unseen = None  # when the watched player pressed a key that has yet to show here
        server.key(name)
        self.game = self._own_game = ranked_game(CLASSIC, random.getrandbits(32))
        with server.store(name) as store:
            self._game_id = store.id_of(store.add(ranked_game(CLASSIC, self.game.seed)))

    async def connect(self, stack):
        began = time.perf_counter()
        connection = await stack.enter_async_context(self.server.connect(self.name))
        self._process = await connection.create_process(
            term_type="xterm-256color", term_size=(80, 24), env={"COLORTERM": "truecolor"}, encoding=None
        )
        await self._process.stdout.readuntil(b"SCORE")
        stack.callback(asyncio.create_task(self._read()).cancel)
        return _ms_since(began)

    async def _read(self):
        while output := await self._process.stdout.read(1 << 16):
            self.frames += 1
            self._recent = self._recent[-64:] + output
            if self._awaited in self._recent:
                self._answered.set()
            if self._unseen:
                self.delays.append(_ms_since(self._unseen))
                self._unseen = None

    async def press(self, keys, until=""):
        """The milliseconds to the answer's first byte, or to some text in it."""
        self._awaited, self._recent = until.encode(), b""
        self._answered.clear()
        pressed = time.perf_counter()
        if self.watcher:
            self.watcher._unseen = self.watcher._unseen or pressed
        self._process.stdin.write(keys.encode())
        await asyncio.wait_for(self._answered.wait(), 30)
        return _ms_since(pressed)

    def plan(self, seconds):
        """The coach's moves, so that no game is lost, chosen before the clock starts."""
        keys = ""
        for _ in range(int(seconds / PACE)):
            best = quick_move(self.game.state.grid, CLASSIC)
            self.game.move(best)
            keys += "wasd"[list(Direction).index(best)]
        return keys

    async def play(self, keys):
        await asyncio.sleep(random.uniform(0, PACE))
        latencies, began = [], time.perf_counter()
        for turn, key in enumerate(keys, 1):
            latencies.append(await self.press(key))
            await asyncio.sleep(began + turn * PACE + random.uniform(-0.1, 0.1) - time.perf_counter())
        return latencies

    def lost_moves(self):
        with self.server.store(self.name) as store:
            return self._own_game.state.moves - store.load(self._game_id).state.moves

    async def watch(self, other, row):
        """`row` counts from the first player in the list."""
        await self.press("o" + _DOWN * row + "\r", until=f"Watching {other.name}")
        other.watcher = self

    async def open_race(self):
        await self.press("on" + _LEFT * 4 + "\r", until="Waiting for another")  # to 2048

    async def join_race(self):
        await self.press("o\r", until="Waiting for player")

    def follow_race(self):
        """No player can know a race's seed, so this takes it from the server's files."""
        query = "SELECT seed FROM races JOIN racers ON race = id WHERE name LIKE ? || '#%'"
        with closing(sqlite3.connect(self.server.data / "club.db")) as db:
            self.game = ranked_game(CLASSIC, db.execute(query, (self.name,)).fetchone()[0])

    async def back_to_the_board(self):
        """From watching, or from a race, which it gives up."""
        if self.game is not self._own_game:
            await self.press("\x1b", until="give up.")
        await self.press("\x1b" if self.game is self._own_game else "y", until="RACES")
        await self.press("o", until="SCORE")
        self.game = self._own_game

    async def open_leaderboard(self):
        """The milliseconds to the games screen, and then from the tab's key to the first leader's name."""
        opening = await self.press("g", until="Leaderboard")
        await asyncio.sleep(1)
        return opening, await self.press(_LEFT, until="champion#")


def _ms_since(moment):
    return (time.perf_counter() - moment) * 1e3
