"""Judging the moves that were played: a quick look at all of them, and a full one at the suspects."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ...engine import Cell, Direction, Grid, Rules
from ..compare import Comparison, compare
from ..judges.choice import judge_for
from ..search.boards import DIRECTIONS, from_grids
from ..search.effort import QUICK
from ..search.risk import risks
from ..search.tree import four_chance
from ..terms import Kind, Style
from ..thresholds import HINT_HORIZON, MISTAKE_COST, MISTAKE_RISK


class Turn(NamedTuple):
    """A move of a game, and the position in which it was played."""

    number: int
    grid: Grid
    played: Direction


@dataclass(frozen=True)
class Mistake:
    """A move that the coach would not have played, and why."""

    number: int  # from 1, so the grid is the position after `number - 1` moves
    grid: Grid
    played: Direction
    better: Direction  # what a hint would have said
    reason: str
    cost: float  # what it gave up: see `thresholds`
    played_risk: float  # the exact chance of losing within the horizon
    better_risk: float
    horizon: int
    kind: Kind
    cells: tuple[Cell, ...]  # those that the reason is about
    comparison: Comparison = field(compare=False, repr=False)

    @property
    def title(self) -> str:
        return self.kind.heading

    @property
    def extra_risk(self) -> float:
        return self.played_risk - self.better_risk

    @property
    def serious(self) -> bool:
        """Whether it is more than a near tie."""
        option = self.comparison.moves[self.played]
        return option is not None and not option.good

    def as_json(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "grid": [list(row) for row in self.grid],
            "played": self.played.value,
            "better": self.better.value,
            "reason": self.reason,
            "cost": round(self.cost, 4),
            "played_risk": round(self.played_risk, 4),
            "better_risk": round(self.better_risk, 4),
            "horizon": self.horizon,
            "kind": self.kind.value,
        }


def suspicions(turns: Sequence[Turn], rules: Rules, style: Style = Style.BEST) -> list[float]:
    """How bad each move seems at a quick look, where 1 is the threshold of a mistake."""
    if not turns:
        return []
    boards = from_grids([turn.grid for turn in turns])
    played = [DIRECTIONS.index(turn.played) for turn in turns], np.arange(len(turns))
    by_judge = defaultdict(list)
    for index, turn in enumerate(turns):
        by_judge[judge_for(turn.grid, rules, style)].append(index)
    costs = np.zeros((len(DIRECTIONS), len(turns)))
    for judge, indices in by_judge.items():
        values = QUICK.values(boards.take(indices, axis=2), judge, rules)
        best = values.max(axis=0)
        costs[:, indices] = (best - values) / judge.stake(best)
    risk = risks(boards, four_chance(rules), HINT_HORIZON)
    found = np.maximum(costs[played] / MISTAKE_COST, (risk[played] - risk.min(axis=0)) / MISTAKE_RISK)
    return list(map(float, found))


def examine(turn: Turn, rules: Rules, style: Style = Style.BEST) -> Mistake | None:
    """How the move falls short of the hint, or None if the coach finds no fault with it."""
    comparison = compare(turn.grid, rules, style)
    option = comparison.moves[turn.played]
    if not (option and option.kind and comparison.best):
        return None
    return Mistake(
        *turn,
        comparison.best,
        option.reason,
        option.cost,
        *option.danger,
        option.kind,
        option.cells,
        comparison,
    )
