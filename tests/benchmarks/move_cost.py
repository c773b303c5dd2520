"""A move on a busy server, against another release: `python -m tests.benchmarks.move_cost VENV`.

Both servers run at once on loopback, each with half of the players, so whatever slows one slows the other.
The players start the default game from the setup screen, which every release can do.
"""

import argparse
import asyncio
import itertools
import sqlite3
import tempfile
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path

from tests.benchmarks.client import PACE, Client
from tests.benchmarks.report import figure, ratio
from tests.benchmarks.usage import processor_ms, proportional_mb
from tests.helpers import COMMAND
from tests.ssh.hosting import Server

WARM_UP_SECONDS = 3  # in which the servers give up slides


def keys_for(seconds):
    """Round and round. On the default board, a hundred such moves neither win nor lose."""
    return "".join(itertools.islice(itertools.cycle("asdw"), int(seconds / PACE)))


def usage(server):
    """The moves that are stored, and the milliseconds used by the relay and by the players' processes."""
    with closing(sqlite3.connect(server.data / "games.db")) as db:
        [moves] = db.execute("SELECT total(position) FROM games").fetchone()
    relay, *others = server.processes()
    return moves, processor_ms([relay]), processor_ms(others)


async def compare(servers, count, seconds):
    players = [Client(server, f"player{number}") for number in range(count) for server in servers]
    async with AsyncExitStack() as stack:
        for player in players:
            await player.connect(stack, until="Board size")
            await player.press("\r", until="MOVES")
        await asyncio.gather(*(player.play(keys_for(WARM_UP_SECONDS)) for player in players))
        before = [usage(server) for server in servers]
        await asyncio.gather(*(player.play(keys_for(seconds)) for player in players))
        after = [usage(server) for server in servers]
        memory = [proportional_mb(server.processes()) / count for server in servers]

    totals = []
    for name, old, new in zip(("ours", "the other"), before, after, strict=True):
        moves, relay, others = (late - early for early, late in zip(old, new, strict=True))
        figure(f"a move in the relay, {name}", relay / moves, "ms")
        figure(f"a move in a player's process, {name}", others / moves, "ms")
        totals.append((relay + others) / moves)
    ratio("processor time a move, relay and player", *totals, "ms", 0.6)
    figure("memory a player, server included, ours", memory[0], "MB")
    figure("memory a player, server included, the other", memory[1], "MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a virtual environment that has the other release")
    parser.add_argument("--players", type=int, default=50, choices=range(2, 101), metavar="N", help="on each")
    parser.add_argument("--seconds", type=int, default=30, choices=range(2, 46), metavar="N")
    options = parser.parse_args()
    limits = ("--max-per-address", options.players, "--max-slides", 1)
    with ExitStack() as stack:
        servers = []
        for program in (COMMAND, options.other.absolute() / "bin/tui2048"):
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            servers.append(stack.enter_context(Server(folder, *limits, program=[program])))
        asyncio.run(compare(servers, options.players, options.seconds))


if __name__ == "__main__":
    main()
