"""The public functions on grids, and the one place where a grid from outside is checked.

Each takes any rows of numbers, such as the lists in JSON, and raises `BoardError` unless they are a grid.
Only programs get these errors, so they are not translated.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from reprlib import repr as short_repr
from typing import Any

from . import grid as trusted
from .errors import BoardError
from .grid import CACHED_LINES, Cell, Direction, Grid, Journey, Line, is_tile

Rows = Iterable[Iterable[int]]
"""A grid as tuples, lists or an array."""

_NOT_A_GRID = "A grid must be rows of numbers, all equally long."


def as_grid(rows: Any) -> Grid:
    """These rows as a `Grid`. Raises `BoardError` unless they are equally long and hold only tiles and 0."""
    if type(rows) is tuple:  # the usual case, which a search cannot afford to copy
        try:
            return _as_grid(rows)
        except TypeError:
            pass  # its rows may be lists
    try:
        return _as_grid(tuple(map(tuple, rows)))
    except TypeError:
        raise BoardError(_NOT_A_GRID) from None


def slide(grid: Rows, direction: Direction) -> tuple[Grid, int]:
    """The grid after a slide, before any new tile, and the points scored."""
    return trusted.slide(as_grid(grid), direction)


def journeys(grid: Rows, direction: Direction) -> list[Journey]:
    """Where every tile goes in a slide, so that a view can draw it without knowing the rules."""
    return trusted.journeys(as_grid(grid), direction)


def legal_moves(grid: Rows) -> list[Direction]:
    """The directions in which a slide changes the grid, in the order up, left, down, right."""
    return trusted.legal_moves(as_grid(grid))


def can_move(grid: Rows) -> bool:
    """Whether a slide in any direction changes the grid."""
    return trusted.can_move(as_grid(grid))


def top_tile(grid: Rows) -> int:
    """The largest tile, or 0 on an empty grid."""
    return trusted.top_tile(as_grid(grid))


def empty_cells(grid: Rows) -> list[Cell]:
    """The cells with no tile, in reading order. A new tile is equally likely on each."""
    return trusted.empty_cells(as_grid(grid))


def place(grid: Rows, cell: Cell, tile: int) -> Grid:
    """A copy of the grid with this tile in this cell. A tile of 0 empties the cell."""
    grid = as_grid(grid)
    try:
        row, column = cell
        if row < 0 or column < 0:  # Python would count these from the end
            raise IndexError
        return trusted.place(grid, cell, _as_tile(tile))
    except (IndexError, TypeError, ValueError):
        raise BoardError(f"{short_repr(tile)} cannot be placed at {short_repr(cell)} on this grid.") from None


def format_grid(grid: Rows) -> str:
    """The grid as text: a row to a line, with the columns aligned. This is a valid board file."""
    grid = as_grid(grid)
    width = len(str(trusted.top_tile(grid)))
    return "\n".join(" ".join(f"{tile:>{width}}" for tile in row) for row in grid)


@lru_cache(maxsize=64)  # a search asks several questions of each grid
def _as_grid(rows: tuple[tuple[Any, ...], ...]) -> Grid:
    if len(set(map(len, rows))) != 1 or not rows[0]:
        raise BoardError(_NOT_A_GRID)
    return tuple(map(_as_line, rows))


@lru_cache(maxsize=CACHED_LINES)
def _as_line(values: tuple[Any, ...]) -> Line:
    return tuple(map(_as_tile, values))


@lru_cache(maxsize=256)
def _as_tile(value: Any) -> int:
    """The tile or 0 that equals a value. It is always an `int`, so no 2.0 gets into the cached slides."""
    with suppress(OverflowError, TypeError, ValueError):
        number = int(value)
        if number == value and (number == 0 or is_tile(number)):
            return number
    raise BoardError(f"{short_repr(value)} is not a tile: use 0, 2, 4, 8, 16...")
