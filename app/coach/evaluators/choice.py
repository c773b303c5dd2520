"""Which evaluator a position gets."""

from functools import cache
from threading import Lock

from ...engine import Grid, Rules, top_tile
from ..home import home_of
from ..search.expectimax import Evaluator
from ..search.tree import four_chance
from ..terms import Style
from . import exact, network
from .catalogue import CATALOGUE, Entry
from .corner import CornerEvaluator
from .heuristic import Heuristic

_HEURISTIC = Heuristic()
_loading = Lock()  # two threads that want the same evaluator wait for one copy of it
_solve = cache(exact.Exact)
_load = cache(network.load)


def evaluator_for(grid: Grid, rules: Rules, style: Style) -> Evaluator:
    """The style's strongest evaluator for this grid. Each is made when first wanted, and never changes."""
    if style == Style.CORNER:
        return CornerEvaluator(home=home_of(grid))
    rows, columns = sorted((len(grid), len(grid[0])))
    with _loading:
        if rows * columns <= exact.MOST_CELLS and sum(map(sum, grid)) < exact.sum_limit(rows * columns):
            return _solve(rows, columns, four_chance(rules))
        entry = _entry(rows, columns, rules.fours_in_ten)
        if entry and top_tile(grid) <= 2**entry.layout.top_rank:
            return _load(entry)
    return _HEURISTIC


def _entry(rows: int, columns: int, fours_in_ten: int) -> Entry | None:
    """The network for this size, and if there is a choice, the one that learned with these new tiles."""
    fitting = [entry for entry in CATALOGUE if (entry.layout.rows, entry.layout.columns) == (rows, columns)]
    return min(fitting, key=lambda entry: entry.fours_in_ten != fours_in_ten, default=None)
