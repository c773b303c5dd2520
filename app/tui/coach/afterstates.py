"""What moves would make of the board, as a paragraph of small boards."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size

from ...engine import Direction, Grid
from ..board.chips import mini_board
from ..board.painter import ARROWS
from ..common.fitting import first_that_fits
from ..common.paragraphs import Paragraph
from ..theme.appearance import Appearance
from .names import move_name

_GAP = 2  # columns between two boards
_TILE_SIZES = (Size(7, 3), Size(5, 1), Size(4, 1))  # from the largest


class Afterstate(NamedTuple):
    """A board after a slide, and before its new tile."""

    direction: Direction
    grid: Grid
    good: bool
    note: str = ""
    """A word to follow the move's name, such as "played"."""


@dataclass(frozen=True)
class Afterstates(Paragraph):
    """The boards stand side by side. In a panel too narrow for that, only the first is shown, if it fits."""

    boards: tuple[Afterstate, ...]
    stacks: bool = False
    """Whether a narrow panel shows them all, one under the other."""

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        rows = len(self.boards[0].grid)
        columns = len(self.boards[0].grid[0])
        for size in _TILE_SIZES:
            width = len(self.boards) * (columns * size.width + _GAP) - _GAP
            spare = 0 if size is _TILE_SIZES[-1] else _GAP  # larger tiles are for a panel with room to spare
            short_enough = size.height == 1 or rows * size.height <= room.height // 2
            if width + spare <= room.width and short_enough:
                drawn = [_draw(board, size, appearance) for board in self.boards]
                return [Content(" " * _GAP).join(parts) for parts in zip(*drawn, strict=True)]

        size = _TILE_SIZES[-1]
        if columns * size.width > room.width:
            return []
        boards = self.boards if self.stacks else self.boards[:1]
        return [line for board in boards for line in _draw(board, size, appearance)]


def _draw(board: Afterstate, tile: Size, appearance: Appearance) -> list[Content]:
    width = len(board.grid[0]) * tile.width
    name = Content.styled(move_name(board.direction), "bold $good" if board.good else "bold $danger")
    mark = Content.styled(" ✓" if board.good else " ✗", "$good" if board.good else "$danger")
    captions = [name + Content.styled(f" {board.note}", "$muted")] if board.note else []
    caption = first_that_fits([*captions, name + mark, ARROWS[board.direction] + mark], width)
    return [caption.truncate(width, pad=True), *mini_board(board.grid, tile.width, appearance, tile.height)]
