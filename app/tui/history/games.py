"""The list of a player's games."""

from ...language import N_, _, format_count, pgettext
from ...storage import DamagedEntry, Entry, StorageError
from ..common.names import rules_name
from .entry_table import Column, Row, Rows
from .table_pane import MOVES, NOTES, PLAYED, RULES, SCORE, TILE, TIME, TablePane, main_mark

NUMBER = Column(N_("GAME"), priority=4, right=True)


class GamesPane(TablePane):
    """Every game with a move: the unfinished first, and in each kind the last played first."""

    TITLE = N_("Games")
    EMPTY = N_("No games yet.\nEach will appear here, to resume or to study.")
    COLUMNS = (NUMBER, RULES, SCORE, TILE, MOVES, TIME, PLAYED, NOTES)

    def rows(self) -> Rows:
        if not self.store.latest(0, 1):  # unlike the count, this raises if the games cannot be read
            return Rows()
        return Rows(self.store.game_count(), self._read_page)

    def show_chosen(self) -> None:
        super().show_chosen()
        if self.table.chosen is None:
            self.caption = ""
            return
        number = format_count(self.table.chosen.number + 1)
        self.caption = _("{number} of {count}").format(
            number=number, count=format_count(self.table.source.count)
        )

    def _read_page(self, skip: int, count: int) -> list[Row]:
        try:
            return [self._row(entry) for entry in self.store.latest(skip, count)]
        except StorageError as error:
            self.call_later(self.show_error, error)
            return []

    def _row(self, entry: Entry | DamagedEntry) -> Row:
        if isinstance(entry, DamagedEntry):
            return Row(entry, {NUMBER: str(entry.id), RULES: pgettext("a game", "damaged")})
        name = rules_name(entry.rules, short=True)
        return self.row(entry, {NUMBER: str(entry.id), RULES: name, NOTES: _note(entry)})


def _note(entry: Entry) -> str:
    """The one word that says most about a game."""
    if not entry.finished:
        return pgettext("a game", "unfinished")
    if entry.won:
        return pgettext("a game", "won")
    return main_mark(entry)
