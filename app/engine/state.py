"""A game between two moves."""

from __future__ import annotations

from dataclasses import dataclass

from .grid import Cell, Direction, Grid, can_move, empty_cells, place, slide, top_tile
from .rng import SEEDS, draw
from .rules import Mode, Rules, RulesError


@dataclass(frozen=True, slots=True)
class State:
    """The generator is part of the state, so a move that is undone and repeated gets the same new tile."""

    rules: Rules
    grid: Grid
    rng: int
    score: int = 0
    moves: int = 0
    newest: Cell | None = None

    @classmethod
    def start(cls, rules: Rules, seed: int, board: Grid | None = None) -> State:
        """The first position: `board` if it has any tile, and otherwise the mode's own start."""
        rng = seed % SEEDS
        grid = board or ((0,) * rules.columns,) * rules.rows
        if len(grid) != rules.rows or any(len(row) != rules.columns for row in grid):
            raise RulesError(f"The start board is not {rules.rows}x{rules.columns}.")
        if top_tile(grid):
            return cls(rules, grid, rng)
        if rules.mode is Mode.CORNER:
            return cls(rules, place(grid, (rules.rows - 1, rules.columns - 1), 2), rng)
        for _ in range(2 if rules.mode is Mode.CLASSIC else 1):
            grid, rng, _cell = _add_tile(rules, grid, rng)
        return cls(rules, grid, rng)

    def move(self, direction: Direction) -> State:
        """The state after a move, or this very state if nothing moves that way."""
        slid, points = slide(self.grid, direction)
        if slid == self.grid:
            return self
        grid, rng, newest = _add_tile(self.rules, slid, self.rng)
        return State(self.rules, grid, rng, self.score + points, self.moves + 1, newest)

    @property
    def won(self) -> bool:
        return top_tile(self.grid) >= self.rules.target

    @property
    def lost(self) -> bool:
        """No move changes the board. A game can be both won and lost."""
        return not can_move(self.grid)


def _add_tile(rules: Rules, grid: Grid, rng: int) -> tuple[Grid, int, Cell]:
    """Every stored game depends on exactly this use of the generator: it must never change."""
    number, rng = draw(rng)
    where, which = divmod(number, 10)
    cells = empty_cells(grid)
    cell = cells[where % len(cells)]
    return place(grid, cell, 4 if which < rules.fours_in_ten else 2), rng, cell
