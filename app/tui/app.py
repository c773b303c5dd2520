"""The app: it leads from one screen to the next."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual import on, work
from textual.content import Content
from textual.driver import Driver
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen

from ..coach.terms import Kind, Style
from ..game import Game, Record, RecordError, Setup, daily, strings
from ..game.launch import Analysis, Daily, Launch, Lessons, Practice, Resume, Viewing
from ..storage import Store, StoreFullError
from . import messages, screens
from .bindings import key
from .keys import Keys
from .render.appearance import Appearance
from .render.parts import PART_SECONDS, in_parts
from .screens.base import BaseScreen, stylesheet
from .screens.play import PlayScreen
from .themed_app import ThemedApp

if TYPE_CHECKING:
    from ..club import Club, ClubView
    from ..coach.review import Review

UNFINISHED = "This game is unfinished. Resume it to ask the coach."
STILL_RANKED = "This game is still being played for rank, so the coach cannot look at it."
REJOIN = "You are still in a race: press {key} to rejoin it."
MESSAGE_SECONDS = 20
_ANY_TERMINAL = Appearance()


class GameApp(ThemedApp[RecordError]):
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
        appearance: Appearance = _ANY_TERMINAL,
        driver_class: type[Driver] | None = None,
        club: Club | None = None,
    ) -> None:
        """`appearance` says what the terminal can show; the theme is the player's stored one."""
        super().__init__(store, appearance, driver_class)
        self.club, self._launch = club, launch
        last = store.last_played() if launch == Resume() else None
        self._needs_setup = not last or last.ending is not None
        self.play_screen = PlayScreen(store, last or self._unstored_game())
        self.play_screen.appearance = self.appearance

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self.play_screen.game

    def parting_words(self) -> list[str]:
        """What the player may want to read or copy once the screen has gone."""
        if not ((game := self.game).day and game.ending):
            return []
        return [daily.share(game, self.store.dailies(daily.today()).streak, ascii_only=self.appearance.ascii)]

    def get_default_screen(self) -> PlayScreen:
        return self.play_screen

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        can_suspend = self.store.player.permissions.suspend
        return {"suspend_process": can_suspend, "online": bool(self.club)}.get(action, True)

    def on_mount(self) -> None:
        self.set_keymap(Keys(self.store.settings.keys).keymap)
        self.screen_change_signal.subscribe(self, self._hand_down, immediate=True)
        self.app_suspend_signal.subscribe(self, lambda _: self.game.clock.pause(), immediate=True)
        self.app_resume_signal.subscribe(self, self._resumed)
        launch, greeting = self._launch, self._join_club(self.club) if self.club else ()
        if isinstance(launch, Setup | Daily):
            self._play(launch)
            return
        self.play_screen.open(self.game, *() if self._needs_setup else greeting)
        if isinstance(launch, Viewing):
            self._view(launch)
        elif isinstance(launch, Lessons):
            self.action_learn()
        elif isinstance(launch, Practice):
            self.action_practice()
        elif isinstance(launch, Analysis):
            self.action_analyse()
        elif self._needs_setup and self.club and self.club.view.rejoin:
            self.action_online()
        elif self._needs_setup:
            self.push_screen(screens.SetupScreen(self.store, greeting))

    def _resumed(self, _: object) -> None:
        """Back from Ctrl+Z."""
        self.play_screen.run_clock()
        self.screen.refresh()

    def watch_appearance(self, appearance: Appearance) -> None:
        super().watch_appearance(appearance)
        self._hand_down()

    def _hand_down(self, _: object = None) -> None:
        """Give the screens the app's state. With `data_bind`, the app would keep every closed one alive."""
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                screen.appearance, screen.club_view = self.appearance, self.club_view

    # The club

    def _join_club(self, club: Club) -> Sequence[str]:
        """Returns the greeting."""
        club.listen(partial(setattr, self, "club_view"))
        self.club_view = club.view
        self.watch(self.play_screen, "scene", lambda: club.show(self.game.state))
        rejoin = [REJOIN.format(key=self.play_screen.key_for("app.online"))] if club.view.rejoin else []
        return [*rejoin, *club.greeting().sentences]

    def watch_club_view(self, old: ClubView | None, new: ClubView) -> None:
        self.server_is_busy = new.busy
        for message in new.messages[len(old.messages) if old else 0 :]:
            self._announce(message)
        self._hand_down()

    @work
    async def _announce(self, message: str) -> None:
        """A long message comes in parts, so that it never covers more than the edge of the board."""
        parts = in_parts(Content(message), Size(self.size.width - 2, max(1, self.size.height // 12)))
        seconds = max(MESSAGE_SECONDS / len(parts), PART_SECONDS)
        for part in parts:
            self.notify(part.plain, markup=False, timeout=seconds)
            await asyncio.sleep(seconds)

    def on_unmount(self) -> None:
        if self.club:
            self.club.stop_listening()

    def action_online(self) -> None:
        if self.club:
            self.push_screen(screens.OnlineScreen(self.club, self.store))

    # Playing

    def on_play(self, message: messages.Play) -> None:
        self._play(message.choice)

    def _play(self, choice: Game | Launch) -> None:
        self._back_to_the_board()
        try:
            match choice:
                case Setup() as setup:
                    self.play_screen.open(self.store.start(setup), *setup.notices)
                case Daily():
                    notices = [strings.DAILY_REPEAT] if self.store.daily_repeats(daily.today()) else []
                    self.play_screen.open(self.store.daily(daily.today()), *notices)
                case Game():
                    self.play_screen.open(choice if self.store.id_of(choice) else self.store.add(choice))
        except StoreFullError as error:
            self.play_screen.open(self.game)
            self.action_games(str(error))

    def _back_to_the_board(self) -> None:
        self._launch = Resume()  # whatever the command line asked for is over
        while self.screen is not self.play_screen:
            self.pop_screen()

    @on(PlayScreen.Ended)
    def _open_ending(self) -> None:
        if self.screen is self.play_screen and self.game.ending:
            self.push_screen(screens.EndingScreen(self.game, self.play_screen.view, self.store))

    def _unstored_game(self) -> Game:
        """The game behind the first setup. It is stored only if the player makes a move in it."""
        return self.store.follow(Setup(self.store.settings.rules).start())

    # Other screens

    def action_help(self) -> None:
        async def go_on(action: str | None) -> None:
            if action:
                await self.run_action(action)

        racing = self.club_view and self.club_view.race
        self.push_screen(screens.HelpScreen(self.screen, offers_coach=not racing), go_on)

    def action_learn(self) -> None:
        self._open_once(screens.LearnScreen(self.store))

    def action_practice(self, kind: str | None = None) -> None:
        self._open_once(screens.PracticeScreen(self.store, Kind(kind) if kind else None))

    def action_analyse(self) -> None:
        self._open_once(screens.AnalyseScreen(self.store, getattr(self._launch, "setup", None)))

    def _open_once(self, screen: Screen[None]) -> None:
        """Help leads to these from anywhere, so they could otherwise pile up on each other."""
        if not any(type(it) is type(screen) for it in self.screen_stack):
            self.push_screen(screen, self._after_page)

    def action_setup(self) -> None:
        self.push_screen(screens.SetupScreen(self.store))

    def action_games(self, notice: str = "") -> None:
        self.push_screen(screens.GamesScreen(self.store, notice), self._after_games)

    def _after_games(self, _: None) -> None:
        if self.store.was_deleted(self.game):
            self._back_to_the_board()
            self.play_screen.open(self._unstored_game())
            self.action_setup()

    # Looking at a game

    def _view(self, viewing: Viewing) -> None:
        """Show the game that the command line named, once a record has been played through."""

        def load(record: Record, progress: Callable[[int], None]) -> Game | RecordError:
            try:
                return Game.from_record(record, progress)
            except RecordError as error:
                return error

        def show(game: Game | RecordError | None) -> None:
            if isinstance(game, Game):
                request = messages.Review if viewing.review else messages.Replay
                self.post_message(request(game, notices=tuple(viewing.notices)))
            else:
                self.exit(game)

        if isinstance(record := viewing.source, Record):
            self.push_screen(screens.WaitScreen("Loading", len(record.moves), partial(load, record)), show)
        else:
            show(record)

    def on_replay(self, request: messages.Replay) -> None:
        self.push_screen(screens.ReplayScreen(request, self.store), self._after_page)

    def on_review(self, request: messages.Review) -> None:
        def show(review: Review | None) -> None:
            if review:
                self.push_screen(screens.ReviewScreen(request, self.store, review), self._after_page)
            else:
                self._after_page()

        if self._may_coach(request.game, request.player):
            self.push_screen(
                screens.WaitScreen.reviewing(request.game, Style(self.store.settings.style)), show
            )

    def on_compare(self, request: messages.Compare) -> None:
        if self._may_coach(request.game):
            self.push_screen(screens.CompareScreen(request, self.store))

    def _may_coach(self, game: Game, player: str = "") -> bool:
        """Help that would end a game's ranking is asked for at its own board, with a second press."""
        if game.marks or not game.reviewing_helps:
            game.consult_review()
            return True
        if self.store.id_of(game):
            self._play(self.store.resume(game))
            self.play_screen.offer_review()
        else:
            self.notify(STILL_RANKED if player else UNFINISHED)
        return False

    def _after_page(self, _: None = None) -> None:
        """If the command asked only for the screen that has closed, there is nothing to go back to."""
        if self._launch != Resume() and self.screen is self.play_screen:
            self.exit()
