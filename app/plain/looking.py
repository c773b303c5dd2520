"""The words that ask about the position, and change nothing: board, row, column, where and the like."""

import re

from ..coach.home import cells_of
from ..engine import Direction, State
from .narration import Boards, free_cells, line_of, listed, merges, rows_of, tile_at, top_cell

_WHERE = re.compile(r"where\s*([1-9]\d{0,99})")
_LINE = re.compile(r"(row|col|column)\s*(\d{0,9})")

_NO_SUCH_TILE = "There is no {tile}."
_NO_SUCH_LINE = "Type {kind} and a number from 1 to {count}."
_SCORE = "Score: {score}. Move {moves}. Top tile {tile_at}. {free}"
_MAKES = "{direction} makes {tiles}."
_SLIDES = "{direction} only slides."
_BLOCKED = "{direction} is blocked."


def look(line: str, state: State) -> str | None:
    """The answer, or None if the line asks nothing of this kind."""
    grid = state.grid
    if line == "board":
        return Boards().position(state)
    if line == "rows":
        return rows_of(grid)
    if asked := _WHERE.fullmatch(line):
        found = " ".join(f"{tile_at(grid, cell)}." for cell in cells_of(grid, int(asked[1])))
        return found or _NO_SUCH_TILE.format(tile=asked[1])
    if line == "score":
        top = tile_at(grid, top_cell(grid))
        return _SCORE.format(score=state.score, moves=state.moves, tile_at=top, free=free_cells(grid))
    if line == "moves":
        return " ".join(_effect(state, direction) for direction in Direction)
    if asked := _LINE.fullmatch(line):
        kind, lines = ("row", grid) if asked[1] == "row" else ("column", tuple(zip(*grid, strict=True)))
        number = int(asked[2] or 0)
        if 1 <= number <= len(lines):
            return line_of(kind.title(), number, lines[number - 1])
        return _NO_SUCH_LINE.format(kind=kind, count=len(lines))
    return None


def _effect(state: State, direction: Direction) -> str:
    if made := merges(state.grid, direction):
        return _MAKES.format(direction=direction.title(), tiles=listed(made))
    return (_SLIDES if direction in state.legal_moves else _BLOCKED).format(direction=direction.title())
