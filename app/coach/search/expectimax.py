"""Expectimax, a whole level of the tree at a time."""

import math
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from .boards import Boards, Floats, empties
from .effort import Effort
from .tree import Slides, Spawns, new_tiles, slides, spawns

NEAR_PLIES = 2  # a loss within these always counts in full


class Evaluator(Protocol):
    """What values the boards that a search reaches. The scale is its own, and higher is better."""

    @property
    def is_exact(self) -> bool:
        """Whether a value is the expected final score with perfect play."""

    @property
    def unearned(self) -> float:
        """How much a new 4 adds to the value without having been scored."""

    def value(self, afterstates: Boards) -> Floats:
        """What each afterstate is worth, without looking ahead."""

    def lost(self, boards: Boards) -> Floats:
        """What each board is worth, given that it has no move left."""

    def penalty(self, afterstates: Boards) -> Floats | float:
        """What each afterstate costs at every ply on the way, whatever comes after it."""

    def stake(self, best: float, top_tile: int) -> float:
        """The drop from a position's best value that counts as a cost of 1."""


@dataclass(frozen=True)
class _Level:
    """One ply of the tree: the slides that are followed, and the new tiles after them."""

    slides: Slides
    spawns: Spawns
    four_chance: float
    loss_share: float


def search(boards: Boards, evaluator: Evaluator, four_chance: float, effort: Effort) -> Floats:
    """The value of each move, by direction and board; minus infinity where it moves nothing.

    It stops short of the effort's plies if one more level would not fit the budget, which the boards pool.
    """
    levels, leaves = _expand(boards, evaluator, four_chance, effort)
    values = _static_values(leaves, evaluator)
    for plies_below, level in enumerate(reversed(levels), start=1):
        best = values.max(axis=0)
        stuck = np.isinf(best)
        if stuck.any():
            lost = level.spawns.boards[:, :, stuck]
            # A lost board goes on paying its penalty, or losing would be a way out of it.
            penalty = plies_below * evaluator.penalty(lost)
            best[stuck] = _lost_value(lost, evaluator, level.loss_share) - penalty
        expected = level.spawns.expected(best) - level.four_chance * evaluator.unearned
        values = level.slides.by_direction(expected - evaluator.penalty(level.slides.afterstates), -np.inf)
    return values


def _expand(
    boards: Boards, evaluator: Evaluator, four_chance: float, effort: Effort
) -> tuple[list[_Level], Slides]:
    """The levels of the tree from the top, and the slides at its leaves."""
    rows, columns, count = boards.shape
    budget = count * (effort.cells // (rows * columns))
    plies = 1 if evaluator.is_exact else effort.plies
    levels: list[_Level] = []
    step = slides(boards)
    for ply in range(plies - 1):
        followed = step if ply == 0 else _promising(step, evaluator, effort.margin)
        chance = four_chance if ply < effort.plies_with_fours else 0
        positions = int(empties(followed.afterstates).sum()) * len(new_tiles(chance))
        if not 0 < positions <= budget:
            break
        budget -= positions
        after = spawns(followed.afterstates, chance)
        loss_share = 1 if ply < NEAR_PLIES else effort.far_loss
        levels.append(_Level(followed, after, chance, loss_share))
        step = slides(after.boards)
    return levels, step


def _promising(step: Slides, evaluator: Evaluator, margin: float) -> Slides:
    """The slides that look no more than `margin` worse than their board's best."""
    if margin == math.inf:
        return step
    values = _static_values(step, evaluator)
    return step.only(values >= values.max(axis=0) - margin)


def _static_values(step: Slides, evaluator: Evaluator) -> Floats:
    """The value of each move without looking ahead, by direction and board."""
    values = evaluator.value(step.afterstates) - evaluator.penalty(step.afterstates)
    return step.by_direction(values, -np.inf)


def _lost_value(boards: Boards, evaluator: Evaluator, share: float) -> Floats:
    """What boards with no move left are worth, if only this share of the loss counts."""
    lost = evaluator.lost(boards)
    if share == 1:
        return lost
    return share * lost + (1 - share) * evaluator.value(boards)
