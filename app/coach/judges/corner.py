"""The corner style's judge: the heuristic, with a fine for letting the top tile out of its corner."""

from dataclasses import dataclass

import numpy as np

from ...engine import Cell
from ..search.boards import Boards, Floats, cells
from .heuristic import Heuristic


@dataclass(frozen=True)
class CornerJudge(Heuristic):
    """A judge for one corner. The fine is paid at every ply, so even a brief absence costs something."""

    corner: Cell = (0, 0)
    absence: float = 0.7  # the fine, as a share of the top tile's weight
    unit: float = 500  # the drop in value that counts as a cost of 1

    def fine(self, slid: Boards) -> Floats:
        top = cells(slid).max(axis=0)
        fines: Floats = self.absence * self.weights(top).astype(np.float64) * (slid[self.corner] < top)
        return fines

    def stake(self, best: Floats) -> Floats:
        return np.full_like(best, self.unit)
