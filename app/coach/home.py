"""Where a player is building: their corner, and the line of large tiles along a wall from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from ..engine import Cell, Direction, Grid, Rules, State, top_tile
from .thresholds import CORNER_TILE

_OPPOSITE = {
    Direction.UP: Direction.DOWN,
    Direction.LEFT: Direction.RIGHT,
    Direction.DOWN: Direction.UP,
    Direction.RIGHT: Direction.LEFT,
}


@dataclass(frozen=True)
class Home:
    """The home row. It is a column, for a player who builds along a side wall."""

    cells: tuple[Cell, ...]  # from the corner outwards
    wall: Direction  # the move that presses tiles against it
    inward: Direction  # the move along it, towards the corner

    @property
    def corner(self) -> Cell:
        return self.cells[0]

    @property
    def outward(self) -> Direction:
        """The move along it, away from the corner."""
        return _OPPOSITE[self.inward]

    def tiles(self, grid: Grid) -> list[int]:
        return [grid[row][column] for row, column in self.cells]

    def holds(self, grid: Grid) -> bool:
        """Whether the top tile is in this corner."""
        return tile_at(grid, self.corner) == top_tile(grid)


def home_of(grid: Grid) -> Home:
    """Of the row and the column that meet in the player's corner, the one that holds more."""
    row, column = home_corner(grid)
    vertical = Direction.DOWN if row else Direction.UP
    horizontal = Direction.RIGHT if column else Direction.LEFT
    across = tuple((row, abs(column - step)) for step in range(len(grid[0])))
    upright = tuple((abs(row - step), column) for step in range(len(grid)))
    homes = Home(across, vertical, horizontal), Home(upright, horizontal, vertical)
    return max(homes, key=lambda home: sum(home.tiles(grid)))


def home_corner(grid: Grid) -> Cell:
    """The corner that holds the top tile, or one that it can slide into, or the nearest to large tiles."""
    by_row, by_column = list(map(sum, grid)), list(map(sum, zip(*grid, strict=True)))
    top = top_tile(grid)

    def remoteness(corner: Cell) -> tuple[bool, bool, int]:
        row, column = corner
        walls = grid[row][:: -1 if column else 1], [line[column] for line in grid][:: -1 if row else 1]
        nearest = [next(filter(None, wall), 0) for wall in walls]
        distance = sum(
            total * abs(place - end)
            for totals, end in ((by_row, row), (by_column, column))
            for place, total in enumerate(totals)
        )
        return tile_at(grid, corner) < top, top not in nearest, distance

    return min(corners(grid), key=remoteness)


def corners(grid: Grid) -> list[Cell]:
    return [(row, column) for row in (len(grid) - 1, 0) for column in (0, len(grid[0]) - 1)]


def corner_name(grid: Grid, cell: Cell) -> str:
    """A name such as `top left`, or nothing if the cell is no corner."""
    end = {0: "top", len(grid) - 1: "bottom"}.get(cell[0])
    side = {0: "left", len(grid[0]) - 1: "right"}.get(cell[1])
    return f"{end} {side}" if end and side else ""


def cornered(grid: Grid) -> bool:
    """Whether the top tile is in any corner."""
    return top_tile(grid) in (grid[0][0], grid[0][-1], grid[-1][0], grid[-1][-1])


def corner_tile(rules: Rules) -> int:
    """The top tile from which the corner matters. It is lower on a small board, and in a short game."""
    return min(CORNER_TILE, 2 << rules.rows * rules.columns // 2, max(4, rules.target // 8))


def corner_kept(start: State, moves: Iterable[Direction]) -> float | None:
    """The share of a game's positions with the top tile in a corner; None if it never came to matter."""
    grids = (state.grid for state in accumulate(moves, lambda state, move: state.move(move), initial=start))
    return share_cornered(((top_tile(grid), cornered(grid)) for grid in grids), start.rules)


def share_cornered(positions: Iterable[tuple[int, bool]], rules: Rules) -> float | None:
    """The same share, from each position's top tile and whether it is in a corner."""
    least = corner_tile(rules)
    counted = [held for top, held in positions if top >= least]
    return sum(counted) / len(counted) if counted else None


def tile_at(grid: Grid, cell: Cell) -> int:
    return grid[cell[0]][cell[1]]


def cells_of(grid: Grid, tile: int) -> tuple[Cell, ...]:
    return tuple(
        (row, column) for row, line in enumerate(grid) for column, held in enumerate(line) if held == tile
    )


def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    row, column = cell
    around = (row - 1, column), (row, column - 1), (row + 1, column), (row, column + 1)
    return [(row, column) for row, column in around if 0 <= row < len(grid) and 0 <= column < len(grid[0])]
