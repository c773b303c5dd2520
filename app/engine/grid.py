"""Grids, and how their tiles slide. Each direction is reduced to sliding lines towards their start.

These functions trust their grid to be tuples of tiles. `checked.py` has the public forms, which do not.
"""

# ruff: noqa: B905 - rows are equally long, and `strict=True` would slow every slide

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from reprlib import repr as short_repr
from typing import NamedTuple, TypeVar

Cell = tuple[int, int]
"""A row and a column, each counted from 0 at the top left."""
Line = tuple[int, ...]
Grid = tuple[Line, ...]
"""Rows of tiles from the top, with 0 in each empty cell."""
T = TypeVar("T")

CACHED_LINES = 4096


class Direction(StrEnum):
    """The way that the tiles slide. Each is also its name as text: `Direction("up")`."""

    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"


@dataclass(frozen=True, slots=True)
class Journey:
    """Where one tile goes in a slide. Two tiles with the same end have merged."""

    tile: int
    start: Cell
    end: Cell


class _Axis(NamedTuple):
    """Whether a slide is along the columns, and whether it is towards their end."""

    vertical: bool
    backwards: bool


_AXES = {
    Direction.UP: _Axis(vertical=True, backwards=False),
    Direction.LEFT: _Axis(vertical=False, backwards=False),
    Direction.DOWN: _Axis(vertical=True, backwards=True),
    Direction.RIGHT: _Axis(vertical=False, backwards=True),
}


def slide(grid: Grid, direction: Direction) -> tuple[Grid, int]:
    """The grid after a slide, before any new tile, and the points scored."""
    vertical, backwards = _axis(direction)
    slide_line = _slide_to_end if backwards else _slide_to_start
    if vertical:
        columns, points = zip(*map(slide_line, zip(*grid)))
        return tuple(zip(*columns)), sum(points)
    rows, points = zip(*map(slide_line, grid))
    return rows, sum(points)


def journeys(grid: Grid, direction: Direction) -> list[Journey]:
    """Where every tile goes in a slide."""
    columns = range(len(grid[0]))
    cells = [tuple((row, column) for column in columns) for row in range(len(grid))]
    found = []
    for line, places in zip(_lines(grid, direction), _lines(cells, direction)):
        for start, end in _steps(line):
            found.append(Journey(line[start], places[start], places[end]))
    return found


def legal_moves(grid: Grid) -> list[Direction]:
    """The directions in which a slide changes the grid, in the order up, left, down, right."""
    columns = tuple(zip(*grid))
    legal = []
    for direction, (vertical, backwards) in _AXES.items():
        slide_line = _slide_to_end if backwards else _slide_to_start
        for line in columns if vertical else grid:
            if slide_line(line)[0] != line:
                legal.append(direction)
                break
    return legal


def can_move(grid: Grid) -> bool:
    """Whether a slide in any direction changes the grid."""
    for row in grid:
        if 0 in row:
            return any(map(any, grid))  # any tile can then move, or make way for one that can
    return bool(legal_moves(grid))


def top_tile(grid: Grid) -> int:
    """The largest tile, or 0 on an empty grid."""
    return max(map(max, grid))


def is_tile(number: int) -> bool:
    """Whether a number is a power of two, from 2."""
    return number >= 2 and number.bit_count() == 1


def empty_grid(rows: int, columns: int) -> Grid:
    """A grid with no tile on it."""
    return ((0,) * columns,) * rows


def empty_cells(grid: Grid) -> list[Cell]:
    """The cells with no tile, in reading order."""
    return [(row, column) for row, line in enumerate(grid) for column, tile in enumerate(line) if not tile]


def place(grid: Grid, cell: Cell, tile: int) -> Grid:
    """A copy of the grid with this tile in this cell."""
    row, column = cell
    line = list(grid[row])
    line[column] = tile
    rows = list(grid)
    rows[row] = tuple(line)
    return tuple(rows)


@lru_cache(maxsize=CACHED_LINES)
def _slide_to_start(line: Line) -> tuple[Line, int]:
    """The line slid towards its start, and the points scored."""
    tiles: list[int] = []
    points = 0
    mergeable = 0  # the last tile placed, unless it came from a merge
    for tile in filter(None, line):
        if tile == mergeable:
            tiles[-1] += tile
            points += tiles[-1]
            mergeable = 0
        else:
            tiles.append(tile)
            mergeable = tile
    return tuple(tiles) + (0,) * (len(line) - len(tiles)), points


@lru_cache(maxsize=CACHED_LINES)
def _slide_to_end(line: Line) -> tuple[Line, int]:
    tiles, points = _slide_to_start(line[::-1])
    return tiles[::-1], points


def _steps(line: Line) -> Iterator[tuple[int, int]]:
    """Each tile's index before and after a slide towards the line's start."""
    after, _points = _slide_to_start(line)
    end = 0
    arrived = 0
    for start, tile in enumerate(line):
        if tile:
            yield start, end
            arrived += tile
            if arrived == after[end]:
                end += 1
                arrived = 0


def _axis(direction: Direction) -> _Axis:
    try:
        return _AXES[direction]
    except (KeyError, TypeError):
        raise ValueError(
            f"{short_repr(direction)} is not a direction: use up, left, down or right."
        ) from None


def _lines(rows: Sequence[tuple[T, ...]], direction: Direction) -> Iterable[tuple[T, ...]]:
    """The rows or the columns, each starting at the side moved towards."""
    vertical, backwards = _axis(direction)
    lines = zip(*rows) if vertical else rows
    if backwards:
        return [line[::-1] for line in lines]
    return lines
