"""The move to make next. The coach sees the grid and the odds of a 4, and never the generator."""

from dataclasses import dataclass

import numpy as np

from ..engine import Direction, Grid, Rules
from .boards import DIRECTIONS, Floats, from_grids
from .effort import FULL, QUICK, Effort
from .judges import four_chance, judge_for
from .risk import percent, risks, within
from .thresholds import HINT_HORIZON, WARNING_RISK


@dataclass(frozen=True)
class Hint:
    direction: Direction
    warning: str  # one short sentence, or empty


def hint(grid: Grid, rules: Rules) -> Hint | None:
    """The move with the best expected final score, or None if no move is left."""
    values = _values(grid, rules, FULL)
    legal = np.isfinite(values)
    if not legal.any():
        return None
    best = int(values.argmax())
    risk = risks(from_grids([grid]), four_chance(rules), HINT_HORIZON)[:, 0] * legal
    return Hint(DIRECTIONS[best], _warning(risk, best))


def quick_move(grid: Grid, rules: Rules) -> Direction | None:
    """Nearly as good a move for far less thought, or None if no move is left."""
    values = _values(grid, rules, QUICK)
    return DIRECTIONS[int(values.argmax())] if np.isfinite(values).any() else None


def _values(grid: Grid, rules: Rules, effort: Effort) -> Floats:
    return effort.values(from_grids([grid]), judge_for(grid, rules), rules)[:, 0]


def _warning(risk: Floats, best: int) -> str:
    def losing(move: int) -> str:
        return f"{DIRECTIONS[move].title()} risks losing {within(HINT_HORIZON)} ({percent(risk[move])})."

    worst = int(risk.argmax())
    if risk[worst] - risk[best] >= WARNING_RISK:
        return losing(worst)
    return f"Even {losing(best)}" if risk[best] >= WARNING_RISK else ""
