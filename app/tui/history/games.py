"""A table of games with the chosen one's board beside it, and what can be done with that game."""

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import var

from ...game import Game, strings
from ...language import N_, _, format_count
from ...storage import DamagedEntry, DamagedGameError, Entry, StorageError, Store
from .. import messages
from ..board.small_board import SmallBoard
from ..common.bindings import command, key
from ..common.confirm import confirm
from ..common.names import game_length, rules_name
from ..common.text import Prose, bad, lines, muted
from .listings import help_note
from .table import GameTable


class GamesPane(Horizontal, can_focus=True):
    """Serves Games, Scores and the Leaderboard. With the class `-leaderboard`, games can only be studied."""

    BINDINGS = [
        key("enter", "resume", N_("resume"), show=True),
        key("enter", "study", N_("study"), show=True),
        command("review", "study", N_("study")),
        command("autoplay", "study(True)", N_("watch the game from its start")),
        command("undo", "reopen", N_("go back to a lost game, to undo its last moves")),
        key("delete,backspace", "delete", N_("delete"), show=True),
        command("up", "step(-1)", N_("choose"), display="↑↓"),
        command("down", "step(1)"),
        key("pageup", "page(-1)", N_("a page up or down"), display="pgup pgdn"),
        key("pagedown", "page(1)"),
        key("home", "end(-1)", N_("the first game, or the last"), display="home end"),
        key("end", "end(1)"),
    ]

    caption = var("", init=False, always_update=True)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.table = GameTable()
        self._store = store
        self._note = Prose(id="note")
        self._board = SmallBoard()
        self._details = Prose()
        self._game: Game | None = None
        """A copy of the chosen game, which is only for looking at."""

    def compose(self) -> ComposeResult:
        yield Vertical(self.table, self._note)
        yield Vertical(self._board, self._details, id="preview")

    def on_mount(self) -> None:
        self.watch(self.table, "entry", self._show_chosen, init=False)

    def _show_chosen(self) -> None:
        entry = self.table.entry
        listing = self.table.listing
        self._game = None
        damaged = bad(_("This game is damaged, and cannot be opened."))
        self._note.words = damaged if isinstance(entry, DamagedEntry) else muted(listing.note)
        try:
            if isinstance(entry, Entry):
                self._game = self._store.load_to_watch(entry)
        except DamagedGameError:
            self._note.words = damaged
        except StorageError as error:
            self._note.words = bad(strings.cannot_read(str(error)))
        self._board.grid = self._game.state.grid if self._game else None
        self._details.words = _details(entry) if isinstance(entry, Entry) else ""
        place = _("{number} of {count}").format(
            number=format_count(self.table.chosen + 1), count=format_count(listing.length)
        )
        self.caption = listing.caption or place
        self.refresh_bindings()

    def action_step(self, rows: int) -> None:
        self.table.step(rows)

    def action_page(self, sign: int) -> None:
        self.table.step(sign * self.table.page)

    def action_end(self, sign: int) -> None:
        self.table.step(sign * self.table.listing.length)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self._game
        is_own = not self.has_class("-leaderboard")
        allowed = {
            "resume": is_own and game and not game.state.lost,
            "reopen": is_own and game and game.state.lost,
            "study": game,
            "delete": is_own,
        }
        return bool(allowed.get(action, True))

    async def on_game_table_opened(self) -> None:
        """A second click does whatever Enter would."""
        enter = self.screen.active_bindings.get("enter")
        if enter and self.screen.is_active:
            await self.run_action(enter.binding.action)

    async def action_resume(self) -> None:
        if game := await self._load():
            self.post_message(messages.Play(game))

    action_reopen = action_resume  # the ending of a lost game offers the undo

    async def action_study(self, replay: bool = False) -> None:
        entry = self.table.entry
        if (game := await self._load()) and isinstance(entry, Entry):
            other_player = "" if entry.player == self._store.name else entry.player
            self.post_message(messages.Open("study", game, other_player, replay))

    async def _load(self) -> Game | None:
        """The chosen game as it is now. Of a game on the leaderboard, only the part before any help."""
        entry = self.table.entry
        game = None
        with suppress(StorageError):
            if isinstance(entry, Entry):
                game = self._store.load(entry.id)
                if game is None or (entry.ranked and game.helps):
                    game = self._store.load_to_watch(entry)
        if game is None:  # since the table was read it has been deleted or damaged, or its player banned
            await self.screen.run_action("load")
        return game

    def action_delete(self) -> None:
        if entry := self.table.entry:
            question = _("Delete game {number}? Its moves and its score cannot be brought back.")
            confirm(self, question.format(number=entry.id), _("Delete it"), partial(self._delete, entry.id))

    def _delete(self, game_id: int) -> None:
        try:
            self._store.delete(game_id)
        except StorageError as error:
            # Translators: the cause is a whole clause, such as "the disk is full".
            self.notify(_("The game was not deleted: {cause}.").format(cause=error), markup=False)
        else:
            self.post_message(messages.GameDeleted())


def _details(entry: Entry) -> Content:
    return lines(
        Content.styled(_("Game {number}").format(number=entry.id), "bold $foreground"),
        _("Daily {date}").format(date=entry.day) if entry.day else rules_name(entry.rules),
        game_length(entry.moves, entry.seconds),
        f"{entry.played.astimezone():%Y-%m-%d %H:%M}",
        help_note(entry),
    )
