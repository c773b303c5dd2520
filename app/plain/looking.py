"""The words that ask about the position, and change nothing: board, row, column, where and the like."""

import re

from ..coach.drafts import merged_tiles
from ..coach.home import cells_of
from ..engine import Direction, Grid, State
from ..game.strings import direction_name
from ..language import _, join_sentences
from .describing import (
    cell_fields,
    describe_column,
    describe_free_cells,
    describe_row,
    describe_rows,
    describe_tiles,
    format_list,
    top_cell,
)
from .narration import Narrator

_WHERE = re.compile(r"where\s*([1-9]\d{0,99})")
_ROW = re.compile(r"row\s*(\d{0,9})")
_COLUMN = re.compile(r"(?:col|column)\s*(\d{0,9})")


def look(line: str, state: State) -> str | None:
    """The answer, or None if the line asks nothing of this kind."""
    if line == "board":
        return Narrator().position(state)
    if line == "rows":
        return describe_rows(state.grid)
    if line == "score":
        return _score(state)
    if line == "moves":
        return join_sentences(*(_effect(state, direction) for direction in Direction))
    if asked := _WHERE.fullmatch(line):
        return _where(state.grid, int(asked[1]))
    if asked := _ROW.fullmatch(line):
        return _row(state.grid, int(asked[1] or 0))
    if asked := _COLUMN.fullmatch(line):
        return _column(state.grid, int(asked[1] or 0))
    return None


def _score(state: State) -> str:
    sentence = _("Score: {score}. Move {moves}. Biggest tile {tile} at row {row}, column {column}.")
    top = cell_fields(state.grid, top_cell(state.grid))
    standing = sentence.format(score=state.score, moves=state.moves, **top)
    return join_sentences(standing, describe_free_cells(state.grid))


def _effect(state: State, direction: Direction) -> str:
    name = direction_name(direction)
    made = merged_tiles(state.grid, direction)
    if made:
        return _("{direction} makes {tiles}.").format(direction=name, tiles=format_list(made))
    if direction in state.legal_moves:
        return _("{direction} only slides.").format(direction=name)
    return _("{direction} is blocked.").format(direction=name)


def _where(grid: Grid, tile: int) -> str:
    cells = cells_of(grid, tile)
    if not cells:
        return _("There is no {tile}.").format(tile=tile)
    return describe_tiles(grid, cells)


def _row(grid: Grid, number: int) -> str:
    if 1 <= number <= len(grid):
        return describe_row(grid, number)
    # Translators: "row" is the word to type, and stays English.
    return _("Type row and a number from 1 to {count}.").format(count=len(grid))


def _column(grid: Grid, number: int) -> str:
    if 1 <= number <= len(grid[0]):
        return describe_column(grid, number)
    # Translators: "column" is the word to type, and stays English.
    return _("Type column and a number from 1 to {count}.").format(count=len(grid[0]))
