"""Expectimax, a whole level of the tree at a time."""

from typing import Protocol

import numpy as np

from .boards import Boards, Floats, empties
from .tree import new_tiles, slides, spawns


class Judge(Protocol):
    """What values the boards that a search reaches. The scale is its own, and higher is better."""

    def value(self, slid: Boards) -> Floats:
        """What each slid board is worth, without looking ahead."""

    def lost(self, boards: Boards) -> Floats:
        """What each board is worth, given that it has no move left."""

    def fine(self, slid: Boards) -> Floats | float:
        """What each slid board costs at every ply on the way, whatever comes after it."""

    def stake(self, best: Floats) -> Floats:
        """What a drop from the value `best` is measured against, to make it a share."""

    @property
    def exact(self) -> bool:
        """Whether its values are perfect, so that looking ahead adds nothing."""

    @property
    def unearned(self) -> float:
        """How much a new 4 adds to the value without having been scored."""


def search(boards: Boards, judge: Judge, four_chance: float, plies: int, budget: int) -> Floats:
    """The value of each move, by direction and board; minus infinity where it moves nothing.

    It looks `plies` moves ahead, or fewer if one more level would take it past `budget` new positions.
    """
    step = slides(boards)
    positions = int(empties(step.slid).sum()) * len(new_tiles(four_chance)) if plies > 1 else 0
    if not 0 < positions <= budget:
        return step.by_direction(judge.value(step.slid) - judge.fine(step.slid), -np.inf)
    after = spawns(step.slid, four_chance)
    best = search(after.boards, judge, four_chance, plies - 1, budget - positions).max(axis=0)
    if (stuck := np.isinf(best)).any():
        best[stuck] = judge.lost(after.boards[:, :, stuck])
    values = after.expected(best) - four_chance * judge.unearned - judge.fine(step.slid)
    return step.by_direction(values, -np.inf)
