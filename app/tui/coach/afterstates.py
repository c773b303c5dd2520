"""Small boards that show what some moves would do."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import ItemGrid, VerticalGroup
from textual.reactive import reactive

from ...engine import Direction, Grid
from ..board.small_board import SmallBoard
from ..board.tile_size import MIN_TILE_WIDTH
from ..common.text import Prose, bad, good, muted
from .names import move_name


class Afterstate(NamedTuple):
    """A board after a move, and before its new tile."""

    direction: Direction
    grid: Grid
    good: bool
    note: str = ""
    """A word to follow the move's name, such as "played". Without one, a tick or a cross does."""


class Afterstates(VerticalGroup):
    """Shows `boards` side by side or, in a narrow panel, one under the other. With none, it takes no room."""

    DEFAULT_CSS = """
    Afterstates {
        ItemGrid {
            grid-gutter: 0 1;
        }

        SmallBoard {
            width: auto;
            height: auto;
        }
    }
    """

    boards: reactive[tuple[Afterstate, ...]] = reactive((), recompose=True)

    def watch_boards(self, boards: tuple[Afterstate, ...]) -> None:
        self.display = bool(boards)

    def compose(self) -> ComposeResult:
        if self.boards:
            with ItemGrid(min_column_width=MIN_TILE_WIDTH * len(self.boards[0].grid[0])):
                yield from map(_captioned, self.boards)


def _captioned(board: Afterstate) -> VerticalGroup:
    name = move_name(board.direction)
    if board.good:
        caption = good(name) + " " + (muted(board.note) or good("✓"))
    else:
        caption = bad(name) + " " + (muted(board.note) or bad("✗"))
    return VerticalGroup(Prose(caption), SmallBoard(board.grid))
