"""How well ordered a board is, from 0 to 1, as a corner player would see it."""

import numpy as np
from numpy.typing import NDArray

from ..search.boards import Boards, Floats, in_a_corner

OUT_OF_CORNER = 0.5  # what order is worth while the biggest tile is in no corner


def order(boards: Boards) -> Floats:
    """The share of the tiles that a path from the biggest tile reaches without ever stepping up.

    Each tile counts as the square of its rank, so a stray 2 hardly shows.
    """
    reached = boards == boards.max(axis=(0, 1))
    count = 0
    while count != reached.sum():
        count = reached.sum()
        _spread(reached, boards)
        _spread(reached.swapaxes(0, 1), boards.swapaxes(0, 1))

    weights = boards.astype(np.float64) ** 2
    share: Floats = (weights * reached).sum(axis=(0, 1)) / weights.sum(axis=(0, 1)).clip(min=1)
    return share * np.where(in_a_corner(boards), 1, OUT_OF_CORNER)


def _spread(reached: NDArray[np.bool_], ranks: Boards) -> None:
    """Reach one cell further each way along the first axis, in place."""
    reached[1:] |= reached[:-1] & (ranks[1:] <= ranks[:-1])
    reached[:-1] |= reached[1:] & (ranks[:-1] <= ranks[1:])
