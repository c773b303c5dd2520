"""How hard the coach thinks. It is counted in positions, so an answer is the same on every machine."""

from dataclasses import dataclass

from ...engine import Rules
from .boards import Boards, Floats
from .expectimax import Evaluator, search
from .tree import four_chance


@dataclass(frozen=True)
class Effort:
    """The limits of a search."""

    plies: int
    cells: int  # the budget, as positions times the cells in each: a large board costs more to look at

    def values(self, boards: Boards, evaluator: Evaluator, rules: Rules) -> Floats:
        """The value of each move, by direction and board. The boards of a batch pool their budgets."""
        rows, columns, count = boards.shape
        plies = 1 if evaluator.exact else self.plies
        return search(boards, evaluator, four_chance(rules), plies, count * (self.cells // (rows * columns)))


FULL = Effort(plies=6, cells=100_000)
QUICK = Effort(plies=2, cells=20_000)
