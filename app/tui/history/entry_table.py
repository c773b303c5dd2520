"""A table of games that holds only the rows in view, so that ten thousand open as fast as ten."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import DataTable

from ...storage import Entry

_WIDEST = 24  # columns, of any one cell


class Column(NamedTuple):
    """One of a table's columns. When they do not all fit, those of least priority are left out."""

    heading: str
    priority: int
    right: bool = False


class Row(NamedTuple):
    """A line of cells. One without an entry cannot be chosen."""

    entry: Entry | None
    cells: Mapping[Column, Content]


@dataclass(frozen=True)
class Rows:
    """All of a table's rows, of which it reads a few at a time."""

    count: int = 0
    read: Callable[[int, int], Sequence[Row]] = lambda skip, count: ()

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Rows":
        return cls(len(rows), lambda skip, count: rows[skip : skip + count])


class EntryTable(DataTable[Text], can_focus=False):
    """Shows the part of `source` that is around the chosen row."""

    source = var(Rows(), init=False)
    chosen: var[tuple[int, Entry] | None] = var(None, init=False)
    """The row's number among all the rows, and its game."""

    class Opened(Message):
        """The row that was already chosen has been clicked."""

    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")
        self._all_columns = columns
        self._top, self._in_view = 0, list[Row]()

    @property
    def page(self) -> int:
        """How many rows are in view. Before the first layout, it is at most the window's height."""
        return max(1, (self.size.height or self.app.size.height) - 1)

    def watch_source(self) -> None:
        self._in_view = []
        self.choose(self.chosen[0] if self.chosen else 0)

    on_resize = watch_source

    def step(self, rows: int) -> None:
        self.choose((self.chosen[0] if self.chosen else 0) + rows, backwards=rows < 0)

    def choose(self, number: int, *, backwards: bool = False) -> None:
        """Choose that row's game or, if it has none, the next game in the direction of travel."""
        count = self.source.count
        number = min(max(0, number), count - 1)
        up, down = range(number, -1, -1), range(max(0, number), count)
        for it in chain(up, down) if backwards else chain(down, up):
            self._scroll_to_row(it)
            row = it - self._top  # past the end, if another window has deleted games
            if row < len(self._in_view) and (entry := self._in_view[row].entry):
                self.chosen, self.show_cursor = (it, entry), True
                self.move_cursor(row=row, scroll=False)
                return
        self.chosen, self.show_cursor = None, False
        self._scroll_to_row(0)

    def _scroll_to_row(self, number: int) -> None:
        top = max(0, number - self.page + 1, min(self._top, number, self.source.count - self.page))
        if top != self._top or not self._in_view:
            self._top, self._in_view = top, list(self.source.read(top, self.page))
            if self.size:
                self._fill()

    def _fill(self) -> None:
        self.clear(columns=True)
        widths = {it: min(_WIDEST, width) for it in self._all_columns if (width := self._needed_width(it))}
        while len(widths) > 1 and sum(widths.values()) + 2 * len(widths) > self.size.width:
            del widths[min(widths, key=lambda column: column.priority)]
        for column, width in widths.items():
            self.add_column(self._text(Content(column.heading), column), width=width)
        for row in self._in_view:
            self.add_row(*(self._text(row.cells.get(it, Content()), it) for it in widths))

    def _needed_width(self, column: Column) -> int:
        """0 if it has nothing to show."""
        cells = (row.cells[column] for row in self._in_view if column in row.cells)
        longest = max((cell.cell_length for cell in cells), default=0)
        return longest and max(longest, len(column.heading))

    def _text(self, cell: Content, column: Column) -> Text:
        """DataTable draws Rich's text, which knows nothing of the theme's variables."""
        parts = ((text, style.rich_style) for text, style in cell.render(end=""))
        return Text.assemble(*parts, justify="right" if column.right else None, overflow="ellipsis")

    def on_click(self, event: events.Click) -> None:
        """By its place, as the row that DataTable would read from the screen may be one that has gone."""
        event.prevent_default()
        if 0 < event.y <= len(self._in_view) and self._in_view[event.y - 1].entry:
            before = self.chosen
            self.choose(self._top + event.y - 1)
            if self.chosen == before:
                self.post_message(self.Opened())

    def on_mouse_scroll_down(self) -> None:
        self.step(1)

    def on_mouse_scroll_up(self) -> None:
        self.step(-1)
