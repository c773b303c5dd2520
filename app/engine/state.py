"""A game between two moves."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from .checked import Rows
from .errors import RulesError
from .grid import (
    Cell,
    Direction,
    Grid,
    can_move,
    empty_cells,
    empty_grid,
    legal_moves,
    place,
    slide,
    top_tile,
)
from .rng import SEEDS, draw
from .rules import Mode, Rules, as_whole_number


class NewTile(NamedTuple):
    """The tile that appears after a slide, and where."""

    cell: Cell
    tile: int


Step = tuple[Direction, NewTile]
"""A move, and the new tile that followed it."""
Listed = tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class State:
    """A game between two moves. `start` gives the first state, and `move` each next one.

    The generator is part of the state, so a move that is undone and repeated gets the same new tile.
    """

    rules: Rules
    grid: Grid
    rng: int
    """The random generator's state. It decides the coming tiles, so a fair bot does not look ahead by it."""
    score: int = 0
    moves: int = 0
    """How many moves have been made."""
    newest: Cell | None = None
    """Where the last move's new tile appeared."""
    listed: Listed = field(default=(), compare=False, repr=False)
    """The moves of a game from another program, from the first, each with the tile that it was dealt.

    These tiles appear for as long as play follows these moves. After that the generator deals.
    """

    @classmethod
    def start(cls, rules: Rules, seed: int, board: Rows | None = None, score: int = 0) -> State:
        """The first position: `board` if it has any tile, and otherwise the mode's own start.

        Raises `BoardError` for a board that is not rows of tiles, and `RulesError` for any other fault.
        """
        if not isinstance(rules, Rules):
            raise RulesError("rules must be a Rules, such as Rules(Mode.CLASSIC, 4, 4).")
        rng = as_whole_number(seed, "seed") % SEEDS
        score = as_whole_number(score, "score")
        if score < 0:
            raise RulesError("The start score must be 0 or more.")
        grid = empty_grid(rules.rows, rules.columns) if board is None else rules.checked_grid(board)
        if not top_tile(grid):
            grid, rng = _add_start_tiles(rules, grid, rng)
        return cls(rules, grid, rng, score)

    def move(self, direction: Direction) -> State:
        """The state after a move, or this very state if nothing moves that way.

        Raises `ValueError` for anything but a direction, and `RulesError` if the move's listed tile has no
        empty cell to go to.
        """
        afterstate, points = slide(self.grid, direction)
        if afterstate == self.grid:
            return self
        listed = self.listed
        if self.moves < len(listed) and listed[self.moves][0] == direction:
            cell, tile = listed[self.moves][1]
            grid = _add_listed_tile(afterstate, cell, tile)
            rng = self.rng
        else:
            listed = listed[: self.moves]
            grid, rng, cell = _add_tile(self.rules, afterstate, self.rng)
        return State(self.rules, grid, rng, self.score + points, self.moves + 1, cell, listed)

    @property
    def legal_moves(self) -> list[Direction]:
        """The directions in which something moves. There are none once the game is lost."""
        return legal_moves(self.grid)

    @property
    def won(self) -> bool:
        """Whether a tile has reached the winning number. Play may go on."""
        return top_tile(self.grid) >= self.rules.target

    @property
    def lost(self) -> bool:
        """Whether no move changes the board. A game can be both won and lost."""
        return not can_move(self.grid)


def _add_start_tiles(rules: Rules, grid: Grid, rng: int) -> tuple[Grid, int]:
    if rules.mode is Mode.CORNER:
        return place(grid, (rules.rows - 1, rules.columns - 1), 2), rng
    grid, rng, _cell = _add_tile(rules, grid, rng)
    if rules.mode is Mode.CLASSIC:
        grid, rng, _cell = _add_tile(rules, grid, rng)
    return grid, rng


def _add_listed_tile(grid: Grid, cell: Cell, tile: int) -> Grid:
    if cell not in empty_cells(grid):
        row, column = cell
        raise RulesError(f"its new tile's cell, row {row + 1}, column {column + 1}, is not empty")
    return place(grid, cell, tile)


def _add_tile(rules: Rules, grid: Grid, rng: int) -> tuple[Grid, int, Cell]:
    """Deal a random tile. Every stored game depends on exactly this use of the generator: never change it."""
    number, rng = draw(rng)
    where, which = divmod(number, 10)
    cells = empty_cells(grid)
    cell = cells[where % len(cells)]
    tile = 4 if which < rules.fours_in_ten else 2
    return place(grid, cell, tile), rng, cell
