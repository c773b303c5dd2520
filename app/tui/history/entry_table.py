"""A table of games that holds only the rows in view, so that ten thousand open as fast as ten."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import JustifyMethod
from rich.text import Text
from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import DataTable

from ...language import _
from ...storage import DamagedEntry, Entry
from ..common.fitting import drop_until_it_fits

_WIDEST = 24  # columns, of any one cell
_PADDING = 2


class Column(NamedTuple):
    """One of a table's columns. When they do not all fit, those of least priority are left out."""

    heading: str
    """Marked with `N_`."""
    priority: int
    right: bool = False


class Row(NamedTuple):
    """A line of cells. One without an entry cannot be chosen."""

    entry: Entry | DamagedEntry | None
    cells: Mapping[Column, str | Content]


@dataclass(frozen=True)
class Rows:
    """All of a table's rows, of which it reads a few at a time."""

    count: int = 0
    read: Callable[[int, int], Sequence[Row]] = lambda skip, count: ()

    @classmethod
    def in_groups(cls, groups: Sequence[Sequence[Row]]) -> "Rows":
        """Rows that are all at hand, with an empty one between each group and the next."""
        rows: list[Row] = []
        for group in groups:
            if rows:
                rows.append(Row(None, {}))
            rows += group
        return cls(len(rows), lambda skip, count: rows[skip : skip + count])


class Choice(NamedTuple):
    """The chosen row's number among all the rows, and its game."""

    number: int
    entry: Entry | DamagedEntry


class EntryTable(DataTable[Text], can_focus=False):
    """Shows the part of `source` that is around the chosen row."""

    source = var(Rows(), init=False)
    chosen: var[Choice | None] = var(None, init=False)

    class Opened(Message):
        """The row that was already chosen has been clicked."""

    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")
        self._all_columns = columns
        self._top = 0
        self._in_view: Sequence[Row] = ()

    @property
    def page(self) -> int:
        """How many rows are in view. Before the first layout, it is at most the window's height."""
        height = self.size.height or self.app.size.height
        return max(1, height - 1)

    def watch_source(self) -> None:
        self._read_again()

    def on_resize(self) -> None:
        self._read_again()

    def step(self, rows: int) -> None:
        number = self.chosen.number if self.chosen else 0
        self.choose(number + rows, backwards=rows < 0)

    def choose(self, number: int, *, backwards: bool = False) -> None:
        """Choose that row's game or, if it has none, the next game in the direction of travel."""
        number = min(max(0, number), self.source.count - 1)
        upwards = range(number, -1, -1)
        downwards = range(max(0, number), self.source.count)
        candidates = chain(upwards, downwards) if backwards else chain(downwards, upwards)
        for candidate in candidates:
            self._scroll_to_row(candidate)
            if entry := self._entry_at(candidate - self._top):
                self.chosen = Choice(candidate, entry)
                self.show_cursor = True
                self.move_cursor(row=candidate - self._top, scroll=False)
                return
        self.chosen = None
        self.show_cursor = False
        self._scroll_to_row(0)

    def on_click(self, event: events.Click) -> None:
        """Go by its place, as the row that DataTable would read from the screen may be one that has gone."""
        event.prevent_default()
        line = event.y - 1  # under the headings
        if not self._entry_at(line):
            return
        before = self.chosen
        self.choose(self._top + line)
        if self.chosen == before:
            self.post_message(self.Opened())

    def on_mouse_scroll_down(self) -> None:
        self.step(1)

    def on_mouse_scroll_up(self) -> None:
        self.step(-1)

    def _entry_at(self, line: int) -> Entry | DamagedEntry | None:
        """There may be fewer lines than `source` promised, if another window has deleted games."""
        if 0 <= line < len(self._in_view):
            return self._in_view[line].entry
        return None

    def _read_again(self) -> None:
        self._in_view = ()
        self.step(0)

    def _scroll_to_row(self, number: int) -> None:
        lowest_top = self.source.count - self.page
        top = max(0, number - self.page + 1, min(self._top, number, lowest_top))
        if top == self._top and self._in_view:
            return
        self._top = top
        self._in_view = self.source.read(top, self.page)
        if self.size:
            self._fill()

    def _fill(self) -> None:
        widths = {column: self._needed_width(column) for column in self._all_columns}

        def fit(columns: list[Column]) -> bool:
            return sum(widths[column] + _PADDING for column in columns) <= self.size.width

        in_use = [column for column in self._all_columns if widths[column]]
        columns = drop_until_it_fits(in_use, lambda column: column.priority, fit)
        self.clear(columns=True)
        for column in columns:
            self.add_column(_text(_(column.heading), column), width=widths[column])
        for row in self._in_view:
            self.add_row(*(_text(row.cells.get(column, ""), column) for column in columns))

    def _needed_width(self, column: Column) -> int:
        """0 if it has nothing to show."""
        longest = max((cell_len(str(row.cells.get(column, ""))) for row in self._in_view), default=0)
        if not longest:
            return 0
        return min(_WIDEST, max(longest, cell_len(_(column.heading))))


def _text(cell: str | Content, column: Column) -> Text:
    """DataTable draws Rich's text, and not Textual's."""
    justify: JustifyMethod = "right" if column.right else "left"
    if isinstance(cell, str):
        return Text(cell, justify=justify, overflow="ellipsis")
    parts = [(text, style.rich_style) for text, style in cell.render(end="")]
    return Text.assemble(*parts, justify=justify, overflow="ellipsis")
