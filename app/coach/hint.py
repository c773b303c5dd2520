"""The move to make next. The coach sees the grid and the odds of a 4, and never the generator."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..engine import Cell, Direction, Grid, Rules
from .reasons import strings
from .reasons.merits import merit, win
from .reasons.preview import previews
from .search.boards import DIRECTIONS, from_grids
from .search.effort import FULL, QUICK, Effort
from .search.risk import risks
from .search.tree import four_chance
from .terms import Style
from .thresholds import HINT_HORIZON, WARNING_RISK
from .values import move_values, winning_moves


@dataclass(frozen=True)
class Hint:
    """The coach's move. Two hints are equal if they give the same move and the same warning."""

    direction: Direction
    warning: str  # one short sentence, or empty
    reason: str = field(default="", compare=False)  # a few words, such as "keeps the corner"
    cells: tuple[Cell, ...] = field(default=(), compare=False)  # those that the reason is about


def hint(grid: Grid, rules: Rules, style: Style = Style.BEST) -> Hint | None:
    """The best move in this style, or None if no move is left."""
    best = _best_move(grid, rules, style, FULL)
    if best is None:
        return None
    moves = previews(grid, rules.fours_in_ten)
    if best in winning_moves(grid, rules, style):
        label, _, cells = win(moves[best])
        return Hint(best, "", label, cells)
    every_risk = risks(from_grids([grid]), four_chance(rules), HINT_HORIZON)[:, 0].tolist()
    risk = {move: every_risk[DIRECTIONS.index(move)] for move in moves}
    why = merit(moves[best], best, style, risk, HINT_HORIZON)
    return Hint(best, _warning(risk, best), why.label, why.cells)


def quick_move(grid: Grid, rules: Rules, style: Style = Style.BEST) -> Direction | None:
    """Nearly as good a move for far less thought, or None if no move is left."""
    return _best_move(grid, rules, style, QUICK)


def _best_move(grid: Grid, rules: Rules, style: Style, effort: Effort) -> Direction | None:
    values = move_values(grid, rules, style, effort)
    return DIRECTIONS[int(values.argmax())] if np.isfinite(values).any() else None


def _warning(risk: Mapping[Direction, float], best: Direction) -> str:
    def warn(sentence: str, move: Direction) -> str:
        chance = strings.percent(risk[move])
        return strings.fill(sentence, move=move, within=strings.within(HINT_HORIZON), risk=chance)

    worst = max(risk, key=risk.__getitem__)
    if risk[worst] - risk[best] >= WARNING_RISK:
        return warn(strings.WARNING, worst)
    return warn(strings.OWN_WARNING, best) if risk[best] >= WARNING_RISK else ""
