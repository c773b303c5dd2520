"""One game of self-play on a packed board, compiled by numba."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from ..evaluators.layout import BYTES
from .tables import Tables

FOUR_CHANCE = 0.1  # as in a classic game

Features = NDArray[np.uint32]
Weights = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., Any])


class Record(NamedTuple):
    """For each move of a game: its afterstate, that board's features, and its points less any penalty."""

    boards: NDArray[np.int64]
    features: Features
    points: NDArray[np.int64]


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(function, fastmath=True, error_model="numpy", forceinline=True))


@compiled
def play(tables: Tables, weights: Weights, board: int, record: Record) -> int:
    """Play greedily from `board` to the end, and fill in the record. Returns the number of moves."""
    for move in range(len(record.boards)):
        features = record.features[move]
        best = -np.inf
        stuck = True
        for direction in range(4):
            afterstate, points = _slide(tables, board, direction)
            if afterstate == board:
                continue
            if tables.absence and not _is_cornered(tables, afterstate):
                points -= tables.absence
            _find_features(tables.offsets, afterstate, features)
            worth = points + value(weights, features)
            if stuck or worth > best:
                best = worth
                stuck = False
                record.boards[move] = afterstate
                record.points[move] = points
        if stuck:
            return move
        _find_features(tables.offsets, record.boards[move], features)
        board = add_tile(tables, record.boards[move])
    return len(record.boards)


@compiled
def value(weights: Weights, features: Features) -> float:
    total = np.float32(0)
    for feature in range(len(features)):
        total += weights[features[feature]]
    return float(total)


@compiled
def add_tile(tables: Tables, board: int) -> int:
    empty = 0
    for cell in range(tables.cells):
        empty += _rank(board, cell) == 0
    skip = int(np.random.random() * empty)
    cell = -1
    while skip >= 0:
        cell += 1
        skip -= _rank(board, cell) == 0
    rank = 2 if np.random.random() < FOUR_CHANCE else 1
    return board | (rank << 4 * cell)


@compiled
def _is_cornered(tables: Tables, board: int) -> bool:
    """Whether the biggest tile is in any corner."""
    in_corner = 0
    for cell in tables.corners:
        in_corner = max(in_corner, _rank(board, cell))
    top = 0
    for cell in range(tables.cells):
        top = max(top, _rank(board, cell))
    return in_corner == top


@compiled
def _rank(board: int, cell: int) -> int:
    return (board >> 4 * cell) & 15


@compiled
def _slide(tables: Tables, board: int, direction: int) -> tuple[int, int]:
    bits = tables.line_bits[direction]
    lines = _move_cells(tables.views[direction], board)
    slid_lines = 0
    points = 0
    for start in range(0, 4 * tables.cells, bits):
        line = (lines >> start) & ((1 << bits) - 1)
        slid_lines |= tables.slid_lines[line] << start
        points += tables.points[line]
    return _move_cells(tables.unviews[direction], slid_lines), points


@compiled
def _move_cells(table: NDArray[np.int64], board: int) -> int:
    moved = 0
    for byte in range(BYTES):
        moved |= table[byte, (board >> 8 * byte) & 255]
    return moved


@compiled
def _find_features(offsets: Features, board: int, features: Features) -> None:
    for feature in range(len(features)):
        index = 0
        for byte in range(BYTES):
            index += offsets[byte, (board >> 8 * byte) & 255, feature]
        features[feature] = index
