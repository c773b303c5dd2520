"""The standings of a series, as a table."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.content import Content

from ...club import Series, SeriesRow
from ...game import format_time
from ...language import _
from ..common.fitting import cell, name_cell
from ..common.paragraphs import muted, verdict
from ..theme.appearance import Appearance
from .words import OWN, right_aligned

_SHORTEST_NAME = 12
_LONGEST_NAME = 22
_GAP = 2
_BAR = 8  # columns at least, where there is room for bars
_LONGEST_BAR = 40


@dataclass(frozen=True)
class _Column:
    heading: str
    cells: dict[int, Content]
    """By player."""

    @property
    def width(self) -> int:
        return _GAP + max([cell_len(self.heading), *(words.cell_length for words in self.cells.values())])


class SeriesTable:
    """A narrow table loses its bars, then the words of its headings, the times and the earliest races."""

    def __init__(
        self, series: Series, own_id: int, chosen_id: int | None, width: int, appearance: Appearance
    ) -> None:
        self._series = series
        self._own_id = own_id
        self._chosen_id = chosen_id
        self._appearance = appearance
        room = width - _SHORTEST_NAME - 2
        self._columns = _columns(series.rows, long=True)
        if _width(self._columns) > room:
            self._columns = _columns(series.rows, long=False)
        if _width(self._columns) > room:
            del self._columns[-2]
        while len(self._columns) > 1 and _width(self._columns) > room:
            del self._columns[0]
        spare = width - 2 - _width(self._columns)
        longest = max((cell_len(row.name) for row in series.rows), default=0)
        self._name_width = min(spare, max(_SHORTEST_NAME, min(longest + _GAP, _LONGEST_NAME)))
        spare -= self._name_width
        self._bar_width = min(spare - 1, _LONGEST_BAR) if spare > _BAR else 0

    def heading(self) -> Content:
        headings = "".join(right_aligned(column.heading, column.width).plain for column in self._columns)
        return muted(cell(_("PLAYER"), self._name_width + 2) + headings)

    def line(self, row: SeriesRow) -> Content:
        """A tick marks a player who is ready for the next race."""
        name = Content.styled(name_cell(row.name, self._name_width).rstrip(), self._name_style(row))
        if row.id in self._series.ready:
            name += verdict(" ✓", good=True)
        cells = [right_aligned(column.cells[row.id], column.width) for column in self._columns]
        line = Content.assemble(name.truncate(self._name_width + 2, pad=True), *cells, self._bar(row))
        if row.id == self._chosen_id and not self._appearance.ansi:
            return line.stylize("on $field")
        return line

    def _name_style(self, row: SeriesRow) -> str:
        return OWN if row.id == self._own_id else ""

    def _bar(self, row: SeriesRow) -> Content:
        if not self._bar_width:
            return Content()
        length = round(self._bar_width * row.points / max(1, self._series.rows[0].points))
        return Content.styled(" " + ("━" * length).ljust(self._bar_width), "$key")


def _width(columns: list[_Column]) -> int:
    return sum(column.width for column in columns)


def _columns(rows: tuple[SeriesRow, ...], *, long: bool) -> list[_Column]:
    columns = []
    for index in range(len(rows[0].places) if rows else 0):
        heading = _("RACE {number}").format(number=index + 1) if long else str(index + 1)
        columns.append(_Column(heading, {row.id: _place(row.places[index]) for row in rows}))
    times = {
        row.id: Content("" if row.best_seconds is None else format_time(row.best_seconds)) for row in rows
    }
    points = {row.id: Content.styled(str(row.points), "bold") for row in rows}
    return [*columns, _Column(_("BEST TIME") if long else _("TIME"), times), _Column(_("POINTS"), points)]


def _place(place: int | None) -> Content:
    if place is None:
        return muted("-")
    return verdict("1", good=True) if place == 1 else Content(str(place))
