"""What each move of a position costs and risks. This is all that the rest of the coach asks of the search."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from ..engine import Direction, Grid, Rules, empty_cells, legal_moves, slide, top_tile
from .evaluators.choice import evaluator_for
from .evaluators.corner import CornerHeuristic
from .evaluators.heuristic import Heuristic
from .search.boards import DIRECTIONS, from_grids
from .search.effort import Effort
from .search.expectimax import Evaluator, search
from .search.risk import risks
from .search.tree import four_chance
from .terms import Style
from .thresholds import LEAST_KEPT

LARGE_TILE = 32  # from this, a tile stays put for so long that its cell is as good as lost
ROOMY = 4  # with fewer empty cells, the search alone decides
CLOSE = 0.02  # the cost that the corner style accepts for a move that a player can understand,
CLOSE_IF_LARGE = 0.05  # and for one that makes a large tile at once

ByMove = dict[Direction, float]
"""A figure for each legal move."""


def move_costs(grids: Sequence[Grid], rules: Rules, style: Style, effort: Effort) -> list[ByMove]:
    """For each grid, what each legal move gives up next to the best one, which comes first.

    The grids are searched together and pool their budgets, so a grid may get other costs than it would alone.
    """
    batches: dict[tuple[Evaluator, Effort], list[Grid]] = defaultdict(list)
    for grid in grids:
        evaluator = evaluator_for(grid, rules, style)
        batches[evaluator, _effort_for(grid, evaluator, effort)].append(grid)

    costs = {}
    for (evaluator, limits), batch in batches.items():
        table = search(from_grids(batch), evaluator, four_chance(rules), limits)
        for grid, values in zip(batch, table.T.tolist(), strict=True):
            costs[grid] = _costs(grid, values, evaluator, winning_moves(grid, rules, style))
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


def is_exact(grid: Grid, rules: Rules, style: Style) -> bool:
    """Whether this grid's costs are exact shares of the final score."""
    return evaluator_for(grid, rules, style).is_exact


def _effort_for(grid: Grid, evaluator: Evaluator, effort: Effort) -> Effort:
    """The effort, or its deeper form in an endgame. A network has learned endgames, and needs no help."""
    if effort.endgame and isinstance(evaluator, Heuristic) and _is_endgame(grid):
        return effort.endgame
    return effort


def _is_endgame(grid: Grid) -> bool:
    """Whether large tiles fill half of the board."""
    tiles = [tile for row in grid for tile in row]
    large = sum(tile >= LARGE_TILE for tile in tiles)
    return 2 * large >= len(tiles)


def _costs(
    grid: Grid, by_direction: Sequence[float], evaluator: Evaluator, wins: Sequence[Direction]
) -> ByMove:
    """One position's values as costs, best first. A winning move costs nothing and leads."""
    values = {move: value for move, value in zip(DIRECTIONS, by_direction, strict=True) if value > -math.inf}
    if not values:
        return {}
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    best = values[ranked[0]]
    stake = evaluator.stake(best, top_tile(grid))
    costs = {move: (best - values[move]) / stake for move in ranked}
    if wins:
        free = {move: 0.0 for move in ranked if move in wins}
        return free | costs | free
    if isinstance(evaluator, CornerHeuristic) and len(empty_cells(grid)) >= ROOMY and not _is_endgame(grid):
        plainest = _plainest(grid, costs, evaluator.home.away)
        return {move: max(0.0, costs[move] - costs[plainest]) for move in (plainest, *ranked)}
    return costs


def _plainest(grid: Grid, costs: ByMove, away: Direction) -> Direction:
    """Settle a close call as the lessons do: keep Up for last, take the merges, and land them in order."""
    choices = {}
    for move, cost in costs.items():
        afterstate, points = slide(grid, move)
        if cost <= (CLOSE_IF_LARGE if points >= LEAST_KEPT else CLOSE):
            choices[move] = (move != away, points, points and _count_links(afterstate))
    return max(choices, key=choices.__getitem__)


def _count_links(grid: Grid) -> int:
    """How many tiles lie beside their twin or their double."""
    lines = (*grid, *zip(*grid, strict=True))
    return sum(0 < max(pair) <= 2 * min(pair) for line in lines for pair in pairwise(line))
