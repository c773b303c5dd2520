"""The rules of sliding again, for thousands of boards at once.

A batch of boards has the shape (rows, columns, boards), so that numpy runs along the long last axis.
A cell holds its tile's rank: 0 if empty, 1 for a 2, 2 for a 4, 3 for an 8 and so on.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...engine import Direction, Grid

Boards = NDArray[np.int16]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

DIRECTIONS = tuple(Direction)


def rank_of(tile: int) -> int:
    return tile.bit_length() - 1 if tile else 0


def from_grids(grids: Sequence[Grid]) -> Boards:
    ranks = [[[rank_of(tile) for tile in row] for row in grid] for grid in grids]
    return np.ascontiguousarray(np.array(ranks, np.int16).transpose(1, 2, 0))


def cells(boards: Boards) -> Boards:
    """The same boards with the shape (cells, boards)."""
    rows, columns, count = boards.shape
    return boards.reshape(rows * columns, count)


def empties(boards: Boards) -> Indices:
    count: Indices = (cells(boards) == 0).sum(axis=0, dtype=np.int16).astype(np.intp)
    return count


def in_a_corner(boards: Boards) -> NDArray[np.bool_]:
    """Whether each board's biggest tile is in any corner."""
    held: NDArray[np.bool_] = boards[[0, 0, -1, -1], [0, -1, 0, -1]].max(axis=0) == boards.max(axis=(0, 1))
    return held


def pairs(lines: Boards) -> NDArray[np.bool_]:
    """For each two neighbours along the first axis, whether they can merge."""
    equal: NDArray[np.bool_] = (lines[1:] == lines[:-1]) & (lines[1:] != 0)
    return equal


def banked(boards: Boards) -> Floats:
    """The points for building each board from 2s. A slide scores the difference that it makes to this."""
    ranks = cells(boards).astype(np.int32)
    points: Floats = (np.maximum(ranks - 1, 0) << ranks).sum(axis=0).astype(np.float64)
    return points


def slide_all(boards: Boards) -> Boards:
    """Every board slid in every direction, with the shape (rows, columns, directions, boards)."""
    rows, columns, count = boards.shape
    afterstates = np.empty((rows, columns, len(DIRECTIONS), count), np.int16)
    up, left, down, right = afterstates.transpose(2, 0, 1, 3)
    _slide_both_ways(boards, up, down)
    _slide_both_ways(boards.swapaxes(0, 1), left.swapaxes(0, 1), right.swapaxes(0, 1))
    return afterstates


def _slide_both_ways(lines: Boards, to_start: Boards, to_end: Boards) -> None:
    """Fill in the results of both slides along the first axis. One batch for the two saves numpy calls."""
    both = np.empty((len(lines), 2, *lines.shape[1:]), np.int16)
    both[:, 0] = lines
    both[:, 1] = lines[::-1]
    slide_lines(both)
    to_start[:] = both[:, 0]
    to_end[:] = both[::-1, 1]


def slide_lines(lines: Boards) -> None:
    """Slide along the first axis towards its start, in place."""
    for place in reversed(range(len(lines) - 1)):
        _close_up(lines[place:], lines[place] == 0)
    for place in range(len(lines) - 1):
        merges = (lines[place] == lines[place + 1]) & (lines[place] != 0)
        lines[place] += merges
        _close_up(lines[place + 1 :], merges)


def _close_up(lines: Boards, chosen: NDArray[np.bool_]) -> None:
    """Drop the first cell of the chosen lines. Arithmetic does it several times faster than `np.where`."""
    factor = chosen.astype(np.int16)
    lines[:-1] += (lines[1:] - lines[:-1]) * factor
    lines[-1] *= 1 - factor
