"""A tab that is a table of games: the list, the scores or the leaderboard."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ...game import Game, format_time
from ...game.strings import mark_name
from ...language import N_, _, format_count, pgettext
from ...storage import DamagedEntry, DamagedGameError, Entry, StorageError, Store
from .. import messages
from ..board.chips import chip
from ..board.digits import format_number
from ..common.bindings import command, key
from ..common.prose import Prose
from ..theme.appearance import appearance_of
from .delete import DeleteScreen
from .entry_table import Column, EntryTable, Row, Rows
from .pane import Pane
from .preview import Preview

# Translators: the headings of a table's columns, as short as can be.
SCORE = Column(N_("SCORE"), priority=9, right=True)
TILE = Column(N_("TILE"), priority=6)
MOVES = Column(N_("MOVES"), priority=1, right=True)
TIME = Column(N_("TIME"), priority=2, right=True)
PLAYED = Column(N_("DATE"), priority=3)
RULES = Column(N_("RULES"), priority=8)
NOTES = Column(N_("NOTES"), priority=5)
PLACE = Column("#", priority=7, right=True)


class TablePane(Pane):
    """A table of games, with the chosen one's board beside it."""

    COLUMNS: ClassVar[Sequence[Column]]
    NOTE: ClassVar[str] = ""
    OWN_GAMES: ClassVar[bool] = True
    """Whether its games can be played and deleted, and not only studied."""

    BINDINGS = [
        key("enter", "resume", N_("resume"), show=True),
        key("enter", "study", N_("study"), show=True),
        command("review", "study", N_("study"), show=True),
        command("autoplay", "replay", N_("replay"), N_("play the game through")),
        command("position", "position", N_("position"), N_("study the last position")),
        command("undo", "take_back", N_("undo"), N_("undo the loss")),
        key("delete,backspace", "delete", N_("delete"), show=True),
        command("up", "step(-1)", N_("choose")),
        command("down", "step(1)", N_("choose")),
        key("pageup", "page(-1)", N_("a page up or down")),
        key("pagedown", "page(1)", N_("a page up or down")),
        key("home", "end(False)", N_("the first game, or the last")),
        key("end", "end(True)", N_("the first game, or the last")),
    ]

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.table = EntryTable(self.COLUMNS)
        self._preview = Preview()
        self._previewed: Game | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical():
                yield self.table
                if self.NOTE:
                    yield Prose(_(self.NOTE), classes="note")
            yield self._preview
        yield self.message

    def on_mount(self) -> None:
        self.watch(self.table, "chosen", self.show_chosen, init=False)

    # The table

    def rows(self) -> Rows:
        """Raises `StorageError`."""
        raise NotImplementedError

    def row(self, entry: Entry, more: dict[Column, str | Content]) -> Row:
        """A game's row: the cells that any table may show, and `more`."""
        cells: dict[Column, str | Content] = {
            SCORE: Content.styled(format_number(entry.score, 9), "bold"),
            TILE: chip(entry.tile, appearance_of(self)),
            MOVES: format_count(entry.moves),
            TIME: "" if entry.seconds is None else format_time(entry.seconds),
            PLAYED: f"{entry.played.astimezone():%Y-%m-%d}",
        }
        return Row(entry, cells | more)

    def read(self) -> bool:
        chosen_before = self.table.chosen
        self.table.source = self.rows()
        if self.table.chosen == chosen_before:
            self.show_chosen()  # its game may have changed, though its entry has not
        return self.table.chosen is not None

    def redraw(self) -> None:
        if self.display:  # the rows have the old theme's tiles in them
            self.load()

    @property
    def entry(self) -> Entry | DamagedEntry | None:
        if self.table.chosen is None:
            return None
        return self.table.chosen.entry

    def show_chosen(self) -> None:
        entry = self.entry
        damaged = isinstance(entry, DamagedEntry)
        self._previewed = None
        try:
            if isinstance(entry, Entry):
                self._previewed = self.store.load_to_watch(entry)
        except DamagedGameError:
            damaged = True
        except StorageError as error:
            self.show_error(error)
        self._preview.show(entry, self._previewed)
        self.warning = _("This game is damaged, and cannot be opened.") if damaged else ""
        self.refresh_bindings()

    def action_step(self, rows: int) -> None:
        self.table.step(rows)

    def action_page(self, pages: int) -> None:
        self.table.step(pages * self.table.page)

    def action_end(self, last: bool) -> None:
        self.table.choose(self.table.source.count if last else 0)

    # The chosen game

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_blank:
            return False
        game = self._previewed
        match action:
            case "resume":
                return self.OWN_GAMES and game is not None and not game.state.lost
            case "take_back":
                return self.OWN_GAMES and game is not None and game.state.lost
            case "study" | "replay" | "position":
                return game is not None
            case "delete":
                return self.OWN_GAMES
        return True

    async def on_entry_table_opened(self) -> None:
        """A second click does whatever Enter would."""
        enter = self.screen.active_bindings.get("enter")
        if enter and self.screen.is_active:
            await self.run_action(enter.binding.action)

    def action_resume(self) -> None:
        if game := self._open(whole=True):
            self.post_message(messages.Play(game))

    def action_take_back(self) -> None:
        """Its ending then offers the undo, and says what that does to the ranking."""
        self.action_resume()

    def action_study(self) -> None:
        self._study(messages.Start.TURNING_POINTS)

    def action_replay(self) -> None:
        self._study(messages.Start.REPLAY)

    def action_position(self) -> None:
        self._study(messages.Start.LAST_POSITION)

    def action_delete(self) -> None:
        if self.entry:
            self.app.push_screen(DeleteScreen(self.entry), partial(self._delete, self.entry.id))

    def _study(self, start: messages.Start) -> None:
        entry = self.entry
        game = self._open(whole=False)
        if game and isinstance(entry, Entry):
            other_player = "" if entry.player == self.store.name else entry.player
            self.post_message(messages.Study(game, start, other_player))

    def _open(self, *, whole: bool) -> Game | None:
        """The chosen game as it is now. Unless it is wanted `whole`, a ranked entry gives its ranked part."""
        entry = self.entry
        if not isinstance(entry, Entry):
            return None
        try:
            game = self.store.load(entry.id)
            only_a_part = game is not None and entry.ranked and game.helps and not whole
            if game is None or only_a_part:
                game = self.store.load_to_watch(entry)
        except StorageError:
            game = None
        if game is None:  # since the table was read it has been deleted or damaged, or its player banned
            self.load()
        return game

    def _delete(self, game_id: int, confirmed: bool | None) -> None:
        if not confirmed:
            return
        try:
            self.store.delete(game_id)
        except StorageError as error:
            # Translators: the cause is a whole clause, such as "the disk is full".
            self.notify(_("The game was not deleted: {cause}.").format(cause=error), markup=False)
        else:
            self.load()
            self.post_message(messages.GameDeleted())


def main_mark(entry: Entry) -> str:
    """One word for a table. All of a game's marks are under its board."""
    if entry.marks:
        return mark_name(entry.marks[0])
    if entry.day:
        return pgettext("mark", "daily")
    return ""
