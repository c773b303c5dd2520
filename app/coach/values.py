"""What each move of one position is worth, in a style. Hints and comparisons both start here."""

import numpy as np

from ..engine import Direction, Grid, Rules, slide, top_tile
from .judges.choice import judge_for
from .search.boards import DIRECTIONS, Floats, from_grids
from .search.effort import Effort
from .terms import Style


def move_values(grid: Grid, rules: Rules, style: Style, effort: Effort) -> Floats:
    """Each direction's value, or minus infinity if nothing moves. A winning move has the highest."""
    values = effort.values(from_grids([grid]), judge_for(grid, rules, style), rules)[:, 0]
    if wins := [DIRECTIONS.index(move) for move in winning_moves(grid, rules, style)]:
        best = wins[int(values[wins].argmax())]
        values[wins] = values.max()
        values[best] = np.nextafter(values[best], np.inf)
    return values


def winning_moves(grid: Grid, rules: Rules, style: Style) -> list[Direction]:
    """The moves that win the game now. The best style plays for the score, so it has none."""
    if style == Style.BEST or not top_tile(grid) < rules.target <= 2 * top_tile(grid):
        return []
    return [move for move in Direction if top_tile(slide(grid, move)[0]) >= rules.target]
