"""Draws the lobby."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from textual.content import Content
from textual.geometry import Size

from ...club import RaceView
from ...language import _, pgettext
from ..board.chips import CHIP_WIDTH, chip
from ..common.fitting import cell, name_cell, wrap
from ..common.paragraphs import CHOSEN, Paragraph, clickable, heading, muted
from ..theme.appearance import Appearance
from .lobby_list import FIGURE_WIDTH, Row, Section
from .result import ResultPage
from .words import around, at_both_ends, right_aligned

# The widths of the columns.
_NAME = 16
_RULES = 24
_NOTE = 14
_WIDEST = 92  # of a list
_NARROWEST_PAIR = 150  # of a window in which the last result stands beside the list
_BESIDE_A_RESULT = 78
_GAP = 3
_TALL = 30  # rows, from which a short list is double-spaced


@dataclass(frozen=True)
class LobbyPage(Paragraph):
    """A title, the list and a line at the foot. A click runs the screen's `action_pick` with a row's key."""

    sections: tuple[Section, ...]
    cursor: str
    online: int
    foot: Content
    own_id: int
    latest: RaceView | None
    """The last result, which a wide window shows beside the list."""

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        latest = self.latest if room.width >= _NARROWEST_PAIR else None
        width = _BESIDE_A_RESULT if latest else min(_WIDEST, room.width)
        space = [Content()] if room.height >= 15 else []
        count = muted(_("Players online: {count}").format(count=self.online))
        top = [*space, at_both_ends(" " + heading(pgettext("menu", "Club")), count, width - 1), *space]
        foot = [*space, *(" " + line for line in wrap(self.foot, width - 1)), *space]
        height = max(1, room.height - len(top) - len(foot))
        body = self._list(Size(width, height), appearance)
        body += [Content()] * (height - len(body))
        lines = [*top, *body, *foot][: room.height]
        if not latest:
            return [" " * ((room.width - width) // 2) + line for line in lines]
        result = _result_lines(latest, self.own_id, room - (width + 2 * _GAP, 0), appearance)
        pairs = zip_longest(lines, result, fillvalue=Content())
        return [" " * _GAP + left.truncate(width, pad=True) + " " * _GAP + right for left, right in pairs]

    def _list(self, size: Size, appearance: Appearance) -> list[Content]:
        """Only the rows in view are drawn, as there may be hundreds."""
        entries: list[Row | Content] = []
        for section in self.sections:
            if entries and size.height >= 12:
                entries.append(Content())
            entries += [section.heading, *section.rows]
            entries += [" " + line for line in wrap(muted(section.remark), size.width - 1)]
        if size.height >= max(_TALL, 2 * len(entries)):
            entries = [line for entry in entries for line in (entry, Content())]
        at_cursor = [index for index, entry in enumerate(entries) if self._is_chosen(entry)]
        shown = around(at_cursor[0] if at_cursor else 0, len(entries), size.height)
        lines = [self._line(entries[index], size.width, appearance) for index in shown]
        if size.height > 2 and shown.stop < len(entries):
            lines[-1] = muted(" ↓")
        if size.height > 2 and shown.start:
            lines[0] = muted(" ↑")
        return lines

    def _is_chosen(self, entry: Row | Content) -> bool:
        return isinstance(entry, Row) and bool(entry.action) and entry.key == self.cursor

    def _line(self, entry: Row | Content, width: int, appearance: Appearance) -> Content:
        if isinstance(entry, Content):
            return entry
        line = _in_columns(entry, width, appearance)
        if not entry.action:
            return muted(line.plain)
        if self._is_chosen(entry):
            line = Content.styled(line.plain, CHOSEN)
        return clickable(line, f"pick('{entry.key}')")


@lru_cache(maxsize=1)
def _result_lines(race: RaceView, own_id: int, room: Size, appearance: Appearance) -> list[Content]:
    """It takes longer to draw than the list, and changes far less often."""
    page = ResultPage(race, own_id, None, Content())
    return [clickable(line, f"pick('race-{race.id}')") for line in page.lines(room, appearance)]


def _in_columns(row: Row, width: int, appearance: Appearance) -> Content:
    """A narrow window loses the rules, and then the note."""
    room = width - FIGURE_WIDTH - CHIP_WIDTH - 3
    note_width = _NOTE + 2 if room >= _NAME + _NOTE + 2 else 0
    room -= note_width
    rules_width = min(room - _NAME, _RULES) if room >= _NAME + _RULES // 2 else 0
    if not row.rules:
        return Content(cell(f" {row.name}", width))
    tile = chip(row.tile, appearance) if isinstance(row.tile, int) else Content(f"{row.tile} ")
    return Content.assemble(
        f" {name_cell(row.name, room - rules_width)} ",
        (cell(row.rules, rules_width), "$muted"),
        right_aligned(row.figure, FIGURE_WIDTH),
        " ",
        right_aligned(tile, CHIP_WIDTH),
        (cell(f"  {row.note}", note_width), "$good" if row.lively else "$muted"),
    )
