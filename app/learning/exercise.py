"""A lesson's board: its goal, and the rules by which it is passed or failed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, reduce

from ..coach.home import cells_of
from ..engine import Cell, Direction, Grid, Mode, Rules, State, legal_moves, slide, top_tile
from ..language import _

RULES = Rules(Mode.TWOS, 4, 4)
"""Only 2s appear, which keeps the boards easy to foresee."""


class Status(Enum):
    """How an exercise stands. The last three are ways to fail it."""

    PLAYING = auto()
    PASSED = auto()
    LOST_CORNER = auto()
    STUCK = auto()  # no move is left that keeps the corner
    OUT_OF_MOVES = auto()


@dataclass(frozen=True)
class AnyCell:
    """The goal of making a tile, anywhere."""

    tile: int

    def is_reached(self, grid: Grid) -> bool:
        return top_tile(grid) >= self.tile

    def cells(self, grid: Grid) -> tuple[Cell, ...]:
        return cells_of(grid, self.tile)

    def describe(self) -> str:
        return _("Goal: make {tile}.").format(tile=self.tile)


@dataclass(frozen=True)
class BottomRow:
    """The goal of a bottom row that begins with these tiles."""

    tiles: tuple[int, ...]

    def is_reached(self, grid: Grid) -> bool:
        return grid[-1][: len(self.tiles)] == self.tiles

    def cells(self, grid: Grid) -> tuple[Cell, ...]:
        return tuple((len(grid) - 1, column) for column in range(len(self.tiles)))

    def describe(self) -> str:
        if len(self.tiles) == 1:
            return _("Goal: {tile} in the bottom left corner.").format(tile=self.tiles[0])
        tiles = " ".join(str(tile) for tile in self.tiles)
        return _("Goal: {tiles} along the bottom, from the left.").format(tiles=tiles)


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """A board, and a goal to reach from it in a few moves."""

    task: str
    """What to think about. Like `moral`, it is marked with `N_` and translated when shown."""
    board: str
    """Rows from the top, apart by slashes, with a dot for an empty cell."""
    seed: int
    """It deals the new tiles, so the same moves always lead to the same board."""
    goal: AnyCell | BottomRow
    moves: int
    """How many are allowed."""
    moral: str
    """What the solved board shows."""

    @cached_property
    def start(self) -> State:
        rows = self.board.replace(".", "0").split("/")
        grid = tuple(tuple(int(tile) for tile in row.split()) for row in rows)
        return State.start(RULES, self.seed, grid)

    def state_after(self, moves: Sequence[Direction]) -> State:
        return reduce(State.move, moves, self.start)

    def status_after(self, before: State, after: State) -> Status:
        """How the exercise stands after a move. A biggest tile that is in the corner has to stay there."""
        if self.goal.is_reached(after.grid):
            return Status.PASSED
        corner_matters = isinstance(self.goal, BottomRow)
        if corner_matters and holds_corner(before.grid) and not holds_corner(after.grid):
            return Status.LOST_CORNER
        if after.moves >= self.moves:
            return Status.OUT_OF_MOVES
        if corner_matters and is_stuck(after.grid):
            return Status.STUCK
        return Status.PLAYING


def holds_corner(grid: Grid) -> bool:
    """Every lesson builds in the bottom left corner, along the bottom row."""
    return grid[-1][0] == top_tile(grid)


def is_stuck(grid: Grid) -> bool:
    """Whether no move is left, or every move would pull the biggest tile out of its corner."""
    moves = legal_moves(grid)
    if not holds_corner(grid):
        return not moves
    return not any(holds_corner(slide(grid, move)[0]) for move in moves)
