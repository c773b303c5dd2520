"""Grids, and how their tiles slide. Each direction is reduced to sliding lines towards their start."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import compress
from typing import TypeVar

Cell = tuple[int, int]
"""A row and a column, each counted from 0 at the top left."""
Line = tuple[int, ...]
Grid = tuple[Line, ...]
"""Rows of tiles from the top, with 0 in each empty cell."""
T = TypeVar("T")


class Direction(StrEnum):
    """The way that the tiles slide. Each is also its name as text: `Direction("up")`."""

    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"


_DIRECTIONS = tuple(Direction)
_VERTICAL = frozenset({Direction.UP, Direction.DOWN})
_BACKWARDS = frozenset({Direction.DOWN, Direction.RIGHT})


@dataclass(frozen=True, slots=True)
class Journey:
    """Where one tile goes in a slide. Two tiles with the same end have merged."""

    tile: int
    start: Cell
    end: Cell


def slide(grid: Grid, direction: Direction) -> tuple[Grid, int]:
    """The grid after a slide, before any new tile, and the points scored."""
    lines, points, _ = zip(*map(_slide_line, _lines(grid, direction)), strict=True)
    return _rows(lines, direction), sum(points)


def journeys(grid: Grid, direction: Direction) -> list[Journey]:
    """Where every tile goes in a slide, so that a view can draw it without knowing the rules."""
    cells = [tuple((row, column) for column in range(len(grid[0]))) for row in range(len(grid))]
    return [
        Journey(line[start], places[start], places[end])
        for line, places in zip(_lines(grid, direction), _lines(cells, direction), strict=True)
        for start, end in _slide_line(line)[2]
    ]


def legal_moves(grid: Grid) -> list[Direction]:
    """The directions in which a slide changes the grid, in the order up, left, down, right."""
    left, right = map(any, zip(*map(_can_slide, grid), strict=True))
    up, down = map(any, zip(*map(_can_slide, zip(*grid, strict=True)), strict=True))
    return list(compress(_DIRECTIONS, (up, left, down, right)))


def can_move(grid: Grid) -> bool:
    """Whether a slide in any direction changes the grid."""
    if any(0 in row for row in grid):
        return any(map(any, grid))
    return any(slide(grid, direction)[0] != grid for direction in (Direction.LEFT, Direction.UP))


def top_tile(grid: Grid) -> int:
    """The largest tile, or 0 on an empty grid."""
    return max(map(max, grid))


def is_tile(number: int) -> bool:
    """Whether a number is a power of two, from 2."""
    return number >= 2 and number.bit_count() == 1


def empty_cells(grid: Grid) -> list[Cell]:
    """The cells with no tile, in reading order. A new tile is equally likely on each."""
    return [(row, column) for row, line in enumerate(grid) for column, tile in enumerate(line) if not tile]


def place(grid: Grid, cell: Cell, tile: int) -> Grid:
    """A copy of the grid with this tile in this cell. A tile of 0 empties the cell."""
    row, column = cell
    line = grid[row]
    return (*grid[:row], (*line[:column], tile, *line[column + 1 :]), *grid[row + 1 :])


def format_grid(grid: Grid) -> str:
    """The grid as text: a row to a line, with the columns aligned. This is a valid board file."""
    width = len(str(top_tile(grid)))
    return "\n".join(" ".join(f"{tile:>{width}}" for tile in row) for row in grid)


@lru_cache(maxsize=4096)
def _slide_line(line: Line) -> tuple[Line, int, tuple[tuple[int, int], ...]]:
    """The line slid towards its start, the points, and each tile's index before and after."""
    slid: list[int] = []
    steps = []
    points = 0
    mergeable = 0  # the last tile placed, unless it came from a merge
    for index, tile in enumerate(line):
        if not tile:
            continue
        if tile == mergeable:
            slid[-1] += tile
            points += slid[-1]
            mergeable = 0
        else:
            slid.append(tile)
            mergeable = tile
        steps.append((index, len(slid) - 1))
    return (*slid, *[0] * (len(line) - len(slid))), points, tuple(steps)


@lru_cache(maxsize=4096)
def _can_slide(line: Line) -> tuple[bool, bool]:
    """Whether the line can slide towards its start, and towards its end."""
    return _slide_line(line)[0] != line, _slide_line(line[::-1])[0] != line[::-1]


def _lines(rows: Sequence[tuple[T, ...]], direction: Direction) -> Sequence[tuple[T, ...]]:
    """The rows or the columns, each starting at the side moved towards."""
    lines = list(zip(*rows, strict=True)) if direction in _VERTICAL else rows
    return [line[::-1] for line in lines] if direction in _BACKWARDS else lines


def _rows(lines: Sequence[Line], direction: Direction) -> Grid:
    """The inverse of `_lines`."""
    if direction in _BACKWARDS:
        lines = [line[::-1] for line in lines]
    return tuple(zip(*lines, strict=True) if direction in _VERTICAL else lines)
