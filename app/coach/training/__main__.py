"""Rebuilds the shipped weights: `python -m tui2048.coach.training [NAME ...]`.

Seeds and lengths are fixed, but another processor or version of numba may order its sums differently.
"""

import argparse
from pathlib import Path

from ..evaluators.catalogue import CATALOGUE, Recipe
from .learn import learn
from .pack import pack

SEED = 2048  # of numba's generator, so no training game is one that the engine deals for any seed


def train(recipe: Recipe, folder: Path) -> None:
    def report(score: float) -> None:
        print(f"{recipe.name}: mean score {score:,.0f}", flush=True)

    weights, use = learn(recipe, SEED, report)
    (folder / f"{recipe.name}.npz").write_bytes(pack(weights, use, recipe.most_bytes))


def main() -> None:
    recipes = {recipe.name: recipe for recipe in CATALOGUE}
    parser = argparse.ArgumentParser(prog="python -m tui2048.coach.training", description="Train networks.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(recipes)} (default: all)")
    parser.add_argument(
        "--into", type=Path, default=Path(__file__).parents[1] / "evaluators" / "weights", metavar="FOLDER"
    )
    options = parser.parse_args()
    if unknown := set(options.names) - set(recipes):
        parser.error(f"no such network: {', '.join(sorted(unknown))}")
    options.into.mkdir(parents=True, exist_ok=True)
    for name in options.names or recipes:
        train(recipes[name], options.into)


if __name__ == "__main__":
    main()
