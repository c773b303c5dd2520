"""The corner style's evaluator: the heuristic, with penalties for leaving the corner and for gaps in the home row."""

from dataclasses import dataclass

import numpy as np

from ..home import Home
from ..search.boards import Boards, Floats, cells
from .heuristic import Heuristic


@dataclass(frozen=True, kw_only=True)
class CornerEvaluator(Heuristic):
    """An evaluator for one player's home. Penalties are paid at every ply, so even a brief lapse costs something."""

    home: Home
    absence: float = 0.7  # the penalty while the top tile is out of its corner, as a share of its weight
    gap: float = 10  # the penalty for each empty cell of the home row
    unit: float = 500  # the drop in value that counts as a cost of 1

    def penalty(self, afterstates: Boards) -> Floats:
        rows, columns = zip(*self.home.cells, strict=True)
        line, top = afterstates[rows, columns], cells(afterstates).max(axis=0)
        penalties: Floats = self.absence * self.weights(top) * (line[0] < top) + self.gap * (line == 0).sum(
            axis=0
        )
        return penalties

    def stake(self, best: Floats) -> Floats:
        return np.full_like(best, self.unit)
