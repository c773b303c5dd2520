"""The coach's one measure of a move. Hints, bars, plans, the tutor, reviews and practice all come from it.

    regret = max(cost / 0.08, extra risk / 0.02, 1 if the move endangers the corner)

The coach's own move has a regret of 0, and a move is good under 1.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..engine import Direction, Grid, Rules
from .reasons.faults import Danger, endangers_corner
from .reasons.preview import Preview, previews
from .search.effort import FULL, Effort
from .terms import Style
from .thresholds import MISTAKE_COST, MISTAKE_RISK, WARNING_RISK
from .values import ByMove, move_costs, move_risks, winning_moves

LONG_HORIZON = 5  # the moves within which a full look searches for a loss
SHORT_HORIZON = 3  # the same for a quick look, and on a large board
LARGE_BOARD = 36  # with more cells, the long horizon could take seconds
SAME_RISK = 0.01  # two differences in risk that are this close tell the same story
SAFER_REGRET = 0.9  # the most regret for a move that is clearly safer than the coach's own


@dataclass(frozen=True)
class Assessment:
    """The figures for each legal move of a position that has one."""

    grid: Grid
    rules: Rules
    style: Style
    costs: ByMove  # the coach's move comes first
    risks: Mapping[int, ByMove]  # by the number of moves within which the loss would come, the fewest first

    @property
    def best(self) -> Direction:
        return next(iter(self.costs))

    @property
    def horizon(self) -> int:
        return max(self.risks)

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
        regret = max(self.costs[move] / MISTAKE_COST, self.danger(move).extra / MISTAKE_RISK)
        if self.is_safer(move):
            return min(regret, SAFER_REGRET)
        if regret < 1 and self._endangers_corner(move):
            return 1
        return regret

    def risk(self, move: Direction) -> float:
        """The exact chance of losing within the horizon."""
        return self.risks[self.horizon][move]

    def is_safer(self, move: Direction) -> bool:
        """Whether a move is clearly less likely to lose than the coach's. To prefer that is no mistake."""
        return self.risk(self.best) - self.risk(move) >= WARNING_RISK

    def danger(self, move: Direction) -> Danger:
        """The risks of a move and of the coach's, at the nearest horizon that shows how they differ."""
        dangers = [Danger(risk[move], risk[self.best], horizon) for horizon, risk in self.risks.items()]
        widest = max(dangers, key=lambda danger: abs(danger.extra))
        if abs(widest.extra) < MISTAKE_RISK:
            return dangers[-1]
        telling = [danger for danger in dangers if abs(danger.extra) >= MISTAKE_RISK]
        return next(danger for danger in telling if abs(danger.extra - widest.extra) <= SAME_RISK)

    def _endangers_corner(self, move: Direction) -> bool:
        if self.style != Style.CORNER:
            return False
        return endangers_corner(self.previews[move], self.previews[self.best])


def assess(grids: Sequence[Grid], rules: Rules, style: Style, effort: Effort) -> list[Assessment]:
    """Assess positions that each have a legal move. A batch is much quicker than one grid at a time."""
    costs = move_costs(grids, rules, style, effort)
    horizon = horizon_for(rules, effort)
    farthest = _risks(grids, rules, horizon)
    assessments = []
    for grid, grid_costs in zip(grids, costs, strict=True):
        risks = {horizon: farthest.get(grid) or dict.fromkeys(grid_costs, 0.0)}
        if effort == FULL and any(risks[horizon].values()):
            nearer = {moves: move_risks([grid], rules, moves)[0] for moves in range(1, horizon)}
            risks = nearer | risks
        assessments.append(Assessment(grid, rules, style, grid_costs, risks))
    return assessments


def assess_fully(grid: Grid, rules: Rules, style: Style) -> Assessment:
    """Assess one position at full effort. It is searched alone, so it always gets the same answer."""
    return assess([grid], rules, style, FULL)[0]


def horizon_for(rules: Rules, effort: Effort = FULL) -> int:
    if effort == FULL and not is_large(rules):
        return LONG_HORIZON
    return SHORT_HORIZON


def is_large(rules: Rules) -> bool:
    return rules.rows * rules.columns > LARGE_BOARD


def _risks(grids: Sequence[Grid], rules: Rules, horizon: int) -> dict[Grid, ByMove]:
    """The risks of the crowded grids. A move fills one cell at most, so the others are safe."""
    crowded = [grid for grid in grids if sum(row.count(0) for row in grid) <= horizon]
    return dict(zip(crowded, move_risks(crowded, rules, horizon), strict=True))
