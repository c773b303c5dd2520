"""How hard the coach thinks. It is counted in positions, so an answer is the same on every machine."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    """The limits of a search."""

    plies: int
    cells: int  # the budget, as positions times the cells in each: a large board costs more to look at
    plies_with_fours: float = math.inf  # after these, every new tile is taken to be a 2
    margin: float = math.inf  # a later move that looks this much worse than another is not followed
    far_loss: float = 1  # the share that counts of a loss more than two moves away
    endgame: "Effort | None" = None  # what a heuristic gets instead, on a board crowded with large tiles


# With little room left, a move's harm shows only some ten moves later, and a heuristic cannot foresee it.
# So this search is narrow and deep. Its margin is in the heuristic's units: five empty cells. A far loss
# counts less, because a move that the search did not follow will often escape it at a price.
ENDGAME = Effort(plies=16, cells=240_000, plies_with_fours=3, margin=100, far_loss=0.25)
FULL = Effort(plies=6, cells=100_000, endgame=ENDGAME)
QUICK = Effort(plies=2, cells=20_000)
