"""The corner style's evaluators. Their penalties are paid at every ply, so even a brief lapse costs."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..home import Home
from ..search.boards import Boards, Floats, cells, rank_of
from .heuristic import Heuristic, weights
from .scoring import ScoringEvaluator

# Up to this tile a cost has one scale. Beyond it the scale grows with the biggest tile, as the values do.
SCALED_FROM = 1024
LEAST_RANK = 12  # a smaller biggest tile is held in its corner as firmly as a 4096, or it would wander off


@dataclass(frozen=True, kw_only=True)
class CornerHeuristic(Heuristic):
    """The heuristic, with penalties for a biggest tile out of its corner and for an untidy home row."""

    home: Home
    absence: float = 0.7  # the penalty while the biggest tile is out, as a share of its weight
    gap: float = 10  # the penalty for each empty cell of the home row
    rise: float = 15  # for each rank by which the home row steps up on the way from the corner
    astray: float = 40  # for each rank, up to two, by which the corner's other neighbour is the larger
    unit: float = 500  # the drop in value that counts as a cost of 1
    clutter: float = 0.1  # low, or putting off a sure merge by one move would count as a mistake

    def penalty(self, afterstates: Boards) -> Floats:
        top = cells(afterstates).max(axis=0).clip(min=LEAST_RANK)
        rows, columns = zip(*self.home.cells, strict=True)
        line = afterstates[rows, columns]
        gaps = (line == 0).sum(axis=0, dtype=np.int16)
        rises = (line[1:] - line[:-1]).clip(min=0).sum(axis=0, dtype=np.int16)
        astray = (afterstates[self.home.beside] - line[1]).clip(0, 2)
        absence = self.absence * weights(top) * _is_out(afterstates, self.home)
        penalty: Floats = absence + self.gap * gaps + self.rise * rises + self.astray * astray
        return penalty

    def stake(self, best: float, top_tile: int) -> float:
        top, least = weights(np.array([rank_of(top_tile), rank_of(SCALED_FROM)], np.int16))
        return self.unit * max(1.0, float(top / least))


@dataclass(frozen=True)
class CornerScoring:
    """The expected score, with a penalty for a biggest tile out of its corner.

    It is for small boards, which are crowded from the start and so too hard for the heuristic.
    """

    scoring: ScoringEvaluator
    home: Home
    absence: float = 0.25  # the penalty, as a share of 2 ** cells, which is about a tenth of a final score

    is_exact = False

    @property
    def unearned(self) -> float:
        return self.scoring.unearned

    def value(self, afterstates: Boards) -> Floats:
        return self.scoring.value(afterstates)

    def lost(self, boards: Boards) -> Floats:
        return self.scoring.lost(boards)

    def penalty(self, afterstates: Boards) -> Floats:
        points = self.absence * 2 ** len(cells(afterstates))
        penalty: Floats = points * _is_out(afterstates, self.home)
        return penalty

    def stake(self, best: float, top_tile: int) -> float:
        return self.scoring.stake(best, top_tile)


def _is_out(boards: Boards, home: Home) -> NDArray[np.bool_]:
    """Whether each board's biggest tile is out of the home's corner."""
    out: NDArray[np.bool_] = boards[home.corner] < cells(boards).max(axis=0)
    return out
