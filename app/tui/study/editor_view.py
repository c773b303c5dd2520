"""The board of the editor, whose cells can be clicked and can carry letters."""

from dataclasses import dataclass
from itertools import product
from string import ascii_lowercase

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.widgets import Static

from ...engine import Cell
from ..board.layout import Layout
from ..board.view import BoardView, place

_LABEL_WIDTH = 3


class EditorView(BoardView):
    """A board's view with a letter in each of some cells, by which to choose it."""

    letters: var[dict[str, Cell]] = var(dict, init=False)

    @dataclass
    class Picked(Message):
        """The player has clicked a cell."""

        cell: Cell

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self._labels = {letter: Static(letter, classes="letter") for letter in ascii_lowercase}
        self._pressed: Cell | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield from self._labels.values()

    def watch_arrangement(self) -> None:
        self.watch_letters()

    def watch_letters(self) -> None:
        for letter, label in self._labels.items():
            label.display = letter in self.letters and self.arrangement is not None
            if label.display:
                x, y, width, height = self._region_of(self.letters[letter])
                place(label, Region(x + (width - _LABEL_WIDTH) // 2, y + height // 2, _LABEL_WIDTH, 1))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self._cell_at(event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """A press and a release in one cell pick it, however far the mouse has slipped within it."""
        if self._pressed and self._pressed == self._cell_at(event):
            self.cancel_drag()
            self.post_message(self.Picked(self._pressed))
        self._pressed = None

    def _cell_at(self, event: events.MouseEvent) -> Cell | None:
        if not self.scene:
            return None
        rules = self.scene.state.rules
        cells = product(range(rules.rows), range(rules.columns))
        return next((cell for cell in cells if self._region_of(cell).contains(*event.screen_offset)), None)

    def _region_of(self, cell: Cell) -> Region:
        if not self.arrangement:
            return Region()
        tiles = self.arrangement.tiles
        corner = self.arrangement.board.offset + tiles.corner(cell)
        return Region.from_offset(corner, Size(tiles.width, tiles.height))
