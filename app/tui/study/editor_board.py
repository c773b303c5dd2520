"""The editor's board, whose cells can be clicked and can show letters."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.reactive import reactive

from ...engine import Cell
from ..board.board import Board
from ..common.picture import Line, chars, paste, to_line
from ..theme.appearance import appearance_of


class EditorBoard(Board):
    letters: reactive[dict[str, Cell]] = reactive(dict)
    """The cells that can be picked by typing a letter."""

    _pressed: Cell | None = None

    @dataclass
    class Picked(Message):
        """The player has clicked a cell."""

        cell: Cell

    def draw_lines(self, width: int, height: int) -> list[Line]:
        if not (self.letters and self.state and self.painter):
            return super().draw_lines(width, height)
        palette = appearance_of(self).palette
        tiles = self.painter.tiles
        rows = [list(row) for row in self.painter.highlighted(self.state.grid, self.highlights)]
        for letter, cell in self.letters.items():
            label = chars(f" {letter} ", palette.accent, palette.page, "reverse")
            x, y = tiles.corner(cell)
            paste(rows, [label], x + (tiles.width - len(label)) // 2, y + tiles.height // 2)
        return list(map(to_line, rows))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self._cell_at(event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """A press and a release in one cell pick it, however far the mouse has slipped within it."""
        if self._pressed and self._pressed == self._cell_at(event):
            event.stop()  # or a slip would also be a drag, which makes a move
            self.post_message(self.Picked(self._pressed))

    def _cell_at(self, event: events.MouseEvent) -> Cell | None:
        return self.painter.cell_at(event.x, event.y) if self.painter else None
