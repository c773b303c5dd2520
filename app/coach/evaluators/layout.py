"""The shape of an n-tuple network: which cells it looks at together, and where their weights are kept."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

RANKS = 16  # a packed board has four bits to a cell
BYTES = 8  # and room for 16 cells

Integer = TypeVar("Integer", np.int32, np.int64)


@dataclass(frozen=True)
class Pattern:
    """Cells, numbered in reading order, with a weight for every way to fill them.

    Ranks from `symbols - 1` upwards count as one, which is what keeps a pattern of six cells small.
    """

    cells: tuple[int, ...]
    symbols: int

    @property
    def size(self) -> int:
        return int(self.symbols ** len(self.cells))


@dataclass(frozen=True)
class Layout:
    """A network's patterns. Each one, turned or mirrored, is a feature that adds one weight to the value."""

    rows: int
    columns: int
    patterns: tuple[Pattern, ...]

    @property
    def size(self) -> int:
        return sum(pattern.size for pattern in self.patterns)

    @property
    def top_rank(self) -> int:
        """The largest tile that some pattern can tell from all smaller ones."""
        return max(pattern.symbols for pattern in self.patterns) - 1

    @cached_property
    def symmetries(self) -> NDArray[np.intp]:
        """For each way to turn or mirror the board onto itself, where every cell goes."""
        board = np.arange(self.rows * self.columns).reshape(self.rows, self.columns)
        turned = [board, board.T] if self.rows == self.columns else [board]
        return np.array(
            [view[::down, ::across].ravel() for view in turned for down in (1, -1) for across in (1, -1)]
        )

    @cached_property
    def offsets(self) -> NDArray[np.int32]:
        """By byte of a packed board, its value and feature: terms that sum to the index of the weight."""
        features = []
        start = 0
        for pattern in self.patterns:
            symbol = np.minimum(np.arange(RANKS), pattern.symbols - 1)
            for symmetry in self.symmetries:
                feature = np.zeros((self.rows * self.columns, RANKS), np.int32)
                for digit, cell in enumerate(reversed(pattern.cells)):
                    feature[symmetry[cell]] = symbol * pattern.symbols**digit
                feature[0] += start
                features.append(feature)
            start += pattern.size
        return by_byte(np.stack(features, axis=-1))


def by_byte(by_cell: NDArray[Integer]) -> NDArray[Integer]:
    """From terms by cell and rank, their sums by byte and its value, which halves the look-ups."""
    padded = np.zeros((2 * BYTES, *by_cell.shape[1:]), by_cell.dtype)
    padded[: len(by_cell)] = by_cell
    high, low = np.divmod(np.arange(RANKS**2), RANKS)
    return np.ascontiguousarray(padded[0::2, low] + padded[1::2, high])
