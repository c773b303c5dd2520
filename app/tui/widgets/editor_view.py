"""The board of the editor, whose cells can be clicked and can carry letters."""

from dataclasses import dataclass
from string import ascii_lowercase

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.widgets import Static

from ...engine import Cell
from ..render.geometry import Arrangement
from .coach_view import CoachView
from .game_view import place


class EditorView(CoachView):
    """A coach's view with a letter in each of some cells, by which to choose it."""

    letters: var[dict[str, Cell]] = var(dict, init=False)

    @dataclass
    class Picked(Message):
        """The player has clicked a cell."""

        cell: Cell

    def __init__(self) -> None:
        super().__init__()
        self._labels = {it: Static(it, classes="letter") for it in ascii_lowercase}
        self._pressed: Cell | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield from self._labels.values()

    def watch_arrangement(self, arrangement: Arrangement | None) -> None:
        super().watch_arrangement(arrangement)
        self.watch_letters()

    def watch_letters(self) -> None:
        for letter, label in self._labels.items():
            label.display = bool(letter in self.letters and self.arrangement)
            if label.display:
                x, y, width, height = self._region_of(self.letters[letter])
                place(label, Region(x + (width - 3) // 2, y + height // 2, 3, 1))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self._cell_at(event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """A press and a release in one cell pick it, however far the mouse has slipped within it."""
        if self._pressed and self._pressed == self._cell_at(event):
            self.cancel_drag()
            self.post_message(self.Picked(self._pressed))
        self._pressed = None

    def _cell_at(self, event: events.MouseEvent) -> Cell | None:
        rows, columns, _ = self.shape
        cells = ((row, column) for row in range(rows) for column in range(columns))
        return next((it for it in cells if self._region_of(it).contains(*event.screen_offset)), None)

    def _region_of(self, cell: Cell) -> Region:
        if not (found := self.arrangement):
            return Region()
        return Region.from_offset(
            found.board.offset + found.tiles.corner(cell), Size(found.tiles.width, found.tiles.height)
        )
