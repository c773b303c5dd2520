"""Random 4×4 moves a second, against term2048's engine: `python -m tests.benchmarks.engine --peers VENV`."""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.report import ratio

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


if __name__ == "__main__":
    main()
