"""What each move of a position costs and risks. This is all that the rest of the coach asks of the search."""

import math
from collections import defaultdict
from collections.abc import Sequence

from ..engine import Direction, Grid, Rules, empty_cells, legal_moves, slide, top_tile
from .drafts import merged_tiles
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
MERGE_NOW = 0.04  # the cost that the corner style accepts to make a large tile at once,
LAST_RESORT = 0.03  # and to avoid the move away from the home row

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
    stake = evaluator.stake(max(values.values()), top_tile(grid))
    leanings = _leanings(grid, evaluator)
    ranked = sorted(
        values, key=lambda move: (move not in wins, -values[move] / stake - leanings.get(move, 0))
    )
    best = max(values.values()) if wins else values[ranked[0]]
    return {move: 0.0 if move in wins else max(0.0, best - values[move]) / stake for move in ranked}


def _leanings(grid: Grid, evaluator: Evaluator) -> ByMove:
    """What settles a close call as the lessons would: merge large tiles at once, and keep Up for last."""
    if not isinstance(evaluator, CornerHeuristic) or _is_endgame(grid) or len(empty_cells(grid)) < ROOMY:
        return {}
    made = {move: max(merged_tiles(grid, move), default=0) for move in Direction}
    largest = max(LEAST_KEPT, *made.values())
    leanings = {move: MERGE_NOW * (tile == largest) for move, tile in made.items()}
    leanings[evaluator.home.away] -= LAST_RESORT
    return leanings
