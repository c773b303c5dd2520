"""Expectimax, a whole level of the tree at a time."""

from enum import Enum, auto
from typing import Protocol

import numpy as np

from .boards import Boards, Floats, empties
from .tree import new_tiles, slides, spawns


class Accuracy(Enum):
    """What an evaluator's values are, and so what a move's cost means."""

    EXACT = auto()  # the expected final score with perfect play
    ESTIMATE = auto()  # the expected final score, as a network has learned it
    RULE_OF_THUMB = auto()  # good only for ranking moves


class Evaluator(Protocol):
    """What values the boards that a search reaches. The scale is its own, and higher is better."""

    def value(self, afterstates: Boards) -> Floats:
        """What each afterstate is worth, without looking ahead."""

    def lost(self, boards: Boards) -> Floats:
        """What each board is worth, given that it has no move left."""

    def penalty(self, afterstates: Boards) -> Floats | float:
        """What each afterstate costs at every ply on the way, whatever comes after it."""

    def stake(self, best: Floats) -> Floats:
        """What a drop from the value `best` is measured against, to make it a share."""

    @property
    def exact(self) -> bool:
        """Whether its values are perfect, so that looking ahead adds nothing."""

    @property
    def accuracy(self) -> Accuracy:
        """What its values are."""

    @property
    def unearned(self) -> float:
        """How much a new 4 adds to the value without having been scored."""


def search(boards: Boards, evaluator: Evaluator, four_chance: float, plies: int, budget: int) -> Floats:
    """The value of each move, by direction and board; minus infinity where it moves nothing.

    It looks `plies` moves ahead, or fewer if one more level would take it past `budget` new positions.
    """
    step = slides(boards)
    positions = int(empties(step.afterstates).sum()) * len(new_tiles(four_chance)) if plies > 1 else 0
    if not 0 < positions <= budget:
        return step.by_direction(
            evaluator.value(step.afterstates) - evaluator.penalty(step.afterstates), -np.inf
        )
    after = spawns(step.afterstates, four_chance)
    best = search(after.boards, evaluator, four_chance, plies - 1, budget - positions).max(axis=0)
    if (stuck := np.isinf(best)).any():
        best[stuck] = evaluator.lost(after.boards[:, :, stuck])
    values = after.expected(best) - four_chance * evaluator.unearned - evaluator.penalty(step.afterstates)
    return step.by_direction(values, -np.inf)


Judge = Evaluator
