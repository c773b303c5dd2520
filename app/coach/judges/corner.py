"""The corner style's judge: the heuristic, with fines for leaving the corner and for gaps in the home row."""

from dataclasses import dataclass

import numpy as np

from ..home import Home
from ..search.boards import Boards, Floats, cells
from .heuristic import Heuristic


@dataclass(frozen=True, kw_only=True)
class CornerJudge(Heuristic):
    """A judge for one player's home. Fines are paid at every ply, so even a brief lapse costs something."""

    home: Home
    absence: float = 0.7  # the fine while the top tile is out of its corner, as a share of its weight
    gap: float = 10  # the fine for each empty cell of the home row
    unit: float = 500  # the drop in value that counts as a cost of 1

    def fine(self, slid: Boards) -> Floats:
        rows, columns = zip(*self.home.cells, strict=True)
        line, top = slid[rows, columns], cells(slid).max(axis=0)
        fines: Floats = self.absence * self.weights(top) * (line[0] < top) + self.gap * (line == 0).sum(
            axis=0
        )
        return fines

    def stake(self, best: Floats) -> Floats:
        return np.full_like(best, self.unit)
