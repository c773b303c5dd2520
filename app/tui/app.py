"""The app. It shows the board, and opens a modal screen for setup, for a win and for a loss.

Start reading here, and go on to `play/screen.py` and `board/board.py`. All else that a player can open, from
the coach to the club, is an entry in `features.py`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.driver import Driver

from ..engine import Mode
from ..game import Ending, Game, Setup, SetupError, daily, strings
from ..game.launch import Analysis, Daily, Launch, Lessons, Practice, Viewing
from ..language import _
from ..storage import DamagedGameError, StorageError, Store, StoreFullError
from . import features, messages
from .base_app import BaseApp
from .common.styles import stylesheet
from .context import Context
from .play.ending import AfterGame
from .play.screen import PlayScreen
from .theme.appearance import Appearance

if TYPE_CHECKING:
    from ..club import Club


class GameApp(BaseApp):
    """The full-screen game. `BaseApp` is a Textual `App` that applies the player's settings."""

    CSS_PATH = stylesheet("app")

    def __init__(
        self,
        store: Store,
        launch: Launch,
        terminal: Appearance,
        driver_class: type[Driver] | None = None,
        club: Club | None = None,
    ) -> None:
        """`launch` is what the command line asked for."""
        super().__init__(store, terminal, driver_class)
        self.club = club
        self._launch = launch
        self.play_screen = PlayScreen(store, self._empty_game())

    def get_default_screen(self) -> PlayScreen:
        """The play screen is at the bottom of the stack of screens, and is never closed."""
        return self.play_screen

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self.play_screen.game

    def _empty_game(self) -> Game:
        """A game for a board that has no other. It is stored only if the player makes a move in it."""
        return Setup(self.settings.rules).start()

    # Starting

    def on_mount(self) -> None:
        self.store.watch(call_later=self.set_timer, on_change=self._tell_of_saving)
        match self._launch:
            case Setup() | Daily():
                self.play(self._launch)
            case Viewing(game, review, notices):
                self._resume_and_open("study", game, "", not review, notices)
            case Analysis(setup):
                self._resume_and_open("editor", setup)
            case Lessons():
                self._resume_and_open("learn")
            case Practice():
                self._resume_and_open("practice")
            case _:
                self._resume()

    def _resume(self) -> None:
        """Go on with an unfinished game. After a finished one, open the menu; with none, open setup."""
        game = self._last_game()
        self._show(game or self.game)
        if not game:
            self.action_setup()
        elif game.ending:
            self.action_open("menu")

    def _resume_and_open(self, feature: str, *arguments: object) -> None:
        self._show(self._last_game() or self.game)
        self.action_open(feature, *arguments)

    def _last_game(self) -> Game | None:
        try:
            return self.store.last_played()
        except DamagedGameError:
            self.notify(_(strings.LAST_GAME_DAMAGED))
        except StorageError:
            pass  # the board says that saving is off, and why
        return None

    # Setup, and the game that it leads to

    def action_setup(self) -> None:
        from .play.setup import SetupScreen  # each screen is imported late, so that the board appears sooner

        self.push_screen(SetupScreen(self.store, features.addons_for_setup(self._context_now())), self.play)

    def play(self, choice: Game | Setup | Daily | None) -> None:
        """Put a game on the board. None, from a setup that was cancelled, changes nothing."""
        try:
            match choice:
                case Setup():
                    self._show(self.store.start(choice), *choice.notices)
                case Daily():
                    notice = self.store.daily_notice(daily.today())
                    self._show(self._daily_game(choice), notice)
                case Game() if self.store.id_of(choice):  # it is stored already
                    self._show(self.store.resume(choice))
                case Game():
                    self._show(self.store.add(choice))
        except (StoreFullError, SetupError) as error:
            self._show(self.game)
            self.notify(str(error), markup=False)

    def _daily_game(self, choice: Daily) -> Game:
        game = self.store.daily(daily.today())
        if choice.tutor:
            game.consult_tutor()
            self.store.remember(tutor=True)
        return game

    def _show(self, game: Game, *notices: str) -> None:
        self._close_screens()
        self.play_screen.open(game, *notices)

    def _close_screens(self) -> None:
        while self.screen is not self.play_screen:
            self.pop_screen()

    # Winning and losing

    def on_play_screen_ended(self) -> None:
        """Textual calls this when a `PlayScreen.Ended` message bubbles up."""
        from .play.loss import LossScreen
        from .play.win import WinScreen

        if self.game.ending and self.screen is self.play_screen:
            ending = WinScreen if self.game.ending is Ending.WIN else LossScreen
            addons = features.addons_for_ending(self._context_now())
            self.push_screen(ending(self.store, self.game, addons), self._after_game)

    def _after_game(self, choice: AfterGame | None) -> None:
        """Do what the player chose on the win or the loss."""
        match choice:
            case AfterGame.KEEP_GOING:
                self.play_screen.keep_going()
            case AfterGame.UNDO:
                self.play_screen.action_undo()
            case AfterGame.PLAY_AGAIN:
                self.play(Setup(self.game.rules).start())  # as a `Game`, so setup keeps its last choices
            case AfterGame.CLASSIC:
                self.play(Setup.choose(Mode.CLASSIC))
            case AfterGame.SETUP:
                self.action_setup()

    # The features

    def _context_now(self) -> Context:
        return Context(self.store, self.game, self.club)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual asks this before it runs an action, or shows its key."""
        if action == "suspend_process":
            return self.store.player.permissions.suspend
        if parameters == ("club",):
            return self.club is not None
        return parameters != ("daily",) or self.game.day is not None

    def action_open(self, name: str, *arguments: object) -> None:
        """Open a feature's screen. One of its kind that is open already is closed first."""
        screen = features.make(features.SCREENS[name], self._context_now(), *arguments)
        if name == "menu":
            self._close_screens()
        while any(type(other) is type(screen) for other in self.screen_stack):
            self.pop_screen()
        self.push_screen(screen)

    async def action_addon(self, name: str) -> None:
        """Answer the key of an add-on, such as the hint. The play screen gets each on first use."""
        if self.screen is self.play_screen:
            await self._attach_addon(name)
        await self.screen.query_one(f"#{name}").run_action("start")

    async def on_play_screen_shown(self) -> None:
        for name in features.addons_for_board(self._context_now()):
            await self._attach_addon(name)

    async def _attach_addon(self, name: str) -> None:
        if not self.play_screen.query(f"#{name}"):
            await self.play_screen.attach(features.addon(name, self._context_now()))

    # What the features ask for, in `messages.py`

    def on_play(self, message: messages.Play) -> None:
        self.play(message.choice)
        if message.notice:
            self.play_screen.notice = message.notice

    def on_open(self, message: messages.Open) -> None:
        self.action_open(message.name, *message.arguments)

    async def on_board_action(self, message: messages.BoardAction) -> None:
        self._close_screens()
        await self.play_screen.run_action(message.action)

    def on_game_deleted(self) -> None:
        """If the current game was deleted, reopen History over an empty board."""
        self.clear_notifications()  # such as that a server has no room for another game
        if self.store.was_deleted(self.game):
            self._show(self._empty_game())
            self.action_open("history")

    def _tell_of_saving(self) -> None:
        """The play screen says that saving is off for as long as it is. Other screens say it once."""
        self.play_screen.show_game()
        if error := self.store.save_error:
            if self.screen is not self.play_screen:
                self.notify(strings.saving_off(error), markup=False)
        elif self.is_asking_to_quit:  # about moves that are now saved
            self.pop_screen()
