"""Moves a second: in the engine against term2048's or another release's, and through `--json`.

python -m tests.benchmarks.engine --peers VENV
python -m tests.benchmarks.engine --against VENV
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.report import figure, ratio
from tui2048.engine import Mode, Rules, State

# Both count every move tried, with its new tile and the check for the end, and begin again after a loss.
HARNESS = """
import random, time
{imports}
random.seed(1)
picks = [random.choice(DIRECTIONS) for _ in range(100_000)]
game = {new}
began = time.process_time()
for seed, direction in enumerate(picks):
    {move}
    if {lost}:
        game = {new}
print(len(picks) / (time.process_time() - began))
"""
OURS = HARNESS.format(
    imports="from tui2048.engine import *; DIRECTIONS = list(Direction); RULES = Rules(Mode.CLASSIC, 4, 4)",
    new="State.start(RULES, random.getrandbits(32))",
    move="game = game.move(direction)",
    lost="game.lost",
)
PEER = HARNESS.format(
    imports="from term2048.board import Board; DIRECTIONS = [Board.UP, Board.LEFT, Board.DOWN, Board.RIGHT]",
    new="Board()",
    move="game.move(direction)",
    lost="not game.canMove()",
)
# The manual's bot, which spends its time in the functions on bare grids.
SEARCH = """
import time
from tui2048.engine import *
def room(grid, depth):
    after = [slide(grid, direction)[0] for direction in legal_moves(grid) if depth]
    return max((room(afterstate, depth - 1) for afterstate in after), default=len(empty_cells(grid)))
moves = 0
began = time.process_time()
for seed in range(10):
    state = State.start(Rules(Mode.CLASSIC, 4, 4), seed)
    while not state.lost:
        state = state.move(max(state.legal_moves, key=lambda way: room(slide(state.grid, way)[0], 1)))
    moves += state.moves
print(moves / (time.process_time() - began))
"""
ROUNDS = 9
BOT_PLAY = [sys.executable, "-m", "tui2048", "--json", "--mode", "classic", "--seed", "1"]


def streamed(games=300):
    """Moves a second when all the lines are sent without waiting, with the command's start included."""
    state = State.start(Rules(Mode.CLASSIC, 4, 4), 1)
    rng = random.Random(1)
    lines = []
    while not state.lost:
        lines.append(rng.choice(state.legal_moves))
        state = state.move(lines[-1])
    began = time.perf_counter()
    subprocess.check_output(BOT_PLAY, input="\n".join([*lines, "new"] * games).encode())
    return len(lines) * games / (time.perf_counter() - began)


def awaited(moves=30_000):
    """Moves a second for a bot that reads each answer before it chooses, timed from the first answer."""
    rng = random.Random(1)
    made = 0
    with subprocess.Popen(BOT_PLAY, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        state = json.loads(game.stdout.readline())
        began = time.perf_counter()
        while made < moves:
            if state["lost"]:
                line = "new"
            else:
                line = rng.choice(state["legal"])
                made += 1
            game.stdin.write(f"{line}\n".encode())
            game.stdin.flush()
            state = json.loads(game.stdout.readline())
        return moves / (time.perf_counter() - began)


def awaited_on_one_core():
    """The same with both processes on one core, so that neither waits for another core to wake."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        return awaited()
    finally:
        os.sched_setaffinity(0, cores)


def median_rates(*runs):
    """The median rate of each pair of a Python and a script. They take turns, to meet the same load."""
    rates = [[] for _ in runs]
    for _ in range(ROUNDS):
        for (python, script), found in zip(runs, rates, strict=True):
            found.append(float(subprocess.check_output([python, "-I", "-c", script])))
    return [statistics.median(found) for found in rates]


def compare_with_release(environment):
    for name, script in [("random moves", OURS), ("a searching bot's moves", SEARCH)]:
        ours, theirs = median_rates((sys.executable, script), (environment / "bin/python", script))
        ratio(f"{name} a second, against the other copy", ours, theirs, "", least=0.9)


def compare_with_peer_and_json(peers):
    if peers and (peers / "bin/term2048").exists():
        ours, peer = median_rates((sys.executable, OURS), (peers / "bin/python", PEER))
    else:
        print("Skipping term2048: it is not installed in --peers.")
        (ours,) = median_rates((sys.executable, OURS))
        peer = None
    ratio("moves a second, against term2048", ours, peer, "", least=0.5)
    for measure in (streamed, awaited, awaited_on_one_core):
        rate = statistics.median(measure() for _ in range(3))
        figure(f"moves a second through --json, {measure.__name__}".replace("_", " "), rate, "")
        figure("  as a share of the engine's", rate / ours, "")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--peers", type=Path, help="a virtual environment that has term2048")
    other.add_argument("--against", type=Path, help="a virtual environment that has another copy of tui2048")
    arguments = parser.parse_args()
    if arguments.against:
        compare_with_release(arguments.against)
    else:
        compare_with_peer_and_json(arguments.peers)


if __name__ == "__main__":
    main()
