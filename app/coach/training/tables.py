"""The rules and a network's features as look-ups on a packed board: 64 bits, four to a cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..evaluators.catalogue import Recipe
from ..evaluators.layout import RANKS, by_byte
from ..search.boards import slide_lines


class Tables(NamedTuple):
    """The look-ups for one network's board."""

    cells: int
    absence: int  # as in `Recipe`
    corners: NDArray[np.int64]
    line_bits: NDArray[np.int64]  # by direction
    views: NDArray[np.int64]  # by direction and byte: the board as lines that slide towards their low bits
    unviews: NDArray[np.int64]  # and the way back
    slid_lines: NDArray[np.int32]  # by line
    points: NDArray[np.int32]  # by line
    offsets: NDArray[np.uint32]  # as in `Layout`, but unsigned, which spares numba a check at every look-up


def tabulate(recipe: Recipe) -> Tables:
    layout = recipe.layout
    board = np.arange(layout.rows * layout.columns).reshape(layout.rows, layout.columns)
    views = [board.T, board, board.T[:, ::-1], board[:, ::-1]]

    shifts = 4 * np.arange(max(board.shape))[:, None]
    before = ((np.arange(RANKS ** len(shifts)) >> shifts) & 15).astype(np.int16)
    after = before.copy()
    slide_lines(after)

    return Tables(
        cells=board.size,
        absence=recipe.absence,
        corners=board[[0, 0, -1, -1], [0, -1, 0, -1]],
        line_bits=np.array([4 * view.shape[1] for view in views]),
        views=np.array([_moving_cells(np.argsort(view.ravel())) for view in views]),
        unviews=np.array([_moving_cells(view.ravel()) for view in views]),
        slid_lines=(np.minimum(after, RANKS - 1) << shifts).sum(axis=0).astype(np.int32),
        points=(after * 2.0**after - before * 2.0**before).sum(axis=0).astype(np.int32),
        offsets=layout.offsets.astype(np.uint32),
    )


def _moving_cells(destinations: NDArray[np.intp]) -> NDArray[np.int64]:
    return by_byte((np.arange(RANKS) << 4 * destinations[:, None]).astype(np.int64))
