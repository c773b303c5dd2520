"""The standings of a series."""

from collections.abc import Sequence

from rich.text import Text
from textual.widgets import DataTable

from ...club import Series, SeriesRow
from ...game import format_time
from ...language import _
from ..common.picture import rich_style
from ..theme.appearance import appearance_of
from .screen import own_id
from .words import column_name, has_sure_width

_LATEST_RACES = 3  # that have a column
_LONGEST_BAR = 8


class SeriesTable(DataTable[Text], can_focus=False):
    """Each player's places and points. A tick marks one who is ready for the next race."""

    def __init__(self, series: Series, rows: Sequence[SeriesRow], *, brief: bool) -> None:
        """A `brief` table has no times and no bars."""
        super().__init__(cursor_type="none")
        self._series = series
        self._players = rows
        self._brief = brief

    def on_mount(self) -> None:
        races = range(1, len(self._players[0].places) + 1)[-_LATEST_RACES:]
        if self._brief:
            self.add_columns(_("PLAYER"), *map(str, races), _("POINTS"))
        else:
            headings = [_("RACE {number}").format(number=race) for race in races]
            self.add_columns(_("PLAYER"), *headings, _("BEST TIME"), _("POINTS"), "")
        self.add_rows(map(self._cells, self._players))

    def _cells(self, row: SeriesRow) -> list[Text]:
        """They are `Text`, because a DataTable reads a string as markup."""
        palette = appearance_of(self).palette
        accent = rich_style(palette.accent, palette.page)
        green = rich_style(palette.good, palette.page, "bold")
        name = Text(column_name(row.name, 14), accent if row.id == own_id(self) else "")
        name.append(" ✓" if row.id in self._series.ready else "", green)
        places = [
            Text(str(place or "-"), green if place == 1 else "", justify="right")
            for place in row.places[-_LATEST_RACES:]
        ]
        points = Text(str(row.points), "bold", justify="right")
        if self._brief:
            return [name, *places, points]
        time = Text("" if row.best_seconds is None else format_time(row.best_seconds), justify="right")
        length = round(_LONGEST_BAR * row.points / max(1, self._series.rows[0].points))
        bar = Text("━" * length, accent)
        return [name, *places, time, points, bar if has_sure_width(row.name) else Text(row.name)]
