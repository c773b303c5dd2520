"""The app: it holds the store and the look, and leads from one screen to the next.

Every screen but the game's own is imported when it is first wanted, which keeps the start quick.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.resources import files
from typing import TYPE_CHECKING, ClassVar

from textual.app import App
from textual.binding import BindingType
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import var

from ..game import Ending, Game, Record, RecordError, Setup, daily
from ..game.launch import Launch, Viewing
from ..storage import Store, StoreFullError
from .art.look import Look
from .art.palettes import THEMES, Depth
from .ascii import AsciiFilter
from .keys import Keys
from .screens.base import key
from .screens.play import PlayScreen

if TYPE_CHECKING:
    from ..coach.review import Review
    from .screens.ending import Choice
    from .screens.progress import Progress

Then = Callable[[Game | None], None]
_ASCII_FILTER = AsciiFilter()


class GameApp(App[RecordError]):
    CSS_PATH = [str(files("tui2048.styles") / name) for name in ("game.tcss", "dialogs.tcss")]  # noqa: RUF012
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
        self._first_look = look = Look(theme, depth, ascii_only)
        super().__init__(driver_class, ansi_color=look.ansi)
        self.store, self._launch = store, launch
        self.keys = Keys(store.settings.keys)
        self.set_reactive(GameApp.look, look)
        self.watch_look(look)
        if not store.settings.animation:
            self.animation_level = "none"
        self.table = PlayScreen(self._stand_in())

    def get_default_screen(self) -> PlayScreen:
        return self.table

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return self._first_look.textual_theme().variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([_ASCII_FILTER] if self.look.ascii else [])]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "suspend_process":
            return not self.store.player.remote  # there is no shell to come back from
        return True

    def watch_look(self, look: Look) -> None:
        theme = look.textual_theme()
        self.register_theme(theme)
        self.theme = theme.name

    def on_mount(self) -> None:
        self.set_keymap(self.keys.keymap)
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())
        launch = self._launch
        if launch.setup or launch.daily:
            self.table.open(self.table.game)
            self._begin(launch)
            return
        last = None if launch.viewing else self.store.last_played()
        self.table.open(last or self.table.game)
        if launch.viewing:
            self._view(launch.viewing)
        elif not last or last.ending:
            self.action_setup()

    # Games

    def play(self, game: Game, *notices: str) -> None:
        self.table.open(game, *notices)
        self.check_ending()

    def check_ending(self) -> None:
        if self.table.game.ending and self.screen is self.table:
            from .screens.ending import LossScreen, WinScreen

            screen = WinScreen if self.table.game.ending is Ending.WIN else LossScreen
            self.table.say()
            self.push_screen(screen(self.table.game, self.table.stage), self._after_ending)

    def _after_ending(self, choice: Choice | None) -> None:
        from .screens.ending import Choice

        game = self.table.game
        if choice is Choice.NEW:
            self.action_setup()
        elif choice is Choice.GAMES:
            self.action_games()
        elif choice is Choice.REVIEW:
            self.review(game)
        else:
            game.undo() if choice is Choice.UNDO else game.keep_going()
            self.play(game)

    def _stand_in(self) -> Game:
        """The game behind the first setup. It is stored only if the player makes a move in it."""
        return self.store.follow(Setup(self.store.settings.rules).start())

    def _begin(self, launch: Launch | None) -> None:
        try:
            if launch and launch.setup:
                self.play(self.store.start(launch.setup), *launch.setup.notices)
            elif launch:
                self.play(self.store.daily(daily.today()))
        except StoreFullError as error:
            self.table.say(str(error))
        self.check_ending()

    def _adopt(self, game: Game | None) -> None:
        """Play what a list or a viewer came back with: a stored game, a new one, or nothing."""
        try:
            if game:
                self.play(game if self.store.id_of(game) else self.store.add(game))
        except StoreFullError as error:
            self.table.say(str(error))
        self.check_ending()

    # Other screens

    def action_setup(self) -> None:
        from .screens.setup import SetupScreen

        self.push_screen(
            SetupScreen(self.store.settings.rules, offers_files=not self.store.player.remote), self._begin
        )

    def action_games(self) -> None:
        from .screens.games import GamesScreen

        def back(game: Game | None) -> None:
            if not game and self.store.was_deleted(self.table.game):
                self.table.open(self._stand_in())
                self.action_setup()
            else:
                self.table.open(self.table.game)  # a deletion may have changed the best score
                self._adopt(game)

        self.push_screen(GamesScreen(self.store), back)

    def action_help(self) -> None:
        from .screens.help import HelpScreen

        self.push_screen(HelpScreen(self.table.game.rules.target))

    def action_next_theme(self) -> None:
        names = list(THEMES)
        self.look = replace(self.look, theme=names[(names.index(self.look.theme) + 1) % len(names)])
        self.store.remember(theme=self.look.theme)

    def replay(self, game: Game, then: Then) -> None:
        from .screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(game), then)

    def review(self, game: Game, then: Then | None = None) -> None:
        from .screens.progress import ProgressScreen

        start, moves, back = game.timeline.state(0), game.directions, then or self._adopt

        def job(progress: Progress) -> Review:
            from ..coach.review import review

            return review(start, moves, progress)

        def show(review: Review | None) -> None:
            if review:
                from .screens.review import ReviewScreen

                self.push_screen(ReviewScreen(game, review), back)
            else:
                back(None)

        self.push_screen(ProgressScreen("Reviewing", len(moves), job), show)

    def _view(self, viewing: Viewing) -> None:
        """Started only to look at a game, the app ends with the looking, unless the viewer takes over."""
        from .screens.progress import ProgressScreen

        def then(game: Game | None) -> None:
            self._adopt(game) if game else self.exit()

        def show(game: Game | None) -> None:
            (self.review if viewing.review else self.replay)(game, then) if game else self.exit()

        if isinstance(record := viewing.source, Record):
            self.push_screen(
                ProgressScreen("Loading", len(record.moves), lambda it: Game.from_record(record, it)), show
            )
        else:
            show(record)
