"""Random 4×4 moves a second: in the engine against term2048's, and through `--json` against the engine.

python -m tests.benchmarks.engine --peers VENV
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
BOT_PLAY = [sys.executable, "-m", "tui2048", "--json", "--mode", "classic", "--seed", "1"]


def streamed(games=300):
    """Moves a second when all the lines are sent without waiting, with the command's start included."""
    state, rng, lines = State.start(Rules(Mode.CLASSIC, 4, 4), 1), random.Random(1), []
    while not state.lost:
        lines.append(rng.choice(state.legal_moves))
        state = state.move(lines[-1])
    began = time.perf_counter()
    subprocess.check_output(BOT_PLAY, input="\n".join([*lines, "new"] * games).encode())
    return len(lines) * games / (time.perf_counter() - began)


def awaited(moves=30_000):
    """Moves a second for a bot that reads each answer before it chooses, timed from the first answer."""
    rng, made = random.Random(1), 0
    with subprocess.Popen(BOT_PLAY, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        state = json.loads(game.stdout.readline())
        began = time.perf_counter()
        while made < moves:
            made += not state["lost"]
            game.stdin.write(("new" if state["lost"] else rng.choice(state["legal"])).encode() + b"\n")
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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, help="a virtual environment that has term2048")
    peers = parser.parse_args().peers
    runs = {OURS: sys.executable}
    if peers and (peers / "bin/term2048").exists():
        runs[PEER] = peers / "bin/python"
    else:
        print("Skipping term2048: it is not installed in --peers.")
    rates = {script: [] for script in runs}
    for _ in range(5):
        for script, python in runs.items():
            rates[script].append(float(subprocess.check_output([python, "-c", script])))
    peer = statistics.median(rates[PEER]) if PEER in rates else None
    ratio("moves a second, against term2048", statistics.median(rates[OURS]), peer, "", least=0.5)
    for measure in (streamed, awaited, awaited_on_one_core):
        rate = statistics.median(measure() for _ in range(3))
        figure(f"moves a second through --json, {measure.__name__}".replace("_", " "), rate, "")
        figure("  as a share of the engine's", rate / statistics.median(rates[OURS]), "")


if __name__ == "__main__":
    main()
