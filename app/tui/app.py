"""The app: it leads from one feature to the next, and keeps what they all show.

Only the board is imported at the start. Every other screen is imported when it is first opened.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from textual import events, on
from textual.app import App
from textual.constants import TEXTUAL_ANIMATIONS
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import var

from .. import language
from ..game import Game, Record, RecordError, Setup, daily, strings
from ..game.launch import Analysis, Daily, Launch, Lessons, Practice, Resume, Viewing
from ..language import _
from ..storage import StorageError, Store, StoreFullError
from . import messages
from .common.bindings import key
from .common.screens import BaseScreen, stylesheet
from .keys import Keys
from .play.screen import PlayScreen
from .terminal.ascii import AsciiFilter
from .theme.appearance import Appearance
from .theme.catalogue import Catalogue
from .typeahead import Typeahead

if TYPE_CHECKING:
    from ..club import Club, ClubView

_ANY_TERMINAL = Appearance()
_ASCII_FILTER = AsciiFilter()


class GameApp(App[RecordError]):
    """The full-screen game. It exits with the error if a record that it was given cannot be played."""

    CSS_PATH = stylesheet("app")
    TITLE = "tui2048"
    ENABLE_COMMAND_PALETTE = False  # its Screenshot command would write files on a server
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-wide"), (140, "-huge")]
    BINDINGS = [key("ctrl+c,ctrl+q", "quit"), key("ctrl+z", "suspend_process")]

    club_view: var[ClubView | None] = var(None, init=False)

    def __init__(
        self,
        store: Store,
        launch: Launch,
        terminal: Appearance = _ANY_TERMINAL,
        driver_class: type[Driver] | None = None,
        club: Club | None = None,
    ) -> None:
        """`terminal` says what the terminal can show; the theme is the player's stored one."""
        settings = store.settings
        catalogue = Catalogue(own_files=store.player.permissions.files, first=settings.theme)
        appearance = replace(terminal, catalogue=catalogue).with_choices(settings.theme, settings.slide_speed)
        super().__init__(driver_class, ansi_color=appearance.ansi)
        self.store = store
        self.club = club
        self.appearance = appearance
        self._use_language()
        self.daily_results: dict[date | None, str] = {}
        """To print once the screen has gone."""
        self._launch = launch
        self._typeahead = Typeahead(self, self._deliver)
        self._last_game = self._game_to_resume()
        self.play_screen = PlayScreen(store, self._last_game or self._unstored_game())
        self._use_first_theme()

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self.play_screen.game

    def get_default_screen(self) -> PlayScreen:
        return self.play_screen

    # Starting and stopping

    def _game_to_resume(self) -> Game | None:
        """The game last played. Behind a screen that the command line asks for, only an unfinished one."""
        if isinstance(self._launch, Setup | Daily):
            return None
        try:
            game = self.store.last_played()
        except StorageError:
            return None
        if isinstance(self._launch, Resume) or (game and not game.ending):
            return game
        return None

    def on_mount(self) -> None:
        self.set_keymap(Keys(self.store.settings.keys).keymap)
        self.store.watch(call_later=self.set_timer, on_change=self._tell_of_saving)
        self.app_suspend_signal.subscribe(self, self._pause_for_suspend, immediate=True)
        self.app_resume_signal.subscribe(self, self._resume_after_suspend)
        greeting = self._join_club(self.club) if self.club else ()
        if isinstance(self._launch, Setup | Daily):
            self._play(self._launch)
            return
        self.play_screen.open(self.game)
        match self._launch:
            case Resume():
                self._resume(greeting)
            case Viewing() as viewing:
                self._view(viewing)
            case Analysis(setup):
                self.action_analyse(setup, quits_on_close=True)
            case Lessons():
                self._learn(quits_on_close=True)
            case Practice():
                self._practise(messages.Practise(), quits_on_close=True)

    def _resume(self, greeting: Sequence[str]) -> None:
        """An unfinished game goes on at once. Otherwise a new player gets setup, and any other the menu."""
        in_a_race = self.club_view is not None and self.club_view.rejoin is not None
        if self._last_game and not self._last_game.ending:
            self.play_screen.open(self.game, *greeting)
        elif self._last_game or in_a_race:
            self.action_menu(greeting)
        else:
            self.action_setup(greeting)

    def _pause_for_suspend(self, _app: object) -> None:
        self.game.clock.pause()
        self.store.save(self.game)

    def _resume_after_suspend(self, _app: object) -> None:
        self.play_screen.run_clock()
        self.screen.refresh()

    async def action_quit(self) -> None:
        """Quit, but ask first if that would lose moves."""
        at_risk = self.store.moves_at_risk()
        if at_risk and isinstance(self.screen, BaseScreen) and not self.screen.pressed_twice("quit"):
            self.notify("\n".join([strings.would_lose(at_risk), _("Press again to quit.")]), markup=False)
        else:
            self.exit()

    def _tell_of_saving(self) -> None:
        """The board says that saving is off for as long as it is. Other screens say it once."""
        self.play_screen.redraw()
        if self.store.save_error and self.screen is not self.play_screen:
            self.notify(strings.saving_off(self.store.save_error), markup=False)

    # Input

    @property
    def message_queue_size(self) -> int:
        return super().message_queue_size + len(self._typeahead)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            await self._typeahead.receive(event)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and isinstance(self.screen, BaseScreen):
            self.screen.before_input(event)
        await super().on_event(event)

    # Settings

    def _use_first_theme(self) -> None:
        """Assigned in the usual way, the first theme would have every stylesheet parsed twice."""
        theme = self.appearance.textual_theme()
        self.register_theme(theme)
        self.set_reactive(App.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._set_animation_level()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII_FILTER] if self.appearance.ascii else filters

    def action_next_theme(self) -> None:
        self._remember(theme=self.appearance.next_theme)

    def on_remember(self, message: messages.Remember) -> None:
        self._remember(**message.changes)

    def _remember(self, **changes: Any) -> None:
        self.store.remember(**changes)
        settings = self.store.settings
        self.appearance = self.appearance.with_choices(settings.theme, settings.slide_speed)
        theme = self.appearance.textual_theme()
        self.register_theme(theme)
        self.ansi_color = self.appearance.ansi
        self.theme = theme.name
        self._use_language()
        self._set_animation_level()
        if "keys" in changes:
            self.set_keymap(Keys(settings.keys).keymap)
        if self.club and "watchable" in changes:
            self.club.set_watchable(settings.watchable)
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                if redraw := getattr(widget, "redraw", None):
                    redraw()

    def _use_language(self) -> None:
        language.use(self.store.settings.language, "ascii" if self.appearance.ascii else "utf-8")

    def _set_animation_level(self) -> None:
        """Each frame costs a server's other players time, so a busy one gives up slides before speed."""
        if not self.store.settings.animation or (self.club_view and self.club_view.busy):
            self.animation_level = "none"
        elif self.store.player.permissions.is_local:
            self.animation_level = TEXTUAL_ANIMATIONS
        else:
            self.animation_level = "basic"

    # The club

    def _join_club(self, club: Club) -> Sequence[str]:
        """Returns the greeting."""
        self.screen_change_signal.subscribe(self, lambda _screen: self._hand_down_club_view(), immediate=True)
        club.listen(partial(setattr, self, "club_view"))
        self.club_view = club.view
        self.watch(self.play_screen, "scene", lambda: club.show(self.game.state))
        return club.greeting().sentences

    def watch_club_view(self, old: ClubView | None, new: ClubView) -> None:
        from .online.announcements import announce

        self._set_animation_level()
        self.store.override(watchable=new.watchable)  # another window may have changed it
        already_told = len(old.messages) if old else 0
        for message in new.messages[already_told:]:
            self.run_worker(announce(self, message))
        self._hand_down_club_view()

    def _hand_down_club_view(self) -> None:
        """With `data_bind`, the app would keep every closed screen alive."""
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                screen.club_view = self.club_view

    def on_unmount(self) -> None:
        if self.club:
            self.club.stop_listening()

    # The board

    def on_play(self, message: messages.Play) -> None:
        self._play(message.choice)

    def _play(self, choice: Game | Setup | Daily) -> None:
        self._back_to_the_board()
        try:
            match choice:
                case Setup():
                    self.play_screen.open(self.store.start(choice), *choice.notices)
                case Daily():
                    self._play_daily(choice)
                case Game() if choice is self.game or self.store.id_of(choice):
                    self.play_screen.open(self.store.resume(choice))
                case Game():
                    self.play_screen.open(self.store.add(choice))
        except StoreFullError as error:
            self.play_screen.open(self.game)
            self.action_history(str(error))

    def _play_daily(self, choice: Daily) -> None:
        day = choice.day or daily.today()
        notice = self.store.daily_notice(day)
        game = self.store.daily(day)
        if choice.tutor:
            game.consult_tutor()
            self.store.save(game)
        self.play_screen.open(game, notice)

    async def on_board_action(self, message: messages.BoardAction) -> None:
        self._back_to_the_board()
        self.play_screen.skip_second_press(message.action)
        await self.play_screen.run_action(message.action)

    def _back_to_the_board(self) -> None:
        while self.screen is not self.play_screen:
            self.pop_screen()
        if self.store.was_deleted(self.game):
            self.play_screen.open(self._unstored_game())

    def _unstored_game(self) -> Game:
        """A game for an empty board. It is stored only if the player makes a move in it."""
        return Setup(self.store.settings.rules).start()

    @on(PlayScreen.Ended)
    def _open_ending(self) -> None:
        from .play.ending import EndingScreen

        if self.screen is self.play_screen and self.game.ending:
            self.push_screen(EndingScreen(self.play_screen.view, self.store, self.game))

    def on_share_daily(self, message: messages.ShareDaily) -> None:
        from .terminal.clipboard import copy

        streak = self.store.dailies(daily.today()).streak
        result = daily.share(message.game, streak, ascii_only=self.appearance.ascii)
        self.daily_results[message.game.day] = result
        if message.copy:
            copied = copy(self, result, self.store.player.permissions)
            self.notify("\n".join([copied, _("It is also printed when you quit.")]), markup=False)

    # The way to each feature

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        can_leave = isinstance(self.screen, BaseScreen) and self.screen.can_be_left
        match action:
            case "suspend_process":
                return self.store.player.permissions.suspend
            case "club":
                return can_leave and self.club is not None
            case "help":
                return isinstance(self.screen, BaseScreen) and self.screen.has_help
            case "menu" | "history":
                return can_leave
        return True

    def _open(self, screen: BaseScreen[None], *, quits_on_close: bool = False) -> None:
        """Open a feature's screen. One of its kind that is open already is closed first."""
        while any(type(other) is type(screen) for other in self.screen_stack):
            self.pop_screen()
        screen.quits_on_close = quits_on_close
        screen.club_view = self.club_view
        self.push_screen(screen)

    def action_help(self) -> None:
        from .common.help import HelpScreen

        self.push_screen(HelpScreen(self.screen))

    def action_menu(self, greeting: Sequence[str] = ()) -> None:
        from .play.menu import MenuScreen

        self._back_to_the_board()
        self._open(MenuScreen(self.play_screen.view, self.store, self.game, greeting))

    def action_setup(self, greeting: Sequence[str] = ()) -> None:
        from .play.setup import SetupScreen

        self._open(SetupScreen(self.store, greeting))

    def action_history(self, notice: str = "") -> None:
        from .history.screen import HistoryScreen

        self._open(HistoryScreen(self.store, notice))

    def on_game_deleted(self) -> None:
        """If it was the game on the board, what lies under History no longer applies."""
        self.play_screen.read_bests()
        if self.store.was_deleted(self.game):
            self._back_to_the_board()
            self.action_menu()
            self.action_history()

    def action_club(self) -> None:
        from .online.lobby import OnlineScreen

        if self.club:
            self._open(OnlineScreen(self.club))

    def on_learn(self, message: messages.Learn) -> None:
        from .learn.lesson import LessonScreen

        if message.lesson:
            self._open(LessonScreen(self.store, message.lesson))
        else:
            self._learn()

    def _learn(self, *, quits_on_close: bool = False) -> None:
        from .learn.course import LearnScreen

        self._open(LearnScreen(self.store), quits_on_close=quits_on_close)

    def on_practise(self, message: messages.Practise) -> None:
        self._practise(message)

    def _practise(self, request: messages.Practise, *, quits_on_close: bool = False) -> None:
        from .learn.practice import PracticeScreen

        self._open(PracticeScreen(self.store, request.kind, request.rules), quits_on_close=quits_on_close)

    def action_analyse(self, position: Setup | None = None, *, quits_on_close: bool = False) -> None:
        from .study.editor import EditorScreen

        self._open(EditorScreen(self.store, position), quits_on_close=quits_on_close)

    def on_study(self, message: messages.Study) -> None:
        self._study(message)

    def _study(self, request: messages.Study, *, quits_on_close: bool = False) -> None:
        from .study.screen import StudyScreen

        request.on_the_board = request.game is self.game
        self._open(StudyScreen(self.store, request), quits_on_close=quits_on_close)

    def _view(self, viewing: Viewing) -> None:
        """Study the game that the command line named, once a record has been played through."""
        from .study.loading import loading_screen

        def study(game: Game | RecordError | None) -> None:
            if isinstance(game, Game):
                start = messages.Start.TURNING_POINTS if viewing.review else messages.Start.REPLAY
                self._study(messages.Study(game, start, notices=tuple(viewing.notices)), quits_on_close=True)
            else:
                self.exit(game)

        if isinstance(viewing.source, Record):
            self.push_screen(loading_screen(viewing.source), study)
        else:
            study(viewing.source)
