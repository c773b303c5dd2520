"""Perfect play on 2x2 and 2x3, which are small enough to solve whenever they are first wanted."""

import numpy as np

from ..search.boards import Boards, Floats, Indices, banked, cells, slide_all
from ..search.tree import new_tiles
from .scoring import ScoringEvaluator

MOST_CELLS = 6


def sum_limit(cell_count: int) -> int:
    """A sum of tiles that no smaller sum can grow to, as the board would need one more cell."""
    return 4 << cell_count


class Exact(ScoringEvaluator):
    """An evaluator that knows the expected score of every board under the limit."""

    is_exact = True

    def __init__(self, rows: int, columns: int, four_chance: float) -> None:
        count = rows * columns
        ranks = count + 2
        self._strides = ranks ** np.arange(count - 1, -1, -1)
        every = np.indices((ranks,) * count, np.int16).reshape(count, -1)
        sums = np.where(every > 0, 1 << every, 0).sum(axis=0)
        self._after_slide = np.zeros(len(sums))
        before_slide = np.zeros(len(sums))

        # A slide keeps the sum and a new tile raises it, so the largest sums are solved first.
        for total in range(sum_limit(count) - 2, 0, -2):
            layer = np.flatnonzero(sums == total)
            boards = every.take(layer, axis=1).reshape(rows, columns, -1)
            empty = cells(boards) == 0
            shares = empty / empty.sum(axis=0).clip(min=1)
            for rank, chance in new_tiles(four_chance).items():
                spawned = layer + rank * self._strides[:, None] * empty
                self._after_slide[layer] += chance * (shares * before_slide[spawned]).sum(axis=0)
            before_slide[layer] = self._best(boards, layer)

    def to_come(self, afterstates: Boards) -> Floats:
        return self._after_slide[self._index(afterstates)]

    def _best(self, boards: Boards, indices: Indices) -> Floats:
        """The points to come with the best slide, or 0 if there is none."""
        afterstates = slide_all(boards).reshape(*boards.shape[:2], -1)
        results = self._index(afterstates).reshape(4, -1)
        points = banked(afterstates).reshape(4, -1) - banked(boards)
        best: Floats = ((points + self._after_slide[results]) * (results != indices)).max(axis=0)
        return best

    def _index(self, boards: Boards) -> Indices:
        index: Indices = np.einsum("cb,c->b", cells(boards), self._strides)
        return index
