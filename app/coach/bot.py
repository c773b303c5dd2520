"""The coach for programs that play: its one public function."""

from ..engine import Direction, Rules
from ..engine.checked import Rows
from .loading import load_coach
from .terms import Style


def best_move(grid: Rows, rules: Rules, style: str = "best", quick: bool = False) -> Direction | None:
    """The move that a hint gives, or None if no move is left.

    `grid` is rows of tiles, with 0 in each empty cell. `style` is "best" or "corner". With `quick`, the move
    is nearly as good and takes far less thought. A grid that does not fit the rules raises `ValueError`.
    """
    checked = rules.checked_grid(grid)
    load_coach()
    from .search.effort import FULL, QUICK
    from .values import move_costs

    [costs] = move_costs([checked], rules, Style(style), QUICK if quick else FULL)
    return next(iter(costs), None)
