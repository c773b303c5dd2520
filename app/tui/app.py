"""The app: it holds the store and the look, and leads from one screen to the next.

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
from .art.look import Look
from .art.palettes import THEMES, Depth
from .ascii import AsciiFilter
from .keys import Keys
from .screens.base import GameScreen, key
from .screens.play import PlayScreen

if TYPE_CHECKING:
    from .screens.ending import Choice

_ASCII_FILTER = AsciiFilter()


class GameApp(App[RecordError]):
    CSS_PATH = [str(files("tui2048.styles") / name) for name in ("game.tcss", "dialogs.tcss")]  # noqa: RUF012
    TITLE = "tui2048"
    ENABLE_COMMAND_PALETTE = False  # its Screenshot command would write files on a server
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-wide")]  # noqa: RUF012 - as Textual declares it
    BINDINGS: ClassVar[list[BindingType]] = [key("ctrl+c,ctrl+q", "quit"), key("ctrl+z", "suspend_process")]

    look: var[Look] = var(Look(), init=False)

    def __init__(
        self,
        store: Store,
        launch: Launch,
        depth: Depth = Depth.TRUE_COLOUR,
        ascii_only: bool = False,
        driver_class: type[Driver] | None = None,
    ) -> None:
        theme = store.settings.theme if store.settings.theme in THEMES else "dark"
        look = Look(theme, depth, ascii_only)
        super().__init__(driver_class, ansi_color=look.ansi)
        self.store, self._launch = store, launch
        self.keys = Keys(store.settings.keys)
        self.set_reactive(GameApp.look, look)
        self._begin_in(look.textual_theme())
        if not store.settings.animation:
            self.animation_level = "none"
        elif store.player.remote:
            self.animation_level = "basic"  # each frame costs a server's other players time
        self.table = PlayScreen(self._stand_in())

    def get_default_screen(self) -> PlayScreen:
        return self.table

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([_ASCII_FILTER] if self.look.ascii else [])]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "suspend_process":
            return not self.store.player.remote  # there is no shell to come back from
        return True

    async def on_event(self, event: events.Event) -> None:
        """A key typed ahead waits for the screen that it is meant for."""
        if (
            isinstance(event, events.Key)
            and isinstance(screen := self.screen, GameScreen)
            and not screen.ready.is_set()
        ):
            with suppress(TimeoutError):  # a screen that failed to open must not hold up the exit
                await asyncio.wait_for(screen.ready.wait(), 5)
        await super().on_event(event)

    def watch_look(self, look: Look) -> None:
        theme = look.textual_theme()
        self.register_theme(theme)
        self.theme = theme.name

    def on_mount(self) -> None:
        self.set_keymap(self.keys.keymap)
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())
        launch = self._launch
        last = self.store.last_played() if launch == Launch() else None
        if not (launch.setup or launch.daily):
            self.table.open(last or self.table.game)
        if launch.viewing:
            self._view(launch.viewing)
        elif launch.setup or launch.daily:
            self._play(launch)
        elif not last or last.ending:
            self.action_setup()

    def check_ending(self) -> None:
        if self.table.game.ending and self.screen is self.table:
            from .screens.ending import LossScreen, WinScreen

            screen = WinScreen if self.table.game.ending is Ending.WIN else LossScreen
            self.push_screen(screen(self.table.game, self.table.stage), self._after_ending)

    def action_setup(self) -> None:
        from .screens.setup import SetupScreen

        offers_files = not self.store.player.remote
        self.push_screen(SetupScreen(self.store.settings.rules, offers_files=offers_files), self._play)

    def action_games(self, news: str = "") -> None:
        from .screens.games import GamesScreen

        self.push_screen(GamesScreen(self.store, news), self._after_games)

    def action_review(self) -> None:
        from .viewing import review

        review(self, self.table.game, self._play)

    def action_help(self) -> None:
        from .screens.help import HelpScreen

        self.push_screen(HelpScreen(self.table.game.rules.target))

    def action_next_theme(self) -> None:
        names = list(THEMES)
        self.look = replace(self.look, theme=names[(names.index(self.look.theme) + 1) % len(names)])
        self.store.remember(theme=self.look.theme)

    def _begin_in(self, theme: Theme) -> None:
        """Assigned in the usual way, the first theme would have every stylesheet parsed twice."""
        self.register_theme(theme)
        self.set_reactive(App.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def _view(self, viewing: Viewing) -> None:
        """Started only to look at a game, the app ends with the looking, unless the viewer takes over."""
        from .viewing import view

        game = viewing.source
        if viewing.review and isinstance(game, Game) and game.reviewing_helps:
            if not game.marks:
                self.table.open(self.store.resume(game))
                self.table.offer_review()
                return
            game.consult_coach()
        view(self, viewing, lambda taken: self._play(taken) if taken else self.exit())

    def _play(self, chosen: Launch | Game | None) -> None:
        """Back to the board, with whatever another screen has chosen."""
        try:
            match chosen:
                case Launch(setup=Setup() as setup):
                    self.table.open(self.store.start(setup), *setup.notices)
                case Launch():
                    self.table.open(self.store.daily(daily.today()))
                case Game():
                    self.table.open(chosen if self.store.id_of(chosen) else self.store.add(chosen))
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
                self.table.game.undo()
                self._back_to_the_game()
            case Choice.KEEP_GOING:
                self.table.game.keep_going()
                self._back_to_the_game()

    def _after_games(self, chosen: Game | None) -> None:
        if chosen:
            self._play(chosen)
        elif self.store.was_deleted(self.table.game):
            self.table.open(self._stand_in())
            self.action_setup()
        else:
            self._back_to_the_game()

    def _back_to_the_game(self) -> None:
        self.table.open(self.table.game)
        self.check_ending()

    def _stand_in(self) -> Game:
        """The game behind the first setup. It is stored only if the player makes a move in it."""
        return self.store.follow(Setup(self.store.settings.rules).start())
