"""The app: it holds the store and the appearance, and leads from one screen to the next."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from textual import on
from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import var
from textual.screen import Screen

from ..engine import Direction, State
from ..game import Game, Record, RecordError, Setup, daily
from ..game.launch import Launch, Viewing
from ..storage import Store, StoreFullError
from . import lazy_coach, messages, screens
from .bindings import key
from .keys import Keys
from .render.appearance import Appearance
from .render.palettes import THEMES
from .screens.base import BaseScreen, stylesheet
from .screens.play import PlayScreen
from .terminal.ascii import AsciiFilter
from .typeahead import TypeaheadApp

if TYPE_CHECKING:
    from ..coach.review import Review

_ASCII_FILTER = AsciiFilter()
_ANY_TERMINAL = Appearance()


class GameApp(TypeaheadApp[RecordError]):
    """The full-screen game. It exits with the error if a record that it was given cannot be played."""

    CSS_PATH = stylesheet("app")
    TITLE = "tui2048"
    ENABLE_COMMAND_PALETTE = False  # its Screenshot command would write files on a server
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-wide")]
    BINDINGS = [key("ctrl+c,ctrl+q", "quit"), key("ctrl+z", "suspend_process")]

    appearance = var(Appearance(), init=False)

    def __init__(
        self,
        store: Store,
        launch: Launch,
        appearance: Appearance = _ANY_TERMINAL,
        driver_class: type[Driver] | None = None,
        club: object = None,
    ) -> None:
        """`appearance` says what the terminal can show; the theme is the player's stored one."""
        super().__init__(driver_class, ansi_color=appearance.ansi)
        self.store, self._launch = store, launch
        self.permissions, settings = store.player.permissions, store.settings
        self._set_first_appearance(
            replace(appearance, theme=settings.theme if settings.theme in THEMES else "dark")
        )
        if not settings.animation:
            self.animation_level = "none"
        elif not self.permissions.whole_machine:
            self.animation_level = "basic"  # each frame costs a server's other players time
        last = store.last_played() if launch == Launch() else None
        self._needs_setup = not last or last.ending is not None
        self.play_screen = PlayScreen(store, last or self._unstored_game())
        self.play_screen.appearance = self.appearance

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self.play_screen.game

    def parting_words(self) -> list[str]:
        """What the player may want to read or copy once the screen has gone."""
        return [daily.result(self.game)] if self.game.day and self.game.ending else []

    def get_default_screen(self) -> PlayScreen:
        return self.play_screen

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "suspend_process" or self.permissions.suspend

    def on_mount(self) -> None:
        self.set_keymap(Keys(self.store.settings.keys).keymap)
        self.screen_change_signal.subscribe(self, self._share_appearance, immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())
        launch = self._launch
        if launch.setup or launch.daily:
            self._play(launch)
            return
        self.play_screen.open(self.game)
        if launch.viewing:
            self._view(launch.viewing)
        elif self._needs_setup:
            self.action_setup()

    # Appearance

    def _set_first_appearance(self, appearance: Appearance) -> None:
        """Assigned in the usual way, the first theme would have every stylesheet parsed twice."""
        self.register_theme(theme := appearance.textual_theme())
        self.set_reactive(GameApp.appearance, appearance)
        self.set_reactive(App.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def watch_appearance(self, appearance: Appearance) -> None:
        self.register_theme(theme := appearance.textual_theme())
        self.theme = theme.name
        for screen in self.screen_stack:
            self._share_appearance(screen)

    def _share_appearance(self, screen: Screen[Any]) -> None:
        """Not `data_bind`, by which the app would keep every closed screen alive."""
        if isinstance(screen, BaseScreen):
            screen.appearance = self.appearance

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([_ASCII_FILTER] if self.appearance.ascii else [])]

    def action_next_theme(self) -> None:
        names = list(THEMES)
        theme = names[(names.index(self.appearance.theme) + 1) % len(names)]
        self.appearance = replace(self.appearance, theme=theme)
        self.store.remember(theme=theme)

    # Playing

    def on_play(self, message: messages.Play) -> None:
        self._play(message.choice)

    def _play(self, choice: Game | Launch) -> None:
        self._back_to_the_board()
        try:
            match choice:
                case Launch(setup=Setup() as setup):
                    self.play_screen.open(self.store.start(setup), *setup.notices)
                case Launch():
                    self.play_screen.open(self.store.daily(daily.today()))
                case Game():
                    self.play_screen.open(choice if self.store.id_of(choice) else self.store.add(choice))
        except StoreFullError as error:
            self.play_screen.open(self.game)
            self.action_games(str(error))

    def _back_to_the_board(self) -> None:
        self._launch = Launch()  # whatever the command line asked for is over
        while self.screen is not self.play_screen:
            self.pop_screen()

    @on(PlayScreen.Ended)
    def _open_ending(self) -> None:
        if self.screen is self.play_screen and self.game.ending:
            self.push_screen(screens.EndingScreen(self.game, self.play_screen.view))

    def _unstored_game(self) -> Game:
        """The game behind the first setup. It is stored only if the player makes a move in it."""
        return self.store.follow(Setup(self.store.settings.rules).start())

    # Other screens

    def action_help(self) -> None:
        self.push_screen(screens.HelpScreen(self.screen))

    def action_setup(self) -> None:
        self.push_screen(screens.SetupScreen(self.store.settings.rules, self.permissions))

    def action_games(self, notice: str = "") -> None:
        self.push_screen(screens.GamesScreen(self.store, notice), self._after_games)

    def _after_games(self, _: None) -> None:
        if self.store.was_deleted(self.game):
            self._back_to_the_board()
            self.play_screen.open(self._unstored_game())
            self.action_setup()

    def _view(self, viewing: Viewing) -> None:
        """Show the game that the command line named, once a record has been played through."""

        def show(game: Game | RecordError | None) -> None:
            if isinstance(game, Game):
                self.post_message(messages.Review(game) if viewing.review else messages.Replay(game))
            else:
                self.exit(game)

        if isinstance(record := viewing.source, Record):
            self.push_screen(screens.WaitScreen("Loading", len(record.moves), partial(_load, record)), show)
        else:
            show(record)

    def on_replay(self, message: messages.Replay) -> None:
        self.push_screen(screens.ReplayScreen(message.game, self.permissions), self._after_viewing)

    def on_review(self, message: messages.Review) -> None:
        game = message.game

        def show(review: Review | None) -> None:
            if review:
                self.push_screen(screens.ReviewScreen(game, self.permissions, review), self._after_viewing)
            else:
                self._after_viewing()

        if game.marks or not game.reviewing_helps:
            game.consult_review()
            job = partial(_review, game.timeline.state(0), game.directions)
            self.push_screen(screens.WaitScreen("Reviewing", game.state.moves, job), show)
        elif self.store.id_of(game):
            self._play(self.store.resume(game))
            self.play_screen.offer_review()
        else:
            self.notify("This game is unfinished. Resume it to review it.")

    def _after_viewing(self, _: None = None) -> None:
        """If the app was started only to look at a game, there is nothing to go back to."""
        if self._launch.viewing and self.screen is self.play_screen:
            self.exit()


def _load(record: Record, progress: Callable[[int], None]) -> Game | RecordError:
    try:
        return Game.from_record(record, progress)
    except RecordError as error:
        return error


def _review(start: State, moves: list[Direction], progress: Callable[[int], None]) -> Review:
    return lazy_coach.review(start, moves, progress)
