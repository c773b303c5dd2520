"""A club on loopback: `python -m tests.benchmarks.load`. It starts its own server, and ends by itself.

The clients run in this process, so they share the server's processors.
"""

import argparse
import asyncio
import itertools
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path

from tests.benchmarks.report import figure, ratio
from tests.benchmarks.speed import Contender
from tests.helpers import CLASSIC, play, ranked_game
from tests.ssh.hosting import Server
from tui2048.coach.hint import quick_move
from tui2048.engine import Direction
from tui2048.game import daily
from tui2048.ssh.load import QUIET_SECONDS

PACE, STORED_GAMES, IDLE_SECONDS = 0.5, 50_000, 5


class Player:
    """Follows its game with an engine of its own, so it knows which keys move and what must be stored."""

    def __init__(self, server, name):
        self.server, self.name = server, name
        self.answered = asyncio.Event()
        self.awaited = self.recent = b""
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
        while output := await self.process.stdout.read(1 << 16):
            self.recent = self.recent[-64:] + output
            if self.awaited in self.recent:
                self.answered.set()

    async def press(self, keys, until=b""):
        """The milliseconds to the answer's first byte, or to some text in it."""
        self.awaited, self.recent = until, b""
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


def processor_ms(pids):
    threads = (thread for pid in pids for thread in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def store_many_games(server):
    """Copies of one real game's row with random scores, among 500 players who are not online."""
    with server.store("champion") as store:
        original = store.id_of(play(store.add(ranked_game()), 20))
        play(store.daily(daily.today()), 20)
    with closing(sqlite3.connect(server.data / "games.db")) as db, db:
        enrol = "INSERT INTO players (key, name, ranked) VALUES (?, 'past', 1)"
        players = [db.execute(enrol, (f"past{number}",)).lastrowid for number in range(500)]
        varied = ("player", "unhelped_score", "best_score")
        same = [name for _, name, *_ in db.execute("PRAGMA table_info(games)") if name not in ("id", *varied)]
        db.executemany(
            f"""INSERT INTO games ({", ".join([*varied, *same])})
                SELECT :player, :score, :score, {", ".join(same)} FROM games WHERE id = {original}""",
            (
                {"player": random.choice(players), "score": random.randrange(10**5)}
                for _ in range(STORED_GAMES)
            ),
        )


async def round_of(players, seconds):
    """The 5th to the 95th percentile key."""
    plans = [player.plan(seconds) for player in players]
    found = await asyncio.gather(*(player.play(keys) for player, keys in zip(players, plans, strict=True)))
    return statistics.quantiles(itertools.chain(*found), n=20)


async def connect_all(players, stack):
    starts, local = [], []
    for number, player in enumerate(players):
        starts.append(await player.connect(stack))
        await asyncio.sleep(0.15)
        if number % 10 == 0:
            with ExitStack() as terminals:
                local.append(Contender(["tui2048", "-m", "classic"]).start(terminals)[1] * 1e3)
    ratio(
        "connecting to first frame, against a local start", *map(statistics.median, (starts, local)), "ms", 1
    )


async def rest(server, players):
    await asyncio.sleep(3)
    pids = server.processes()
    before = processor_ms(pids)
    await asyncio.sleep(IDLE_SECONDS)
    share = (processor_ms(pids) - before) / IDLE_SECONDS / len(players)
    figure("processor time for an idle player, server included", share, "ms a second")


async def all_play(server, players, seconds, lone):
    relay, *others = server.processes()
    before = processor_ms([relay]), processor_ms(others)
    cuts = await round_of(players, seconds)
    moves = len(players) * seconds / PACE
    ratio(f"95th percentile key, {len(players)} playing, against one's median", cuts[18], lone, "ms", 5)
    figure("  their median key", cuts[9], "ms")
    figure("  processor time a move, in the relay", (processor_ms([relay]) - before[0]) / moves, "ms")
    figure("  and in the player's process", (processor_ms(others) - before[1]) / moves, "ms")


async def open_leaderboard(player):
    """From the game to the first leader's name, by the keys that lead there."""
    await player.press("g")
    await asyncio.sleep(1)
    return await player.press("\x1b[D", until=b"champion#")


async def run(server, count, seconds):
    store_many_games(server)
    players = [Player(server, f"player{number}") for number in range(count)]
    async with AsyncExitStack() as stack:
        await connect_all(players, stack)
        await rest(server, players)
        lone = (await round_of(players[-1:], seconds))[9]
        await all_play(server, players[: max(1, count // 5)], seconds, lone)  # few enough for slides
        await all_play(server, players, seconds, lone)
        figure(
            f"memory for each of {count}, server included",
            proportional_mb(server.processes()) / count,
            "MB",
            16,
        )
        await asyncio.sleep(QUIET_SECONDS + 2)
        figure("moves lost", sum(player.lost_moves() for player in players), "", 0)

        tenth = count // 10
        opened = [await open_leaderboard(player) for player in players[tenth : 2 * tenth]]
        figure(f"opening the leaderboard of {STORED_GAMES:,} games", statistics.median(opened), "ms", 150)
        for player in players[-tenth:]:
            await player.press("pp+++")
        p95 = (await round_of(players[:tenth], seconds / 2))[18]
        ratio(f"95th percentile key, {tenth} playing beside {tenth} autoplays", p95, lone, "ms", 5)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--players", type=int, default=100, choices=range(10, 201), metavar="10..200")
    add("--seconds", type=int, default=20, choices=range(4, 25), metavar="4..24", help="of each round")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--max-per-address", options.players) as server,
    ):
        asyncio.run(run(server, options.players, options.seconds))


if __name__ == "__main__":
    main()
