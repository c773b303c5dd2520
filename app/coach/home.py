"""Where a player is building: their corner, and the line of large tiles along a wall from it."""

import math
from dataclasses import dataclass

from ..engine import Cell, Direction, Grid, top_tile
from .thresholds import LEAST_KEPT

OPPOSITE = {
    Direction.UP: Direction.DOWN,
    Direction.LEFT: Direction.RIGHT,
    Direction.DOWN: Direction.UP,
    Direction.RIGHT: Direction.LEFT,
}

CHOSEN_FROM = 32  # smaller tiles lie where they do by chance, and show no choice of the player's
SETTLED_FROM = 64  # a smaller biggest tile that is shut out of every corner shows none either
CLEAR_LEAD = 3  # a column is home if it holds this many times as much as the row,
LEAST_COLUMN = 48  # and at least this much, beside the corner's own tile


@dataclass(frozen=True)
class Home:
    """A line from the player's corner along a wall. It is called a row even where it is a column."""

    cells: tuple[Cell, ...]  # from the corner outwards
    wall: Direction  # the move that presses tiles against it
    inward: Direction  # the move along it, towards the corner
    beside: Cell  # the corner's other neighbour

    @property
    def corner(self) -> Cell:
        return self.cells[0]

    @property
    def away(self) -> Direction:
        """The move that pulls tiles off it, which is the last resort."""
        return OPPOSITE[self.wall]

    @property
    def is_column(self) -> bool:
        return self.wall in (Direction.LEFT, Direction.RIGHT)

    def tiles(self, grid: Grid) -> list[int]:
        return [grid[row][column] for row, column in self.cells]

    def is_full(self, grid: Grid) -> bool:
        return all(self.tiles(grid))

    def holds(self, grid: Grid) -> bool:
        """Whether the biggest tile is in this corner."""
        return tile_at(grid, self.corner) == top_tile(grid)


def home_of(grid: Grid) -> Home:
    """The row from the player's corner, as the lessons teach, unless they plainly build along the column."""
    row, column = lines_from(grid, home_corner(grid))
    in_row = sum(row.tiles(grid)[1:])
    in_column = sum(column.tiles(grid)[1:])
    return column if in_column >= max(CLEAR_LEAD * in_row, LEAST_COLUMN) else row


def home_is_clear(grid: Grid, home: Home) -> bool:
    """Whether this line holds at least as much as the other. If not, no reason relies on it."""
    return all(sum(home.tiles(grid)) >= sum(line.tiles(grid)) for line in lines_from(grid, home.corner))


def lines_from(grid: Grid, corner: Cell) -> tuple[Home, Home]:
    """The row and the column that meet in a corner."""
    row, column = corner
    vertical = Direction.DOWN if row else Direction.UP
    horizontal = Direction.RIGHT if column else Direction.LEFT
    across = tuple((row, abs(column - step)) for step in range(len(grid[0])))
    upright = tuple((abs(row - step), column) for step in range(len(grid)))
    return Home(across, vertical, horizontal, upright[1]), Home(upright, horizontal, vertical, across[1])


def home_corner(grid: Grid) -> Cell:
    """The corner that holds the biggest tile, or one that it can slide into, or else the nearest to it.

    Until the player has chosen one, it is the bottom left, as in the lessons.
    """
    top = top_tile(grid)
    holding = [corner for corner in corners(grid) if tile_at(grid, corner) == top]
    candidates = holding or [corner for corner in corners(grid) if _can_slide_into(grid, corner, top)]
    if top < (LEAST_KEPT if holding else CHOSEN_FROM if candidates else SETTLED_FROM):
        return corners(grid)[0]
    cell = cells_of(grid, top)[0]
    return min(candidates or corners(grid), key=lambda corner: math.dist(corner, cell))


def _can_slide_into(grid: Grid, corner: Cell, tile: int) -> bool:
    """Whether this tile is the nearest to the corner along either wall."""
    return any(next(filter(None, line.tiles(grid)), 0) == tile for line in lines_from(grid, corner))


def corners(grid: Grid) -> list[Cell]:
    bottom = len(grid) - 1
    right = len(grid[0]) - 1
    return [(bottom, 0), (bottom, right), (0, 0), (0, right)]


def cornered(grid: Grid) -> bool:
    """Whether the biggest tile is in any corner."""
    return top_tile(grid) in (grid[0][0], grid[0][-1], grid[-1][0], grid[-1][-1])


def tile_at(grid: Grid, cell: Cell) -> int:
    row, column = cell
    return grid[row][column]


def cells_of(grid: Grid, tile: int) -> tuple[Cell, ...]:
    """The cells that hold this tile, in reading order."""
    return tuple(
        (row, column) for row, line in enumerate(grid) for column, held in enumerate(line) if held == tile
    )


def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    row, column = cell
    around = [(row - 1, column), (row, column - 1), (row + 1, column), (row, column + 1)]
    return [(row, column) for row, column in around if 0 <= row < len(grid) and 0 <= column < len(grid[0])]
