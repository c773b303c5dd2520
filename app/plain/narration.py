"""The two ways of telling what happens: by printing the board, or in one line for a listener."""

from ..coach.drafts import merged_tiles
from ..coach.home import corners
from ..engine import Cell, Direction, Grid, State, empty_cells, format_grid, top_tile
from ..game.strings import direction_name, rules_name
from ..language import _, join_sentences, with_full_stop
from .describing import (
    cell_fields,
    describe_free_cells,
    describe_rows,
    describe_tiles,
    direction_word,
    filled_cells,
    format_list,
    top_cell,
)

_FEW_TILES = 4  # up to so many are easier to hear one by one than in rows
_FEW_FREE_CELLS = 3
_FEW_DIRECTIONS = 2
_SMALLEST_CORNER_TILE = 32  # smaller tiles wander in and out of corners all the time


class Narrator:
    """Turns a game's positions and changes into text, by printing the whole board after every change."""

    def grid(self, grid: Grid) -> str:
        """A board alone."""
        return format_grid(grid)

    def position(self, state: State) -> str:
        """A game as it opens."""
        score = _("Score: {score}").format(score=state.score)
        return f"{format_grid(state.grid)}\n{score}\n"

    def move(self, before: State, direction: Direction, after: State) -> str:
        """A move that was made."""
        return self.position(after)

    def undo(self, direction: Direction, state: State) -> str:
        """A move that was taken back, which leaves this state."""
        return self.position(state)


class BriefNarrator(Narrator):
    """Says only what changed, and what a player who sees the board would notice at a glance."""

    def grid(self, grid: Grid) -> str:
        cells = filled_cells(grid)
        if 0 < len(cells) <= _FEW_TILES:
            return describe_tiles(grid, cells)
        return describe_rows(grid)

    def position(self, state: State) -> str:
        rules = rules_name(state.rules, times="x")
        return f"{with_full_stop(rules)}\n{self.grid(state.grid)}\n{_describe_score(state)}"

    def move(self, before: State, direction: Direction, after: State) -> str:
        sentences = [with_full_stop(direction_name(direction))]
        made = merged_tiles(before.grid, direction)
        if made:
            sentences.append(_("Made {tiles}.").format(tiles=format_list(made)))
        if after.newest:
            fields = cell_fields(after.grid, after.newest)
            sentences.append(_("New {tile} at row {row}, column {column}.").format(**fields))
        sentences.append(_describe_score(after))
        if _corner_changed(before.grid, after.grid):
            sentences.append(_describe_corner(before.grid, after.grid))
        sentences += _describe_crowding(before.grid, after)
        return join_sentences(*sentences)

    def undo(self, direction: Direction, state: State) -> str:
        undid = _("Undid {direction}.").format(direction=direction_word(direction))
        return join_sentences(undid, _describe_score(state))


def choose_narrator(brief: bool) -> Narrator:
    return BriefNarrator() if brief else Narrator()


def _describe_score(state: State) -> str:
    return _("Score {score}.").format(score=state.score)


def _top_corner(grid: Grid) -> Cell | None:
    """The corner that holds the biggest tile, if one does."""
    cell = top_cell(grid)
    return cell if cell in corners(grid) else None


def _corner_changed(before: Grid, after: Grid) -> bool:
    return top_tile(after) >= _SMALLEST_CORNER_TILE and _top_corner(before) != _top_corner(after)


def _describe_corner(before: Grid, after: Grid) -> str:
    match _top_corner(after):
        case None if top_tile(after) == top_tile(before):
            sentence = _("Your {tile} left its corner, for row {row}, column {column}.")
        case None:
            sentence = _("Your new {tile} is in no corner, at row {row}, column {column}.")
        case (0, 0):
            sentence = _("Your {tile} is in the top left corner.")
        case (0, _):
            sentence = _("Your {tile} is in the top right corner.")
        case (_, 0):
            sentence = _("Your {tile} is in the bottom left corner.")
        case _:
            sentence = _("Your {tile} is in the bottom right corner.")
    return sentence.format(**cell_fields(after, top_cell(after)))


def _describe_crowding(before: Grid, after: State) -> list[str]:
    legal = after.legal_moves
    free = len(empty_cells(after.grid))
    if not legal or free > _FEW_FREE_CELLS:
        return []
    sentences = []
    if free < len(empty_cells(before)):
        sentences.append(describe_free_cells(after.grid))
    if len(legal) <= _FEW_DIRECTIONS:
        directions = format_list(map(direction_word, legal))
        sentences.append(_("Only {directions} can move.").format(directions=directions))
    return sentences
