"""A race's result: every last board, and the standings of its series."""

from dataclasses import dataclass
from math import ceil

from textual.content import Content
from textual.geometry import Size

from ...club import RaceView, Series
from ...club.race import MOST_RACERS
from ...language import _, ngettext
from ..common.fitting import wrap
from ..common.paragraphs import Paragraph, heading, muted, verdict
from ..theme.appearance import Appearance
from .final_boards import Cards, draw_cards, fit_all, fit_some
from .series_table import SeriesTable
from .words import around, centred, outcome, side_by_side, title_line

_SPACES = 6  # the lines that a page with room leaves blank, or gives to a heading
_NARROWEST_HALF = 34  # of a table in two halves
_HALVES_GAP = 4


@dataclass(frozen=True)
class ResultPage(Paragraph):
    """The whole page. Short of room, it halves the table, drops blank lines, and last shows fewer boards."""

    race: RaceView
    own_id: int
    chosen: int | None
    """The index of the racer at the cursor."""
    status: Content

    @property
    def _series(self) -> Series:
        return self.race.series or Series(())

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        width = room.width - (4 if room.width >= 80 else 2)
        foot = wrap(self.status or muted(self._readiness()), width) or [Content()]
        area = Size(width, room.height - 1 - len(foot))
        cards, table = self._fit(area, appearance)
        boards = []
        if cards:
            boards = draw_cards(self.race.racers, self.chosen, self.own_id, cards, width, appearance)

        parts = [*boards, table, foot]
        spare = room.height - 1 - sum(map(len, parts))
        if table and spare >= len(parts) + 2:
            parts.insert(len(boards), [heading(_("This series"))])
            spare -= 1
        widest = max(line.cell_length for part in parts for line in part)
        won = verdict(outcome(self.race, self.own_id), good=self.race.winner is not None)
        lines = [title_line(self.race, won, min(width, max(widest, 76)))]
        for part in parts:
            if spare > 0:
                lines.append(Content())
                spare -= 1
            lines += part
        above = [Content()] * (spare // 2)
        return (above + centred(lines, room.width))[: room.height]

    def _fit(self, area: Size, appearance: Appearance) -> tuple[Cards | None, list[Content]]:
        count = len(self.race.racers)
        if not count:
            return None, []
        tables = [self._table(area.width, MOST_RACERS, appearance)]
        if area.width >= 2 * _NARROWEST_HALF + _HALVES_GAP:
            tables.append(self._table_in_halves(area.width, appearance))
        for spaces in (_SPACES, _SPACES // 2, 0):
            for table in tables:
                if cards := fit_all(count, self.race.rules, area - (0, len(table) + spaces), appearance):
                    return cards, table
        flat = Size(area.width, min(area.height, self.race.rules.rows + 2))
        cards = fit_some(count, self.race.rules, flat, appearance)
        rows = area.height - (cards.height if cards else 0) - 1
        return cards, self._table(area.width, rows, appearance) if rows > 0 else []

    def _table(self, width: int, most_rows: int, appearance: Appearance) -> list[Content]:
        """The leaders or, if the chosen racer is not among them, the rows around that racer."""
        rows = self._series.rows
        chosen_id = None if self.chosen is None else self.race.racers[self.chosen].id
        table = SeriesTable(self._series, self.own_id, chosen_id, width, appearance)
        place = next((index for index, row in enumerate(rows) if row.id == chosen_id), 0)
        shown = around(place if place >= most_rows else 0, len(rows), most_rows)
        return [table.heading(), *(table.line(rows[index]) for index in shown)]

    def _table_in_halves(self, width: int, appearance: Appearance) -> list[Content]:
        half = (width - _HALVES_GAP) // 2
        top, *lines = self._table(half, MOST_RACERS, appearance)
        middle = ceil(len(lines) / 2)
        return side_by_side([[top, *lines[:middle]], [top, *lines[middle:]]], half, _HALVES_GAP)

    def _readiness(self) -> str:
        series = self._series
        if series.running:
            return _("The next race has started.")
        if not series.ready:
            return ""
        count = len(series.ready)
        sentence = ngettext(
            "{count} of {total} is ready for the next race.",
            "{count} of {total} are ready for the next race.",
            count,
        )
        return sentence.format(count=count, total=count + len(series.awaited))
