"""One game of self-play on a packed board, compiled by numba."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from ..evaluators.layout import BYTES
from .tables import Tables

Features = NDArray[np.uint32]
Weights = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., Any])


class Record(NamedTuple):
    """For each move of a game: the board after the slide, that board's features, and the points scored."""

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
            afterstates, points = _slide(tables, board, direction)
            if afterstates == board:
                continue
            _find_features(tables.offsets, afterstates, features)
            worth = points + value(weights, features)
            if stuck or worth > best:
                best, stuck = worth, False
                record.boards[move], record.points[move] = afterstates, points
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
        empty += board >> 4 * cell & 15 == 0
    skip = int(np.random.random() * empty)
    cell = -1
    while skip >= 0:
        cell += 1
        skip -= board >> 4 * cell & 15 == 0
    return board | (2 if np.random.random() < tables.four_chance else 1) << 4 * cell


@compiled
def _slide(tables: Tables, board: int, direction: int) -> tuple[int, int]:
    bits = tables.line_bits[direction]
    lines = _move_cells(tables.views[direction], board)
    afterstates = points = 0
    for start in range(0, 4 * tables.cells, bits):
        line = lines >> start & (1 << bits) - 1
        afterstates |= tables.afterstates[line] << start
        points += tables.points[line]
    return _move_cells(tables.unviews[direction], afterstates), points


@compiled
def _move_cells(table: NDArray[np.int64], board: int) -> int:
    moved = 0
    for byte in range(BYTES):
        moved |= table[byte, board >> 8 * byte & 255]
    return moved


@compiled
def _find_features(offsets: Features, board: int, features: Features) -> None:
    for feature in range(len(features)):
        index = 0
        for byte in range(BYTES):
            index += offsets[byte, board >> 8 * byte & 255, feature]
        features[feature] = index
