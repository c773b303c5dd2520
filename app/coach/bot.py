"""The coach for programs that play: its one public function."""

import operator
from collections.abc import Sequence

from ..engine import Direction, Rules
from ..engine.grid import is_tile
from .loading import load_coach
from .terms import Style


def best_move(
    grid: Sequence[Sequence[int]], rules: Rules, style: str = "best", quick: bool = False
) -> Direction | None:
    """The move that a hint gives, or None if no move is left.

    `grid` is rows of tiles, with 0 in each empty cell. `style` is "best" or "corner". With `quick`, the move
    is nearly as good and takes far less thought. A grid that does not fit the rules raises `ValueError`.
    """
    rows = tuple(tuple(map(operator.index, row)) for row in grid)
    if [len(row) for row in rows] != [rules.columns] * rules.rows:
        raise ValueError(f"the grid must have {rules.rows} rows of {rules.columns} cells, as the rules do")
    if not all(tile == 0 or is_tile(tile) for row in rows for tile in row):
        raise ValueError("each cell must hold 0 or a power of two from 2")

    load_coach()
    from .search.effort import FULL, QUICK
    from .values import move_costs

    [costs] = move_costs([rows], rules, Style(style), QUICK if quick else FULL)
    return next(iter(costs), None)
