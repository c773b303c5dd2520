"""A rule of thumb for any board: keep cells free, lines in order, and like tiles together."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..search.boards import Boards, Floats, empties
from ..search.expectimax import Accuracy

TOP_RANK = 17  # larger tiles weigh only a little more, or one would count for more than losing


@dataclass(frozen=True)
class Heuristic:
    """An evaluator that adds up simple terms. Its values serve only to rank moves."""

    empty: float = 20  # for each empty cell
    pair: float = 10  # for each two neighbours that can merge
    disorder: float = 1  # against a line that both rises and falls, by the lesser of the two
    clutter: float = 0.4  # against each tile, so that merging large ones pays
    power: float = 2.5  # a tile weighs its rank to this power
    loss: float = 5000

    exact = False
    accuracy = Accuracy.RULE_OF_THUMB
    unearned = 0.0

    def weights(self, ranks: Boards) -> NDArray[np.float32]:
        every = np.arange(ranks.max(initial=0) + 1)
        by_rank = np.minimum(every, TOP_RANK) ** self.power + np.log1p(every)
        weights: NDArray[np.float32] = by_rank.astype(np.float32).take(ranks)
        return weights

    def value(self, afterstates: Boards) -> Floats:
        weights = self.weights(afterstates)
        value: Floats = self.empty * empties(afterstates) - self.clutter * weights.sum(
            axis=(0, 1), dtype=np.float64
        )
        for tiles, lines in ((afterstates, weights), (afterstates.swapaxes(0, 1), weights.swapaxes(0, 1))):
            steps = lines[1:] - lines[:-1]
            # The rises and the falls add up to the whole climb, and differ by the gap between the ends.
            lesser = (np.abs(steps).sum(axis=0) - np.abs(lines[-1] - lines[0])) / 2
            pairs = ((tiles[1:] == tiles[:-1]) & (tiles[1:] != 0)).sum(axis=(0, 1), dtype=np.int16)
            value += self.pair * pairs - self.disorder * lesser.sum(axis=0)
        return value

    def lost(self, boards: Boards) -> Floats:
        return self.value(boards) - self.loss

    def penalty(self, afterstates: Boards) -> Floats | float:
        return 0

    def stake(self, best: Floats) -> Floats:
        return np.full_like(best, self.loss)
