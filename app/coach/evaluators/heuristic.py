"""A rule of thumb for any board: keep cells free, lines in order, and like tiles together."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..search.boards import Boards, Floats, empties, pairs

POWER = 2.5  # a tile weighs its rank to this power
TOP_RANK = 17  # larger tiles weigh only a little more, or one would count for more than losing

Weights = NDArray[np.float32]


def weights(ranks: Boards) -> Weights:
    """How much each tile counts."""
    every_rank = np.arange(ranks.max(initial=0) + 1)
    by_rank = np.minimum(every_rank, TOP_RANK) ** POWER + np.log1p(every_rank)
    found: Weights = by_rank.astype(np.float32).take(ranks)
    return found


@dataclass(frozen=True)
class Heuristic:
    """An evaluator that adds up simple terms. Its values serve only to rank moves."""

    empty: float = 20  # for each empty cell
    pair: float = 10  # for each two neighbours that can merge
    clutter: float = 0.4  # against each tile's weight, so that merging large ones pays
    loss: float = 5000

    is_exact = False
    unearned = 0.0

    def value(self, afterstates: Boards) -> Floats:
        tiles = weights(afterstates)
        clutter = tiles.sum(axis=(0, 1), dtype=np.float64)
        merges = _count_pairs(afterstates) + _count_pairs(afterstates.swapaxes(0, 1))
        disorder = _disorder(tiles) + _disorder(tiles.swapaxes(0, 1))
        value: Floats = self.empty * empties(afterstates) + self.pair * merges - self.clutter * clutter
        return value - disorder

    def lost(self, boards: Boards) -> Floats:
        return self.value(boards) - self.loss

    def penalty(self, afterstates: Boards) -> Floats | float:
        return 0

    def stake(self, best: float, top_tile: int) -> float:
        return self.loss


def _count_pairs(lines: Boards) -> NDArray[np.int16]:
    """How many neighbours along the first axis can merge."""
    count: NDArray[np.int16] = pairs(lines).sum(axis=(0, 1), dtype=np.int16)
    return count


def _disorder(lines: Weights) -> Weights:
    """The sum, over the lines along the first axis, of the lesser of each one's rises and falls."""
    # The rises and the falls add up to the whole climb, and differ by the gap between the ends.
    climb = np.abs(lines[1:] - lines[:-1]).sum(axis=0)
    gap = np.abs(lines[-1] - lines[0])
    disorder: Weights = (climb - gap).sum(axis=0) / 2
    return disorder
