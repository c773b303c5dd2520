"""The four moves of a position, side by side. Reviews and practice judge a move by this too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine import Cell, Direction, Grid, Rules
from .judges.choice import judge_for
from .reasons.estimates import estimate
from .reasons.faults import Danger, endangers_corner, fault
from .reasons.merits import merit, win
from .reasons.preview import previews
from .search.boards import DIRECTIONS, from_grids
from .search.effort import FULL
from .search.risk import risks
from .search.tree import four_chance
from .terms import Kind, Style
from .thresholds import HINT_HORIZON, LARGE_BOARD, MISTAKE_COST, MISTAKE_RISK, NOTABLE_RISK, REVIEW_HORIZON
from .values import move_values, winning_moves

Risks = Mapping[Direction, float]


@dataclass(frozen=True)
class Option:
    """One legal move, judged against the coach's own."""

    direction: Direction
    good: bool  # the coach's move, or a near tie with it
    cost: float  # what it gives up: see `thresholds`
    risk: float  # the exact chance of losing within the comparison's horizon
    danger: Danger  # its risk and that of the coach's move, at the horizon that best tells them apart
    kind: Kind | None  # of its fault; None if the reason is in its favour
    label: str  # two or three words
    reason: str  # a sentence or two
    cells: tuple[Cell, ...]  # those that the reason is about, before the move

    @property
    def bar(self) -> float:
        """A length to draw: 1 for the coach's move, and a half where mistakes begin."""
        return 1 / (
            1 + max(self.cost / MISTAKE_COST, self.danger.extra / MISTAKE_RISK, 0 if self.good else 1)
        )


@dataclass(frozen=True)
class Comparison:
    """All that the coach has to say about a position."""

    grid: Grid
    style: Style
    best: Direction | None  # what a hint would say; None if no move is left
    moves: Mapping[Direction, Option | None]  # all four, with None for one that moves nothing
    horizon: int

    @property
    def ranked(self) -> list[Option]:
        """The legal moves, from the best to the worst."""
        legal = (option for option in self.moves.values() if option)
        return sorted(legal, key=lambda option: (option.direction != self.best, -option.bar))

    def as_json(self) -> dict[str, Any]:
        return {
            "grid": [list(row) for row in self.grid],
            "style": self.style.value,
            "best": self.best and self.best.value,
            "horizon": self.horizon,
            "moves": {
                direction.value: option
                and {"cost": round(option.cost, 4), "risk": round(option.risk, 4), "reason": option.reason}
                for direction, option in self.moves.items()
            },
        }


def compare(grid: Grid, rules: Rules, style: Style = Style.BEST) -> Comparison:
    """Judge each of the four moves against the hint. It takes about as long as two hints."""
    style = Style(style)
    horizon = REVIEW_HORIZON if rules.rows * rules.columns <= LARGE_BOARD else HINT_HORIZON
    moves = previews(grid, rules.fours_in_ten)
    if not moves:
        return Comparison(grid, style, None, dict.fromkeys(Direction), horizon)

    boards, judge = from_grids([grid]), judge_for(grid, rules, style)
    values = move_values(grid, rules, style, FULL)
    best = DIRECTIONS[int(values.argmax())]
    costs = (values.max() - values) / judge.stake(values.max(keepdims=True))
    tables = [risks(boards, four_chance(rules), ahead + 1)[:, 0].tolist() for ahead in range(horizon)]
    by_horizon = [{move: table[DIRECTIONS.index(move)] for move in moves} for table in tables]

    def option(move: Direction) -> Option:
        cost, risk = float(costs[DIRECTIONS.index(move)]), by_horizon[-1][move]
        danger = _danger(by_horizon, move, best)
        if move in winning_moves(grid, rules, style):
            return Option(move, True, cost, risk, Danger(risk, risk, horizon), None, *win(moves[move]))
        good = cost < MISTAKE_COST and danger.extra < MISTAKE_RISK
        if style is Style.CORNER and endangers_corner(moves[move], moves[best]):
            good = False
        if good and danger.extra < NOTABLE_RISK:
            why = merit(moves[move], best, style, by_horizon[-1], horizon)
            return Option(move, good, cost, risk, danger, None, *why)
        if style is Style.CORNER:
            kind, reason, cells = fault(moves[move], moves[best], danger)
        else:
            kind, reason, cells = estimate(moves[move], moves[best], danger, judge, cost)
        return Option(move, good, cost, risk, danger, kind, kind.label, reason, cells)

    options = {move: option(move) if move in moves else None for move in Direction}
    return Comparison(grid, style, best, options, horizon)


def _danger(by_horizon: Sequence[Risks], played: Direction, better: Direction) -> Danger:
    """The two moves' risks, at the nearest horizon that shows about as much between them as any does."""
    dangers = [Danger(risk[played], risk[better], horizon) for horizon, risk in enumerate(by_horizon, 1)]
    most = max(danger.extra for danger in dangers)
    if most < NOTABLE_RISK:
        return dangers[-1]
    return next(danger for danger in dangers if danger.extra >= max(most - NOTABLE_RISK, NOTABLE_RISK))
