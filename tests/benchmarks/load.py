"""A club on loopback: `python -m tests.benchmarks.load`. It starts its own server, and ends by itself.

The clients run in this process, so they share the server's processors.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

from tests.benchmarks.report import figure, ratio
from tests.benchmarks.speed import Contender
from tests.helpers import CLASSIC, ranked_game
from tests.ssh.hosting import Server
from tui2048.coach.hint import quick_move
from tui2048.engine import Direction

PLAYERS, ACTIVE, PACE = 100, 30, 0.5


class Player:
    """Follows its game with an engine of its own, so it knows which keys move and what must be stored."""

    def __init__(self, server, name):
        self.server, self.name = server, name
        self.answered = asyncio.Event()
        server.key(name)
        self.game = ranked_game(CLASSIC, random.getrandbits(32))
        with server.store(name) as store:
            store.add(ranked_game(CLASSIC, self.game.seed))

    async def connect(self, stack):
        began = time.perf_counter()
        connection = await stack.enter_async_context(self.server.connect(self.name))
        self.process = await connection.create_process(
            term_type="xterm-256color", term_size=(80, 24), env={"COLORTERM": "truecolor"}, encoding=None
        )
        await self.process.stdout.readuntil(b"SCORE")
        self.reader = asyncio.create_task(self._read())
        stack.callback(self.reader.cancel)
        return (time.perf_counter() - began) * 1e3

    async def _read(self):
        while await self.process.stdout.read(1 << 16):
            self.answered.set()

    async def press(self, keys):
        self.answered.clear()
        pressed = time.perf_counter()
        self.process.stdin.write(keys.encode())
        await asyncio.wait_for(self.answered.wait(), 30)
        return (time.perf_counter() - pressed) * 1e3

    async def play(self, keys):
        await asyncio.sleep(random.uniform(0, PACE))
        latencies, began = [], time.perf_counter()
        for turn, key in enumerate(keys, 1):
            latencies.append(await self.press(key))
            await asyncio.sleep(began + turn * PACE + random.uniform(-0.1, 0.1) - time.perf_counter())
        return latencies

    def plan(self, seconds):
        """The coach's moves, so that no game is lost, chosen before the clock starts."""
        keys = ""
        for _ in range(int(seconds / PACE)):
            best = quick_move(self.game.state.grid, CLASSIC)
            self.game.move(best)
            keys += "wasd"[list(Direction).index(best)]
        return keys

    def lost_moves(self):
        with self.server.store(self.name) as store:
            return self.game.state.moves - store.last_played().state.moves


def proportional_mb(pids):
    lines = (line for pid in pids for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


async def round_of(players, seconds):
    found = await asyncio.gather(*(player.play(player.plan(seconds)) for player in players))
    return statistics.quantiles(itertools.chain(*found), n=20)


async def run(server, seconds):
    players = [Player(server, f"player{number}") for number in range(PLAYERS)]
    async with AsyncExitStack() as stack:
        starts, local = [], []
        for number, player in enumerate(players):
            starts.append(await player.connect(stack))
            await asyncio.sleep(0.15)
            if number % 10 == 0:
                with ExitStack() as terminals:
                    local.append(Contender(["tui2048", "-m", "classic"]).start(terminals)[1] * 1e3)
        ratio(
            "connecting to first frame, against a local start",
            *map(statistics.median, (starts, local)),
            "ms",
            1,
        )
        await asyncio.sleep(2)
        lone = (await round_of(players[-1:], seconds))[9]
        p95 = (await round_of(players[:ACTIVE], seconds))[18]
        ratio(f"95th percentile key, {ACTIVE} playing, against one's median", p95, lone, "ms", 5)
        figure(
            f"memory for each of {PLAYERS}, server included",
            proportional_mb(server.processes()) / PLAYERS,
            "MB",
            15,
        )

        watchers = players[-11:-1]
        for watcher in watchers:
            await watcher.press("pp+++")
        p95 = (await round_of(players[:10], seconds / 2))[18]
        ratio("95th percentile key, 10 playing beside 10 autoplays", p95, lone, "ms", 5)
        for watcher in watchers:
            await watcher.press("x")
        playing = [player for player in players if player not in watchers]
        for active in range(20, len(playing) + 1, 10):
            cuts = await round_of(playing[-active:], seconds / 2)
            figure(
                f"{active} playing: median {cuts[9]:.0f} ms, 95th percentile",
                cuts[18] / lone,
                "× one's median",
                5,
            )
            if cuts[9] > 1e3 * PACE / 2:
                break
        await asyncio.sleep(3)
        figure("moves lost", sum(player.lost_moves() for player in playing), "", 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seconds", type=int, default=20, choices=range(4, 25), metavar="4..24", help="of each round"
    )
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder, Server(folder, "--max-per-address", PLAYERS) as server:
        asyncio.run(run(server, seconds))


if __name__ == "__main__":
    main()
