"""Rebuilds the shipped weights: `python -m tui2048.coach.training [NAME ...]`."""

import argparse
from pathlib import Path
from typing import NamedTuple

from ..evaluators.catalogue import CATALOGUE, Entry
from .learn import learn
from .pack import pack

SEED = 2048  # of numba's generator, so no training game is one that the engine deals for any seed


class Recipe(NamedTuple):
    """How long a network trains, and how large its file may be."""

    moves: int
    most_bytes: int


RECIPES = {
    "4x4": Recipe(moves=600_000_000, most_bytes=3_200_000),
    "3x4": Recipe(moves=60_000_000, most_bytes=500_000),
    "3x3": Recipe(moves=80_000_000, most_bytes=350_000),
    "3x3-corner": Recipe(moves=100_000_000, most_bytes=350_000),
    "2x5": Recipe(moves=40_000_000, most_bytes=300_000),
    "2x4": Recipe(moves=30_000_000, most_bytes=200_000),
}


def train(entry: Entry, folder: Path) -> None:
    def report(score: float) -> None:
        print(f"{entry.name}: mean score {score:,.0f}", flush=True)

    moves, most_bytes = RECIPES[entry.name]
    learned = learn(entry, moves, SEED, report)
    (folder / f"{entry.name}.npz").write_bytes(pack(learned.weights, learned.use, most_bytes))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tui2048.coach.training", description="Train networks.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(RECIPES)} (default: all)")
    parser.add_argument(
        "--into", type=Path, default=Path(__file__).parents[1] / "evaluators" / "weights", metavar="FOLDER"
    )
    options = parser.parse_args()
    if unknown := set(options.names) - set(RECIPES):
        parser.error(f"no such network: {', '.join(sorted(unknown))}")
    options.into.mkdir(parents=True, exist_ok=True)
    for entry in CATALOGUE:
        if entry.name in options.names or not options.names:
            train(entry, options.into)


if __name__ == "__main__":
    main()
