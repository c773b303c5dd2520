"""A position that is being edited."""

from __future__ import annotations

from dataclasses import dataclass, replace

from textual.geometry import clamp

from ...engine import Cell, Direction, State, empty_cells, place, slide, top_tile
from ...engine.grid import empty_grid
from ...engine.rules import MAX_SIDE, MIN_SIDE
from ...game import Setup

_STEPS = {Direction.UP: (-1, 0), Direction.LEFT: (0, -1), Direction.DOWN: (1, 0), Direction.RIGHT: (0, 1)}
_TYPED_TILES = [2**power for power in range(1, 21)]


@dataclass(frozen=True)
class Draft:
    """A position and a cursor. Each edit gives a new draft, so taking one back is keeping the old."""

    state: State
    cursor: Cell = (0, 0)
    typed: str = ""
    """The digits typed so far into the cursor's cell."""
    editing: bool = False
    """Whether the arrows pick a cell, and make no move."""
    awaits_tile: bool = False
    """Whether a move has been made, and its new tile has yet to be put in."""

    @classmethod
    def of(cls, setup: Setup, *, editing: bool = False) -> Draft:
        """A board without tiles can only be edited."""
        rules = setup.rules
        grid = setup.board or empty_grid(rules.rows, rules.columns)
        return cls(State(rules, grid, 0, setup.score), editing=editing or not top_tile(grid))

    @property
    def is_complete(self) -> bool:
        """Whether there is a position whose moves can be compared."""
        return top_tile(self.state.grid) > 0 and not self.awaits_tile

    @property
    def tile(self) -> int:
        row, column = self.cursor
        return self.state.grid[row][column]

    def at(self, cell: Cell) -> Draft:
        return replace(self, cursor=cell, typed="")

    def with_editing(self, editing: bool) -> Draft:
        return replace(self, editing=editing, typed="")

    def stepped(self, direction: Direction) -> Draft:
        """With the cursor on the next cell. It goes round the edges."""
        row, column = self.cursor
        down, across = _STEPS[direction]
        rules = self.state.rules
        return self.at(((row + down) % rules.rows, (column + across) % rules.columns))

    def with_tile(self, tile: int, typed: str = "") -> Draft:
        """With this tile at the cursor. That begins editing, unless it is the new tile after a move."""
        state = replace(self.state, grid=place(self.state.grid, self.cursor, tile))
        is_new_tile = tile != 0 and self.tile == 0
        editing = self.editing or not state.moves or not top_tile(state.grid)
        return Draft(state, self.cursor, typed, editing, self.awaits_tile and not is_new_tile)

    def with_digit(self, digit: str) -> Draft | None:
        """With the smallest tile that begins with what is typed: 1 gives 16, and 12 gives 128.

        A digit that cannot follow the others begins a new number. None if no tile begins with it.
        """
        for typed in (self.typed + digit, digit):
            for tile in _TYPED_TILES:
                if str(tile).startswith(typed):
                    return self.with_tile(tile, typed)
        return self.with_tile(0) if digit == "0" else None

    def doubled(self) -> Draft:
        return self.with_tile(clamp(2 * self.tile, 2, max(self.tile, _TYPED_TILES[-1])))

    def halved(self) -> Draft:
        return self.with_tile(self.tile // 2 if self.tile > 2 else 0)

    def moved(self, direction: Direction) -> Draft | None:
        """After the slide alone, with the cursor on an empty cell. None if nothing moves that way."""
        state = self.state
        grid, points = slide(state.grid, direction)
        if grid == state.grid:
            return None
        after = replace(state, grid=grid, score=state.score + points, moves=state.moves + 1)
        return Draft(after, empty_cells(grid)[0], awaits_tile=True)

    def emptied(self, growth: int = 0) -> Draft:
        """An empty board, with so many more cells on each side."""
        rules = self.state.rules
        rows = clamp(rules.rows + growth, MIN_SIDE, MAX_SIDE)
        columns = clamp(rules.columns + growth, MIN_SIDE, MAX_SIDE)
        return Draft.of(Setup(replace(rules, rows=rows, columns=columns)))
