"""The two kinds of step in the game's tree, each taken for a whole batch of boards at once."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...engine import Rules
from ...engine.rng import draw
from .boards import Boards, Floats, Indices, cells, slide_all


@dataclass(frozen=True)
class Slides:
    """The player's step: every slide that moves something."""

    afterstates: Boards  # each different result, once
    legal: NDArray[np.bool_]  # by direction and board
    results: Indices  # for each legal slide, its place in `afterstates`

    def by_direction(self, figures: Floats, illegal: float) -> Floats:
        """A figure for each of `afterstates`, laid out by direction and board."""
        table = np.full(self.legal.shape, illegal, np.float64)
        table[self.legal] = figures[self.results]
        return table

    def only(self, wanted: NDArray[np.bool_]) -> "Slides":
        """The same step, as if the slides that are not wanted were illegal."""
        results = self.results[wanted[self.legal]]
        reached = np.zeros(self.afterstates.shape[2], np.bool_)
        reached[results] = True
        new_places = reached.cumsum() - 1
        return Slides(self.afterstates.compress(reached, axis=2), self.legal & wanted, new_places[results])


@dataclass(frozen=True)
class Spawns:
    """Chance's step: every new tile in every empty cell."""

    boards: Boards
    parents: Indices
    chances: Floats

    def expected(self, figures: Floats) -> Floats:
        """From a figure for each of `boards`, the mean for each parent."""
        return np.bincount(self.parents, figures * self.chances).astype(np.float64)


def slides(boards: Boards) -> Slides:
    every = slide_all(boards)
    legal = np.asarray((every != boards[:, :, None]).any(axis=(0, 1)))
    every = every.reshape(*boards.shape[:2], legal.size)
    moved = np.flatnonzero(legal)
    # Different moves and new tiles often lead to the same board, which need be searched only once.
    distinct, results = np.unique(_fingerprints(every)[moved], return_inverse=True)
    examples = np.empty(len(distinct), np.intp)
    examples[results] = moved
    return Slides(every.take(examples, axis=2), legal, results)


def spawns(afterstates: Boards, four_chance: float) -> Spawns:
    places, parents = np.nonzero(cells(afterstates) == 0)
    shares = 1 / np.bincount(parents)[parents]
    tiles = new_tiles(four_chance)
    boards = np.tile(afterstates.take(parents, axis=2), len(tiles))
    for number, rank in enumerate(tiles):
        cells(boards)[places, number * len(parents) + np.arange(len(parents))] = rank
    chances = np.concatenate([shares * chance for chance in tiles.values()])
    return Spawns(boards, np.tile(parents, len(tiles)), chances)


def four_chance(rules: Rules) -> float:
    return rules.fours_in_ten / 10


def new_tiles(four_chance: float) -> dict[int, float]:
    """The chance of each rank that a new tile can have."""
    return {1: 1 - four_chance, 2: four_chance} if four_chance else {1: 1.0}


def _fingerprints(boards: Boards) -> NDArray[np.uint64]:
    """64 bits a board, which sort far faster than the boards. A clash is too unlikely to matter."""
    ranks = cells(boards).view(np.uint16)
    prints: NDArray[np.uint64] = np.einsum("cb,c->b", ranks, _multipliers(len(ranks)))
    return prints


@cache
def _multipliers(count: int) -> NDArray[np.uint64]:
    return np.array([draw(cell)[0] for cell in range(count)], np.uint64)
