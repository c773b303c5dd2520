"""The screen on which the game is played.

A key becomes a picture in four steps:

1. A binding runs `action_move`.
2. `move` has the game make the move. The engine gives the game a new, immutable `State`.
3. `save_and_show` saves the game, and only then is that state assigned to the reactive `state`.
4. `data_bind` passes it on to the `Board` and the `Scoreboard`, whose watchers draw it.
"""

from collections.abc import Awaitable, Callable

from textual.app import ComposeResult
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget

from ...engine import Direction, State
from ...game import Game, Origin, strings
from ...game.bests import PersonalBests
from ...language import N_, _, join_sentences
from ...storage import Store
from ..board.board import Board
from ..board.layout import BoardLayout, Panel
from ..board.scoreboard import Details, Scoreboard
from ..common.bindings import (
    HELP_KEY,
    MENU_KEY,
    MORE_KEY,
    MOVE_KEYS,
    PLACE_KEYS,
    UNSHOWN_QUIT_KEY,
    command,
    key,
)
from ..common.confirm import confirm_help
from ..common.key_bar import KeyBar
from ..common.names import game_title
from ..common.text import Prose
from ..theme.appearance import appearance_of


class PlayScreen(Screen[None]):
    """The board, and a panel with the score. Each action changes the game, and then saves and shows it."""

    TITLE = N_("Playing")
    HELP = N_(
        "Each move slides all the tiles one way, and adds a new one. Two equal tiles that meet merge into "
        "their sum. Make the target tile to win; run out of moves and you lose."
    )
    BLANK = True  # the screen itself draws only a background, and saying so spares Textual the work
    BINDINGS = [
        # `key` and `command` each make a Binding. `command` finds its letter by name: u for "undo".
        *MOVE_KEYS,  # Binding("up,w,k", "move('up')"), and the same for the other three directions
        command("undo", "undo", N_("undo"), show=True),
        command("redo", "redo", N_("redo")),
        key("space", "app.addon('hint')", N_("hint"), N_("a hint; again for other good moves"), show=True),
        command("autoplay", "app.addon('autoplay')", N_("let the coach play")),
        command("review", "app.open('study')", N_("study this game")),
        command("new", "app.setup", N_("new"), N_("new game"), show=True),
        *PLACE_KEYS,
        command("theme", "app.next_theme", N_("next theme")),
        MORE_KEY,
        MENU_KEY,
        HELP_KEY,
        UNSHOWN_QUIT_KEY,
    ]

    state: var[State | None] = var(None, init=False)
    """The tiles and the score that are on screen."""
    details: var[Details] = var(Details(), init=False)
    """The rest of the scoreboard: the game's name, the best score and the clock."""
    notice = var("", init=False)
    """A sentence under the scoreboard, which stays until the next move."""
    warning = var("", init=False)
    """A sentence that stays for as long as it is true, such as that saving is off."""

    class Shown(Message):
        """A game has come into view: another one, or the same after another screen."""

    class Ended(Message):
        """The game is won or lost. This is posted each time that it is shown so."""

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self.store = store
        self.game = game
        self.may_move: Callable[[Direction], Awaitable[bool]] | None = None
        """If it is set, it is asked before each move. The tutor sets it, to hold back a blunder."""
        self._bests = PersonalBests()  # read when the game comes into view
        self._title = ""

    def compose(self) -> ComposeResult:
        with BoardLayout():
            yield Board().data_bind(PlayScreen.state)
            with Panel():
                yield Scoreboard().data_bind(PlayScreen.state, PlayScreen.details)
                yield Prose(id="words").data_bind(words=PlayScreen.notice)
                yield Prose(id="trouble").data_bind(words=PlayScreen.warning)
        yield KeyBar()

    async def attach(self, addon: Widget) -> None:
        """Give a feature's widget, such as the hint, a place in the panel."""
        await self.query_one(Panel).mount(addon)

    # Playing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """No move is made while the window is too small to show it."""
        return action != "move" or not self.has_class("-too-small")

    async def action_move(self, name: str) -> None:
        direction = Direction(name)
        if self.may_move is None or await self.may_move(direction):
            self.move(direction)

    def move(self, direction: Direction) -> None:
        if self.game.move(direction):
            self.save_and_show()
        elif not self.game.ending:
            self.notice = strings.blocked(direction)

    def action_undo(self) -> None:
        if self.game.state.moves:
            # This asks first only where others will see the score, as in the daily.
            confirm_help(self, self.store, self.game, then=self._undo)
        else:
            self.notice = _(strings.NOTHING_TO_UNDO)

    def _undo(self) -> None:
        self.game.undo()
        self.save_and_show()

    def action_redo(self) -> None:
        if self.game.redo():
            self.save_and_show()
        else:
            self.notice = _(strings.NOTHING_TO_REDO)

    def keep_going(self) -> None:
        """Play on after a win."""
        self.game.keep_going()
        self.save_and_show()

    def save_and_show(self) -> None:
        """Save the game, and only then show it. If saving fails, a warning shows until it works."""
        origin = self.game.origin
        self.store.save(self.game)
        became_copy = self.game.origin is Origin.COPY and origin is not Origin.COPY
        self.notice = _(strings.COPIED) if became_copy else ""  # another window has moved in this game
        self.show_game()

    # Showing

    def show_game(self) -> None:
        """Assign the reactives from the game. If it has ended, tell the app, which opens a win or a loss."""
        game = self.game
        self.state = game.state
        self.details = Details(
            title=self._title,
            note=_("helped") if game.helps else "",
            best=self._bests.best_score(game),
            seconds=self._seconds if self.store.settings.clock else None,
        )
        save_error = self.store.save_error
        self.warning = strings.saving_off(save_error) if save_error else appearance_of(self).theme_error or ""
        if game.ending:
            self.post_message(self.Ended())

    def _seconds(self) -> float | None:
        return self.game.clock.seconds

    # Coming into view, and leaving it

    def open(self, game: Game, *notices: str) -> None:
        """Put another game on the board."""
        self._pause_and_save()
        self.game = game
        if not self.store.player.ranked:
            notices += (_(strings.GUEST),)
        self.notice = join_sentences(*notices)
        self._come_into_view()

    def on_mount(self) -> None:
        self.app.app_suspend_signal.subscribe(self, lambda _app: self._pause_and_save(), immediate=True)
        self.app.app_resume_signal.subscribe(self, lambda _app: self._come_into_view())
        self.app.theme_changed_signal.subscribe(self, lambda _theme: self.show_game())

    def on_screen_resume(self) -> None:
        self._come_into_view()

    def _come_into_view(self) -> None:
        """Another screen may have changed the game, the best score or the language."""
        self._bests = self.store.personal_bests(self.game)
        self._title = game_title(self.game)
        if self.is_active:
            self.game.clock.resume()
        self.show_game()
        self.mutate_reactive(PlayScreen.details)  # for the labels, if they are in another language now
        self.post_message(self.Shown())

    def on_screen_suspend(self) -> None:
        if not self.is_active:
            self._pause_and_save()
            self.notice = ""

    def on_unmount(self) -> None:
        self._pause_and_save()

    def _pause_and_save(self) -> None:
        """Stop the clock while the board is out of view."""
        self.game.clock.pause()
        self.store.save(self.game)
