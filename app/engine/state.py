"""A game between two moves."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from .grid import Cell, Direction, Grid, can_move, empty_cells, legal_moves, place, slide, top_tile
from .rng import SEEDS, draw
from .rules import Mode, Rules, RulesError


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
    def start(cls, rules: Rules, seed: int, board: Grid | None = None, score: int = 0) -> State:
        """The first position: `board` if it has any tile, and otherwise the mode's own start."""
        rng = seed % SEEDS
        grid = board or ((0,) * rules.columns,) * rules.rows
        if len(grid) != rules.rows or any(len(row) != rules.columns for row in grid):
            raise RulesError(f"The start board is not {rules.rows}x{rules.columns}.")
        if score < 0:
            raise RulesError("The start score must be 0 or more.")
        if top_tile(grid):
            return cls(rules, grid, rng, score)
        if rules.mode is Mode.CORNER:
            return cls(rules, place(grid, (rules.rows - 1, rules.columns - 1), 2), rng, score)
        for _ in range(2 if rules.mode is Mode.CLASSIC else 1):
            grid, rng, _cell = _add_tile(rules, grid, rng)
        return cls(rules, grid, rng, score)

    def move(self, direction: Direction) -> State:
        """The state after a move, or this very state if nothing moves that way.

        Raises `RulesError` if the move's listed tile has no empty cell to go to.
        """
        slid, points = slide(self.grid, direction)
        if slid == self.grid:
            return self
        listed, score, number = self.listed, self.score + points, self.moves + 1
        if number <= len(listed):
            listed_direction, (cell, tile) = listed[self.moves]
            if direction == listed_direction:
                if cell not in empty_cells(slid):
                    raise RulesError(
                        f"its new tile's cell, row {cell[0] + 1}, column {cell[1] + 1}, is not empty"
                    )
                return State(self.rules, place(slid, cell, tile), self.rng, score, number, cell, listed)
            listed = listed[: self.moves]
        grid, rng, cell = _add_tile(self.rules, slid, self.rng)
        return State(self.rules, grid, rng, score, number, cell, listed)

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


def _add_tile(rules: Rules, grid: Grid, rng: int) -> tuple[Grid, int, Cell]:
    """Deal a random tile. Every stored game depends on exactly this use of the generator: never change it."""
    number, rng = draw(rng)
    where, which = divmod(number, 10)
    cells = empty_cells(grid)
    cell = cells[where % len(cells)]
    return place(grid, cell, 4 if which < rules.fours_in_ten else 2), rng, cell
