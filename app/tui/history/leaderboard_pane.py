"""A server's best players."""

from textual.content import Content

from ...game import daily
from ...game.files import printable
from ...storage import Entry
from ..common.bindings import key
from .entry_table import Column, Row, Rows
from .table_pane import MOVES, PLACE, PLAYED, SCORE, TILE, TIME, TablePane, spaced

TABLE, PLAYER = Column("TABLE", 8), Column("PLAYER", 9)
YOU_ARE = "★ You are {name}"
TODAY, NOBODY = "Daily today", "Nobody yet"


class LeaderboardPane(TablePane):
    """Each player's best game in today's daily and in each mode, to watch."""

    COLUMNS = (TABLE, PLACE, PLAYER, SCORE, TILE, MOVES, TIME, PLAYED)
    EMPTY = "Nobody has scored yet.\nEach player's best in today's daily, and in each mode, will appear here."
    NOTE = "Each player's best score without undo or the coach. Guests are not ranked."
    BINDINGS = [
        key("enter", "replay", "replay"),
        key("redo", "replay", "replay"),
        key("review", "review", "review", "review a finished game"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.entry is not None and (action != "review" or self.entry.finished)

    def rows(self) -> Rows:
        self.caption = YOU_ARE.format(name=printable(self.store.name))
        (_, today), *modes = self.store.leaderboard(daily.today()).items()
        tables = [(TODAY, today), *((name.replace("x", "×"), entries) for name, entries in modes)]
        return spaced(self._group(Content.styled(name, "bold"), entries) for name, entries in tables)

    def _group(self, name: Content, entries: list[Entry]) -> list[Row]:
        rows = [
            self.row(it, {TABLE: name if place == 1 else "", PLACE: str(place), PLAYER: self._player(it)})
            for place, it in enumerate(entries, 1)
        ]
        return rows or [Row(None, {TABLE: name, PLAYER: Content.styled(NOBODY, "$muted")})]

    def _player(self, entry: Entry) -> Content:
        name = printable(entry.player)
        return Content.styled(f"★ {name}", "bold") if entry.player == self.store.name else Content(name)
