"""A club on loopback, from 25 to 200 players: `python -m tests.benchmarks.load`.

Each size gets a server of its own, with the default limits. Everyone makes two moves a second, but a tenth
of them race and a tenth watch. The clients run in this process, so they share the server's processors.
"""

import argparse
import asyncio
import json
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack, closing
from dataclasses import dataclass

from tests.benchmarks.client import PACE, Client
from tests.benchmarks.report import figure, ratio
from tests.benchmarks.speed import Contender
from tests.benchmarks.usage import processor_ms, proportional_mb
from tests.helpers import CLASSIC, play, ranked_game
from tests.ssh.hosting import Server
from tui2048.club.race import COUNTDOWN_SECONDS
from tui2048.coach import best_move
from tui2048.engine import Direction
from tui2048.game import daily

SIZES = [25, 50, 100, 150, 200]
STORED_GAMES = 50_000
LONE_SECONDS = 10
IDLE_SECONDS = 5
RACE_SIZE = 5
LETTERS = {Direction.UP: "w", Direction.LEFT: "a", Direction.DOWN: "s", Direction.RIGHT: "d"}
LEFT = "\x1b[D"
DOWN = "\x1b[B"
HOME = "\x1b[H"


class Player(Client):
    """Follows its game with an engine of its own, so it knows which keys move and what must be stored."""

    def __init__(self, server, name):
        super().__init__(server, name)
        self._own_game = ranked_game(CLASSIC, random.getrandbits(32))
        self.game = self._own_game
        with server.store(name) as store:
            self._game_id = store.id_of(store.add(ranked_game(CLASSIC, self.game.seed)))

    def plan(self, seconds):
        """The coach's moves, so that no game is lost, chosen before the clock starts."""
        keys = ""
        for _ in range(int(seconds / PACE)):
            best = best_move(self.game.state.grid, CLASSIC, quick=True)
            self.game.move(best)
            keys += LETTERS[best]
        return keys

    def unsaved_moves(self):
        with self.server.store(self.name) as store:
            return self._own_game.state.moves - store.load(self._game_id).state.moves

    async def watch(self, other, row):
        """`row` counts from the first player in the club's list."""
        await self.press("o", until="PLAYERS")
        await self.press(HOME + DOWN)
        for _ in range(row):
            await asyncio.sleep(0.05)
            await self.press(DOWN)
        await self.press("\r", until=f"Watching {other.name}")
        other.watcher = self


@dataclass
class Round:
    """What was measured while some players played."""

    delays: list[float]
    frames: int
    seconds: float
    server_ms: float
    clients_ms: float

    @property
    def median(self):
        return statistics.median(self.delays)

    @property
    def p95(self):
        return percentile_95(self.delays)


@dataclass
class Point:
    """One size of club."""

    players: int
    lone: Round
    busy: Round
    watched_p95: float
    megabytes: float
    lost_moves: int


def percentile_95(values):
    return statistics.quantiles(values, n=20)[18]


async def play_round(server, players, seconds):
    plans = [player.plan(seconds) for player in players]
    processes = server.processes()

    def counts():
        frames = sum(player.frames for player in players)
        return frames, time.perf_counter(), processor_ms(processes), time.process_time() * 1e3

    before = counts()
    await asyncio.gather(*(player.play(keys) for player, keys in zip(players, plans, strict=True)))
    used = [new - old for old, new in zip(before, counts(), strict=True)]
    return Round([delay for player in players for delay in player.delays], *used)


async def start_race(server, racers):
    """Start a race to 2048, and return its journal."""
    opener, *others = racers
    earlier = set(server.data.glob("races/*.jsonl"))
    await opener.press("o", until="PLAYERS")
    await opener.press("n" + DOWN * 3 + "\r", until="Waiting for another")
    for racer in others:
        await racer.press("o", until="PLAYERS")
        await racer.press("\r", until="Waiting for player")
    await opener.press("\r")
    while not (started := set(server.data.glob("races/*.jsonl")) - earlier):
        await asyncio.sleep(0.05)
    [journal] = started
    # No player can know a race's seed, so this takes it from the server's files.
    seed = json.loads(journal.read_text().splitlines()[0])["seed"]
    for racer in racers:
        racer.game = ranked_game(CLASSIC, seed)
    return journal


def lost_moves(players, racers, journals):
    raced = sum(len(journal.read_text().splitlines()) - 1 for journal in journals)
    unraced = sum(racer.game.state.moves for racer in racers) - raced
    return unraced + sum(player.unsaved_moves() for player in players)


async def measure(server, count, seconds, *, in_detail):
    if in_detail:
        store_many_games(server)
    players = [Player(server, f"player{number:03}") for number in range(count)]
    tenth = count // 10
    watchers = players[-2 * tenth : -tenth]
    racers = players[-tenth:]
    async with AsyncExitStack() as stack:
        await connect_all(players, stack, in_detail=in_detail)
        lone = await play_round(server, players[:1], LONE_SECONDS)
        if in_detail:
            await measure_at_rest(server, players)

        for row, watcher in enumerate(watchers):
            await watcher.watch(players[row], row)
        races = -(-tenth // RACE_SIZE)
        journals = [await start_race(server, racers[first::races]) for first in range(races)]
        await asyncio.sleep(COUNTDOWN_SECONDS + 1)
        playing = [player for player in players if player not in watchers]
        busy = await play_round(server, playing, seconds)
        watched = percentile_95([delay for watcher in watchers for delay in watcher.delays])
        await asyncio.sleep(2)
        megabytes = proportional_mb(server.processes()) / count
        point = Point(count, lone, busy, watched, megabytes, lost_moves(players, racers, journals))
        if in_detail:
            await measure_other_work(server, players[tenth : 3 * tenth], lone)
    return point


async def connect_all(players, stack, *, in_detail):
    connections = []
    local_starts = []
    for number, player in enumerate(players):
        connections.append(await player.connect(stack, until="SCORE"))
        await asyncio.sleep(0.05)
        if in_detail and number % 10 == 0:
            with ExitStack() as terminals:
                local_starts.append(Contender(["tui2048", "-m", "classic"]).start(terminals)[1] * 1e3)
    if in_detail:
        times = statistics.median(connections), statistics.median(local_starts)
        ratio("connecting to first frame, against a local start", *times, "ms", 1)
    await asyncio.sleep(2)


async def measure_at_rest(server, players):
    await asyncio.sleep(IDLE_SECONDS)  # in which the last move's news reaches the club
    processes = server.processes()
    before = processor_ms(processes)
    await asyncio.sleep(IDLE_SECONDS)
    share = (processor_ms(processes) - before) / IDLE_SECONDS / len(players)
    figure("processor time for an idle player, server included", share, "ms a second", 0.01)


async def measure_other_work(server, players, lone):
    """Half of these players open the leaderboard and then let the coach play, beside the other half."""
    half = len(players) // 2
    openings = []
    for player in players[:half]:
        await player.press("g", until="Leaderboard")
        await asyncio.sleep(0.5)
        openings.append(await player.press(LEFT, until="champion#"))
        await player.press("g", until="MOVES")
    figure(f"opening the leaderboard of {STORED_GAMES:,} games", statistics.median(openings), "ms", 150)
    for player in players[:half]:
        await player.press("pp+++")
    beside = await play_round(server, players[half:], LONE_SECONDS)
    ratio(f"95th percentile key beside {half} autoplays", beside.p95, lone.median, "ms", 5)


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
        copy = f"""INSERT INTO games ({", ".join([*varied, *same])})
            SELECT :player, :score, :score, {", ".join(same)} FROM games WHERE id = {original}"""
        for _ in range(STORED_GAMES):
            db.execute(copy, {"player": random.choice(players), "score": random.randrange(10**5)})


def print_curve(points):
    lone = statistics.median(delay for point in points for delay in point.lone.delays)
    print(f"\nA lone player's median key takes {lone:.1f} ms. Times are in ms.")
    row = "{:>7} {:>7} {:>7} {:>8} {:>12} {:>12} {:>10} {:>6} {:>10} {:>5}".format
    headings = "players,median,95th,× lone,95th watched,frames/move,time/move,cores,MB/player,lost"
    print(row(*headings.split(",")))
    for point in points:
        busy = point.busy
        moves = len(busy.delays)
        cores = (busy.server_ms + busy.clients_ms) / 1e3 / busy.seconds
        delays = (busy.median, busy.p95, busy.p95 / lone, point.watched_p95)
        costs = (busy.frames / moves, busy.server_ms / moves, cores, point.megabytes)
        print(row(point.players, *(f"{value:.1f}" for value in (*delays, *costs)), point.lost_moves))
    for point in points:
        if point.players == 100:
            ratio("95th percentile key of 100, against a lone key", point.busy.p95, lone, "ms", 3)
            figure("memory for each of 100, server included", point.megabytes, "MB", 21)
    figure("moves lost", sum(point.lost_moves for point in points), "", 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add(
        "--players", type=int, nargs="+", default=SIZES, choices=range(20, 201), metavar="N", help="20 to 200"
    )
    add("--seconds", type=int, default=20, choices=range(2, 41), metavar="N", help="of play at each size")
    options = parser.parse_args()
    in_detail = min(options.players, key=lambda count: abs(count - 100))
    points = []
    for count in options.players:
        with tempfile.TemporaryDirectory() as folder, Server(folder, "--max-per-address", count) as server:
            points.append(asyncio.run(measure(server, count, options.seconds, in_detail=count == in_detail)))
    print_curve(points)


if __name__ == "__main__":
    main()
