"""A server's best players."""

from datetime import date

from textual.content import Content

from ...engine import Rules
from ...game import daily, strings
from ...game.files import printable
from ...language import N_, _
from ...storage import Entry
from ..common.fitting import name_cell
from ..common.paragraphs import heading
from .entry_table import Column, Row, Rows
from .table_pane import MOVES, PLACE, PLAYED, RULES, SCORE, TILE, TIME, TablePane

PLAYER = Column(N_("PLAYER"), priority=9)

_LONGEST_NAME = 14


class LeaderboardPane(TablePane):
    """Each player's best game in today's daily and in each mode, to study."""

    TITLE = N_("Leaderboard")
    EMPTY = N_("Nobody has scored yet.\nEach player's best will appear here.")
    COLUMNS = (RULES, PLACE, PLAYER, SCORE, TILE, MOVES, TIME, PLAYED)
    NOTE = N_("Each player's best score without help. Guests are not ranked.")
    OWN_GAMES = False

    def rows(self) -> Rows:
        self.caption = "★ " + _("You are {name}").format(name=printable(self.store.name))
        tables = self.store.leaderboard(daily.today())
        return Rows.in_groups([self._group(subject, entries) for subject, entries in tables.items()])

    def _group(self, subject: date | Rules, entries: list[Entry]) -> list[Row]:
        name = heading(strings.rules_title(subject) if isinstance(subject, Rules) else _("Daily"))
        if not entries:
            return [Row(None, {RULES: name, PLAYER: _("Nobody yet")})]
        rows = []
        for place, entry in enumerate(entries, 1):
            cells = {RULES: name if place == 1 else "", PLACE: str(place), PLAYER: self._player(entry)}
            rows.append(self.row(entry, cells))
        return rows

    def _player(self, entry: Entry) -> str | Content:
        name = printable(entry.player)
        if entry.player == self.store.name:
            return heading(name_cell(f"★ {name}", _LONGEST_NAME).rstrip())
        return name_cell(name, _LONGEST_NAME).rstrip()
