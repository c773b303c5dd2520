"""The coach's one measure of a move. Hints, bars, plans, the tutor, reviews and practice all come from it.

    regret = max(cost / 0.08, extra risk / 0.02, 1 if the move endangers the corner)

The coach's own move has a regret of 0, and a move is good under 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..engine import Direction, Grid, Rules
from .reasons.faults import invites_forced_move, leaves_corner
from .reasons.preview import Preview, previews
from .search.effort import FULL, Effort
from .terms import Style
from .thresholds import MISTAKE_COST, MISTAKE_RISK, WARNING_RISK
from .values import ByMove, move_costs, move_risks, winning_moves

LONG_HORIZON = 5  # the moves within which a full look searches for a loss
SHORT_HORIZON = 3  # the same for a quick look, and on a large board
LARGE_BOARD = 36  # with more cells, the long horizon could take seconds
SAFER_REGRET = 0.9  # the most regret for a move that is clearly safer than the coach's own


@dataclass(frozen=True)
class Assessment:
    """The figures for each legal move of a position that has one."""

    grid: Grid
    rules: Rules
    style: Style
    costs: ByMove  # the coach's move comes first
    risks: ByMove  # the exact chance of losing within the horizon
    horizon: int

    @property
    def best(self) -> Direction:
        return next(iter(self.costs))

    @cached_property
    def previews(self) -> dict[Direction, Preview]:
        return previews(self.grid, self.rules)

    @cached_property
    def wins(self) -> list[Direction]:
        return winning_moves(self.grid, self.rules, self.style)

    @cached_property
    def others(self) -> list[Direction]:
        """The moves other than the coach's own, from the least regret to the most."""
        return sorted((move for move in self.costs if move != self.best), key=self.regret)

    def regret(self, move: Direction) -> float:
        if move == self.best or move in self.wins:
            return 0
        regret = max(self.costs[move] / MISTAKE_COST, self.extra_risk(move) / MISTAKE_RISK)
        if self.is_safer(move):
            return min(regret, SAFER_REGRET)
        if regret < 1 and self.style == Style.CORNER:
            pair = (self.previews[move], self.previews[self.best])
            return 1 if leaves_corner(*pair) or invites_forced_move(*pair) else regret
        return regret

    def extra_risk(self, move: Direction) -> float:
        """How much more likely a move is to lose than the coach's."""
        return self.risks[move] - self.risks[self.best]

    def is_safer(self, move: Direction) -> bool:
        """Whether a move is clearly less likely to lose than the coach's. To prefer that is no mistake."""
        return self.extra_risk(move) <= -WARNING_RISK


def assess(grids: Sequence[Grid], rules: Rules, style: Style, effort: Effort) -> list[Assessment]:
    """Assess positions that each have a legal move. A batch is much quicker than one grid at a time."""
    horizon = horizon_for(rules, effort)
    # A move fills one cell at most, so only a crowded grid has any risk.
    crowded = [grid for grid in grids if sum(row.count(0) for row in grid) <= horizon]
    risks = dict(zip(crowded, move_risks(crowded, rules, horizon), strict=True))
    return [
        Assessment(grid, rules, style, costs, risks.get(grid) or dict.fromkeys(costs, 0.0), horizon)
        for grid, costs in zip(grids, move_costs(grids, rules, style, effort), strict=True)
    ]


def assess_fully(grid: Grid, rules: Rules, style: Style) -> Assessment:
    """Assess one position at full effort. It is searched alone, so it always gets the same answer."""
    return assess([grid], rules, style, FULL)[0]


def horizon_for(rules: Rules, effort: Effort = FULL) -> int:
    if effort == FULL and rules.rows * rules.columns <= LARGE_BOARD:
        return LONG_HORIZON
    return SHORT_HORIZON
