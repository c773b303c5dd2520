"""The list of a player's games, and what can be done with one's own game in any table."""

from functools import partial

from ...storage import Entry
from .. import messages
from ..common.bindings import key
from ..common.names import rules_name
from .entry_table import Column, Row, Rows
from .delete import DeleteScreen
from .table_pane import MOVES, PLAYED, SCORE, TILE, TIME, TablePane

NUMBER, RULES, NOTES = Column("GAME", 4, right=True), Column("RULES", 8), Column("NOTES", 5)


class OwnGamesPane(TablePane):
    """A table of the player's own games. Enter resumes an unfinished one, and replays a finished one."""

    BINDINGS = [
        key("enter", "resume", "resume"),
        key("enter", "replay", "replay"),
        key("redo", "replay", "replay"),
        key("review", "review", "review"),
        key("copy", "continue", "continue", "undo a loss, or keep going after a win"),
        key("d,D,delete", "delete", "delete"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not (entry := self.entry):
            return False
        return {"resume": not entry.finished, "continue": entry.finished}.get(action, True)

    def action_resume(self) -> None:
        if self.entry and (game := self.store.load(self.entry.id)):
            self.post_message(messages.Play(self.store.resume(game)))

    action_continue = action_resume

    def action_delete(self) -> None:
        if self.entry:
            self.app.push_screen(DeleteScreen(self.entry), partial(self._delete, self.entry))

    def _delete(self, entry: Entry, confirmed: bool | None) -> None:
        if confirmed:
            self.store.delete(entry.id)
            self.load()


class GamesPane(OwnGamesPane):
    """Every game with a move: the unfinished first, and in each kind the last played first."""

    COLUMNS = (NUMBER, RULES, SCORE, TILE, MOVES, TIME, PLAYED, NOTES)
    EMPTY = "No games yet.\nEach will appear here, to resume, replay or review."

    def rows(self) -> Rows:
        return Rows(self.store.game_count(), self._read)

    def _read(self, skip: int, count: int) -> list[Row]:
        return [
            self.row(it, {NUMBER: str(it.id), RULES: rules_name(it.rules, short=True), NOTES: _notes(it)})
            for it in self.store.latest(skip, count)
        ]

    def show_chosen(self) -> None:
        super().show_chosen()
        chosen = self.table.chosen
        self.caption = f"{chosen[0] + 1:,} of {self.table.source.count:,}" if chosen else ""

    def load(self) -> None:
        super().load()
        self.show_chosen()  # the count may have changed, though the choice has not


def _notes(entry: Entry) -> str:
    """One word, as the rest is under the board."""
    return "unfinished" if not entry.finished else "won" if entry.won else entry.notes.split(",")[0]
