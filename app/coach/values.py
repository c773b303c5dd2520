"""What each move of a position costs and risks. This is all that the rest of the coach asks of the search."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..engine import Direction, Grid, Rules, legal_moves, slide, top_tile
from .evaluators.choice import evaluator_for
from .search.boards import DIRECTIONS, Floats, from_grids
from .search.effort import Effort
from .search.expectimax import Accuracy as Accuracy
from .search.expectimax import Evaluator
from .search.risk import risks
from .search.tree import four_chance
from .terms import Style

ByMove = dict[Direction, float]
"""A figure for each legal move."""


def move_costs(grids: Sequence[Grid], rules: Rules, style: Style, effort: Effort) -> list[ByMove]:
    """For each grid, what each legal move gives up next to the best one, which comes first.

    The grids are searched together and pool their budgets, so a grid may get other costs than it would alone.
    """
    batches: dict[Evaluator, list[Grid]] = defaultdict(list)
    for grid in grids:
        batches[evaluator_for(grid, rules, style)].append(grid)

    costs = {}
    for evaluator, batch in batches.items():
        table = effort.values(from_grids(batch), evaluator, rules)
        for grid, values in zip(batch, table.T.tolist(), strict=True):
            costs[grid] = _costs(values, evaluator, winning_moves(grid, rules, style))
    return [costs[grid] for grid in grids]


def move_risks(grids: Sequence[Grid], rules: Rules, horizon: int) -> list[ByMove]:
    """For each grid, each legal move's exact chance of losing within `horizon` moves, itself included."""
    if not grids:
        return []
    table = risks(from_grids(grids), four_chance(rules), horizon)
    return [
        {move: by_direction[DIRECTIONS.index(move)] for move in legal_moves(grid)}
        for grid, by_direction in zip(grids, table.T.tolist(), strict=True)
    ]


def winning_moves(grid: Grid, rules: Rules, style: Style) -> list[Direction]:
    """The moves that win the game now. The best style plays for the score, so it has none."""
    if style == Style.BEST or not top_tile(grid) < rules.target <= 2 * top_tile(grid):
        return []
    return [move for move in Direction if top_tile(slide(grid, move)[0]) >= rules.target]


def accuracy(grid: Grid, rules: Rules, style: Style) -> Accuracy:
    """How far this grid's costs can be trusted."""
    return evaluator_for(grid, rules, style).accuracy


def _costs(by_direction: Sequence[float], evaluator: Evaluator, wins: Sequence[Direction]) -> ByMove:
    """One position's values as costs, best first. A winning move costs nothing and leads."""
    values = {move: value for move, value in zip(DIRECTIONS, by_direction, strict=True) if value > -np.inf}
    if not values:
        return {}
    best = max(values.values())
    stake = float(evaluator.stake(np.array([best]))[0])
    ranked = sorted(values, key=lambda move: (move not in wins, -values[move]))
    return {move: 0.0 if move in wins else (best - values[move]) / stake for move in ranked}


def move_values(grid: Grid, rules: Rules, style: Style, effort: Effort) -> Floats:
    values = effort.values(from_grids([grid]), evaluator_for(grid, rules, style), rules)[:, 0]
    if wins := [DIRECTIONS.index(move) for move in winning_moves(grid, rules, style)]:
        best = wins[int(values[wins].argmax())]
        values[wins] = values.max()
        values[best] = np.nextafter(values[best], np.inf)
    return values
