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
from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks.client import Client
from tests.benchmarks.report import figure, ratio
from tests.benchmarks.speed import Contender
from tests.helpers import play, ranked_game
from tests.ssh.hosting import Server
from tui2048.club.races import COUNTDOWN_SECONDS
from tui2048.game import daily
from tui2048.ssh.load import QUIET_SECONDS

STORED_GAMES, IDLE_SECONDS = 50_000, 5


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


@dataclass
class Round:
    """Some players at two moves a second."""

    median: float
    p95: float
    frames_a_move: float
    moves: int
    seconds: float
    relay_ms: float
    players_ms: float
    clients_ms: float


async def round_of(server, players, seconds):
    plans = [player.plan(seconds) for player in players]
    relay, *others = server.processes()

    def counts():
        times = processor_ms([relay]), processor_ms(others), time.process_time() * 1e3
        return sum(player.frames for player in players), time.perf_counter(), *times

    before = counts()
    found = await asyncio.gather(*(player.play(keys) for player, keys in zip(players, plans, strict=True)))
    frames, *times = (new - old for old, new in zip(before, counts(), strict=True))
    latencies = list(itertools.chain(*found))
    cuts = statistics.quantiles(latencies, n=20)
    return Round(cuts[9], cuts[18], frames / len(latencies), len(latencies), *times)


def report(name, found, lone):
    ratio(f"95th percentile key, {name}", found.p95, lone.median, "ms", 5)
    figure("  median key", found.median, "ms")
    figure("  frames a move", found.frames_a_move, "")
    times = {"the relay": found.relay_ms, "players' processes": found.players_ms, "clients": found.clients_ms}
    for where, spent in times.items():
        figure(f"  processor time a move, in {where}", spent / found.moves, "ms")
    figure("  cores in use", sum(times.values()) / 1e3 / found.seconds, "")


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
    pids = server.processes()
    before = processor_ms(pids)
    await asyncio.sleep(IDLE_SECONDS)
    share = (processor_ms(pids) - before) / IDLE_SECONDS / len(players)
    figure("processor time for an idle player, server included", share, "ms a second")


async def watch_and_race(server, players, seconds, lone):
    """A tenth watch a player each, a tenth race in groups of up to five, and the rest play on."""
    tenth = len(players) // 10
    watchers, racers = players[-2 * tenth : -tenth], players[-tenth:]
    count = -(-tenth // 5)
    for opener, *others in (racers[first::count] for first in range(count)):
        await opener.open_race()
        for racer in others:
            await racer.join_race()
        await opener.press("\r", until="Get ready")
    for row, watcher in enumerate(watchers):
        await watcher.watch(players[row], row)
    await asyncio.sleep(COUNTDOWN_SECONDS + 1)
    for racer in racers:
        racer.follow_race()
    found = await round_of(server, [it for it in players if it not in watchers], seconds)
    report(f"with {tenth} watching, {tenth} racing", found, lone)
    delays = [delay for watcher in watchers for delay in watcher.delays]
    figure("  95th percentile from a key to its watcher", statistics.quantiles(delays, n=20)[18], "ms")
    for player in players:
        player.watcher = None
    for player in watchers + racers:
        await player.back_to_the_board()


async def run(server, count, seconds):
    store_many_games(server)
    players, tenth = [Client(server, f"player{number:03}") for number in range(count)], count // 10
    async with AsyncExitStack() as stack:
        await connect_all(players, stack)
        await asyncio.sleep(3)
        lone = await round_of(server, players[-1:], seconds)
        figure("median key of one player alone", lone.median, "ms")
        report(
            f"{2 * tenth} playing, with slides", await round_of(server, players[: 2 * tenth], seconds), lone
        )
        busy = await round_of(server, players, seconds)
        report(f"{count} playing", busy, lone)
        await watch_and_race(server, players, seconds, lone)
        figure(
            f"memory for each of {count}, server included",
            proportional_mb(server.processes()) / count,
            "MB",
            16,
        )

        await asyncio.sleep(QUIET_SECONDS + 2)
        await rest(server, players)
        figure("moves lost", sum(player.lost_moves() for player in players), "", 0)
        again = await round_of(server, players[-1:], seconds)
        ratio(
            "slides go: frames a move when busy, against alone",
            busy.frames_a_move,
            lone.frames_a_move,
            "",
            0.6,
        )
        ratio("and come back: alone again", again.frames_a_move, lone.frames_a_move, "", least=0.7)

        opened = zip(*[await player.open_leaderboard() for player in players[tenth : 2 * tenth]], strict=True)
        screen, tab = map(statistics.median, opened)
        figure(f"opening the leaderboard of {STORED_GAMES:,} games", tab, "ms", 150)
        figure("  and before it, the games screen", screen, "ms")
        for player in players[-tenth:]:
            await player.press("pp+++")
        p95 = (await round_of(server, players[:tenth], seconds / 2)).p95
        ratio(f"95th percentile key, {tenth} playing beside {tenth} autoplays", p95, lone.median, "ms", 5)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--players", type=int, default=100, choices=range(20, 201, 10), metavar="20..200", help="in tens")
    add("--seconds", type=int, default=20, choices=range(4, 25), metavar="4..24", help="of each round")
    options = parser.parse_args()
    # Slides stop above one move a second for every two players, which for 100 is the default.
    limits = ("--max-per-address", options.players, "--max-slides", options.players // 2)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, *limits) as server,
    ):
        asyncio.run(run(server, options.players, options.seconds))


if __name__ == "__main__":
    main()
