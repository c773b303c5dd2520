"""Which evaluator a position gets."""

from functools import cache
from threading import Lock

from ...engine import Grid, Rules, top_tile
from ..home import home_of
from ..search.expectimax import Evaluator
from ..search.tree import four_chance
from ..terms import Style
from . import exact, network
from .catalogue import CATALOGUE, Recipe
from .corner import CornerHeuristic, CornerScoring
from .heuristic import Heuristic
from .scoring import ScoringEvaluator

# With more cells the heuristic is strong enough to teach by, and its terms are ones that a person can see.
SMALL_BOARD = 10

_loading = Lock()  # two threads that want the same evaluator wait for one copy of it
_solve = cache(exact.Exact)
_load = cache(network.load)


def evaluator_for(grid: Grid, rules: Rules, style: Style) -> Evaluator:
    """The style's evaluator for this grid."""
    if style == Style.BEST:
        return _scoring_evaluator(grid, rules, style) or Heuristic()
    if rules.rows * rules.columns <= SMALL_BOARD and (scoring := _scoring_evaluator(grid, rules, style)):
        return CornerScoring(scoring, home_of(grid))
    return CornerHeuristic(home=home_of(grid))


def _scoring_evaluator(grid: Grid, rules: Rules, style: Style) -> ScoringEvaluator | None:
    """Exact play or a network, if one knows this grid. Each is made when first wanted, and never changes."""
    rows, columns = sorted((rules.rows, rules.columns))
    cell_count = rows * columns
    with _loading:
        if cell_count <= exact.MOST_CELLS and sum(map(sum, grid)) < exact.sum_limit(cell_count):
            return _solve(rows, columns, four_chance(rules))
        recipe = _recipe(rows, columns, style)
        if recipe and top_tile(grid) <= 2**recipe.layout.top_rank:
            return _load(recipe)
    return None


def _recipe(rows: int, columns: int, style: Style) -> Recipe | None:
    """The network for this size, and if there is a choice, the one that learned in this style."""
    sized = [recipe for recipe in CATALOGUE if (recipe.layout.rows, recipe.layout.columns) == (rows, columns)]
    return max(sized, key=lambda recipe: bool(recipe.absence) == (style == Style.CORNER), default=None)
