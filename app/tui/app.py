"""The app: it holds the store and the appearance, and leads from one screen to the next.

Every screen but the game's own is imported when it is first wanted, which keeps the start quick.
"""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.binding import BindingType
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import var
from textual.theme import Theme

from ..game import Ending, Game, RecordError, Setup, daily
from ..game.launch import Launch, Viewing
from ..storage import Store, StoreFullError
from .keys import Keys
from .render.appearance import Appearance
from .render.palettes import THEMES, Depth
from .screens.base import BaseScreen, key
from .screens.play import PlayScreen
from .terminal.ascii import AsciiFilter

if TYPE_CHECKING:
    from .screens.ending import Choice

_ASCII_FILTER = AsciiFilter()


class GameApp(App[RecordError]):
    CSS_PATH = [str(files("tui2048.styles") / name) for name in ("game.tcss", "dialogs.tcss")]  # noqa: RUF012
    TITLE = "tui2048"
    ENABLE_COMMAND_PALETTE = False  # its Screenshot command would write files on a server
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-wide")]  # noqa: RUF012 - as Textual declares it
    BINDINGS: ClassVar[list[BindingType]] = [key("ctrl+c,ctrl+q", "quit"), key("ctrl+z", "suspend_process")]

    appearance: var[Appearance] = var(Appearance(), init=False)

    def __init__(
        self,
        store: Store,
        launch: Launch,
        depth: Depth = Depth.TRUE_COLOUR,
        ascii_only: bool = False,
        driver_class: type[Driver] | None = None,
    ) -> None:
        theme = store.settings.theme if store.settings.theme in THEMES else "dark"
        appearance = Appearance(theme, depth, ascii_only)
        super().__init__(driver_class, ansi_color=appearance.ansi)
        self.store, self._launch = store, launch
        self.keys = Keys(store.settings.keys)
        self.set_reactive(GameApp.appearance, appearance)
        self._begin_in(appearance.textual_theme())
        if not store.settings.animation:
            self.animation_level = "none"
        elif not store.player.permissions.whole_machine:
            self.animation_level = "basic"  # each frame costs a server's other players time
        self.play_screen = PlayScreen(self._stand_in())

    def get_default_screen(self) -> PlayScreen:
        return self.play_screen

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([_ASCII_FILTER] if self.appearance.ascii else [])]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "suspend_process":
            return self.store.player.permissions.suspend
        return True

    async def on_event(self, event: events.Event) -> None:
        """A key typed ahead waits for the screen that it is meant for."""
        if (
            isinstance(event, events.Key)
            and isinstance(screen := self.screen, BaseScreen)
            and not screen.ready.is_set()
        ):
            with suppress(TimeoutError):  # a screen that failed to open must not hold up the exit
                await asyncio.wait_for(screen.ready.wait(), 5)
        await super().on_event(event)

    def watch_appearance(self, appearance: Appearance) -> None:
        theme = appearance.textual_theme()
        self.register_theme(theme)
        self.theme = theme.name

    def on_mount(self) -> None:
        self.set_keymap(self.keys.keymap)
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())
        launch = self._launch
        last = self.store.last_played() if launch == Launch() else None
        if not (launch.setup or launch.daily):
            self.play_screen.open(last or self.play_screen.game)
        if launch.viewing:
            self._view(launch.viewing)
        elif launch.setup or launch.daily:
            self._play(launch)
        elif not last or last.ending:
            self.action_setup()

    def check_ending(self) -> None:
        if self.play_screen.game.ending and self.screen is self.play_screen:
            from .screens.ending import LossScreen, WinScreen

            screen = WinScreen if self.play_screen.game.ending is Ending.WIN else LossScreen
            self.push_screen(screen(self.play_screen.game, self.play_screen.view), self._after_ending)

    def action_setup(self) -> None:
        from .screens.setup import SetupScreen

        offers_files = self.store.player.permissions.files
        self.push_screen(SetupScreen(self.store.settings.rules, offers_files=offers_files), self._play)

    def action_games(self, news: str = "") -> None:
        from .screens.games import GamesScreen

        self.push_screen(GamesScreen(self.store, news), self._after_games)

    def action_review(self) -> None:
        from .viewing import review

        review(self, self.play_screen.game, self._play)

    def action_help(self) -> None:
        from .screens.help import HelpScreen

        self.push_screen(HelpScreen(self.play_screen.game.rules.target))

    def action_next_theme(self) -> None:
        names = list(THEMES)
        self.appearance = replace(
            self.appearance, theme=names[(names.index(self.appearance.theme) + 1) % len(names)]
        )
        self.store.remember(theme=self.appearance.theme)

    def _begin_in(self, theme: Theme) -> None:
        """Assigned in the usual way, the first theme would have every stylesheet parsed twice."""
        self.register_theme(theme)
        self.set_reactive(App.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def _view(self, viewing: Viewing) -> None:
        """The app exits when the viewer closes, unless the player takes over."""
        from .viewing import view

        game = viewing.source
        if viewing.review and isinstance(game, Game) and game.reviewing_helps:
            if not game.marks:
                self.play_screen.open(self.store.resume(game))
                self.play_screen.offer_review()
                return
            game.consult_coach()
        view(self, viewing, lambda taken: self._play(taken) if taken else self.exit())

    def _play(self, chosen: Launch | Game | None) -> None:
        """Back to the board, with whatever another screen has chosen."""
        try:
            match chosen:
                case Launch(setup=Setup() as setup):
                    self.play_screen.open(self.store.start(setup), *setup.notices)
                case Launch():
                    self.play_screen.open(self.store.daily(daily.today()))
                case Game():
                    self.play_screen.open(chosen if self.store.id_of(chosen) else self.store.add(chosen))
        except StoreFullError as error:
            self.action_games(str(error))
        self.check_ending()

    def _after_ending(self, choice: Choice | None) -> None:
        from .screens.ending import Choice

        match choice:
            case Choice.NEW:
                self.action_setup()
            case Choice.GAMES:
                self.action_games()
            case Choice.REVIEW:
                self.action_review()
            case Choice.UNDO:
                self.play_screen.game.undo()
                self._back_to_the_game()
            case Choice.KEEP_GOING:
                self.play_screen.game.keep_going()
                self._back_to_the_game()

    def _after_games(self, chosen: Game | None) -> None:
        if chosen:
            self._play(chosen)
        elif self.store.was_deleted(self.play_screen.game):
            self.play_screen.open(self._stand_in())
            self.action_setup()
        else:
            self._back_to_the_game()

    def _back_to_the_game(self) -> None:
        self.play_screen.open(self.play_screen.game)
        self.check_ending()

    def _stand_in(self) -> Game:
        """The game behind the first setup. It is stored only if the player makes a move in it."""
        return self.store.follow(Setup(self.store.settings.rules).start())
