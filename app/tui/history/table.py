"""A table of games that holds only the rows in view, so that ten thousand open as fast as ten."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.message import Message
from textual.reactive import var
from textual.widgets import DataTable

from ...game import strings
from ...language import _
from ...storage import DamagedEntry, Entry, StorageError
from .listings import OPTIONAL, RIGHT_ALIGNED, GameRow, Listing

_PADDING = 2


class GameTable(DataTable[Text], can_focus=False):
    """Shows the part of `listing` that is around the chosen row."""

    listing = var(Listing(), init=False)
    entry: var[Entry | DamagedEntry | None] = var(None, init=False, always_update=True)
    """The chosen row's game."""

    class Opened(Message):
        """The row that was already chosen has been clicked."""

    def __init__(self) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")
        self.chosen = 0
        """The chosen row's number among all the rows."""
        self._top = 0
        self._in_view: Sequence[GameRow] = ()

    @property
    def page(self) -> int:
        """How many rows fit under the headings."""
        return max(1, self.size.height - 1)

    def watch_listing(self) -> None:
        self._in_view = ()
        self.step(0)

    def on_resize(self) -> None:
        self.watch_listing()

    def step(self, rows: int) -> None:
        """Choose the game so many rows further down, or else the next one beyond a blank row."""
        self.chosen = clamp(self.chosen + rows, 0, max(0, self.listing.length - 1))
        lowest_top = min(self.chosen, self.listing.length - self.page)
        top = max(0, self.chosen - self.page + 1, min(self._top, lowest_top))
        if top != self._top or not self._in_view:
            self._show_from(top)
        line = self.chosen - top
        if line >= len(self._in_view):  # another window has deleted games
            self.entry = None
        elif self._in_view[line].entry:
            self.move_cursor(row=line, scroll=False)
            self.entry = self._in_view[line].entry
        else:
            self.step(-1 if rows < 0 else 1)

    def on_click(self, event: events.Click) -> None:
        """Go by its place, as the row that DataTable would read from the screen may be one that has gone."""
        event.prevent_default()
        line = event.y - 1
        if self._top + line == self.chosen:
            self.post_message(self.Opened())
        elif 0 <= line < len(self._in_view):
            self.step(self._top + line - self.chosen)

    def on_mouse_scroll_down(self) -> None:
        self.step(1)

    def on_mouse_scroll_up(self) -> None:
        self.step(-1)

    def _show_from(self, top: int) -> None:
        self._top = top
        try:
            self._in_view = self.listing.read(top, self.page)
        except StorageError as error:
            self._in_view = ()
            self.notify(strings.cannot_read(str(error)), markup=False)
        widths = {heading: self._column_width(heading) for heading in self.listing.headings}
        for heading in OPTIONAL:
            if sum(widths.values()) + _PADDING * len(widths) > self.size.width:
                widths.pop(heading, None)
        self.clear(columns=True)
        for heading, width in widths.items():
            self.add_column(_cell(_(heading), heading), width=width)
        for row in self._in_view:
            self.add_row(*(_cell(row.cells.get(heading, ""), heading) for heading in widths))

    def _column_width(self, heading: str) -> int:
        texts = [_(heading), *(str(row.cells.get(heading, "")) for row in self._in_view)]
        return max(map(cell_len, texts))


def _cell(words: str | Content, heading: str) -> Text:
    """DataTable draws Rich's text and not Textual's, and would read a string as markup."""
    parts = [(text, style.rich_style) for text, style in Content.assemble(words).render(end="")]
    return Text.assemble(*parts, justify="right" if heading in RIGHT_ALIGNED else "left")
