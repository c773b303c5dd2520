"""The menu, from which everything in the game is reached."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from textual.screen import Screen

from ...game import Game, daily
from ...game.launch import Daily
from ...language import N_, _, format_count, join_sentences, ngettext, pgettext
from ...learning.course import Course
from ...storage import StorageError, Store
from .. import messages
from ..board.digits import format_number
from ..board.view import BoardView
from ..common.bindings import command, key
from ..common.options import Option
from .choosing import ChoosingScreen, Entry
from .daily import DailyScreen, time_to_next_daily
from .more import PlayMenuScreen, StudyMenuScreen
from .settings import SettingsScreen

if TYPE_CHECKING:
    from ...club import ClubView


@dataclass(frozen=True)
class MenuEntry(Entry):
    """An entry of the menu itself."""

    urgency: int = 0
    """The menu opens on the most urgent entry: the next thing worth doing."""
    more: Callable[[], Screen[None]] | None = None
    """Makes the page of further choices, if it has one."""


class MenuScreen(ChoosingScreen):
    """Each entry says how things stand there. Enter does the usual thing, and Right shows the rest."""

    HELP = N_("Everything in the game can be reached from here. An entry marked › has more choices.")
    BINDINGS = [
        # Inherited keys are named last, so the first two are declared again.
        command("up", "step(-1)", N_("choose"), show=True),
        key("enter", "open", N_("open"), show=True),
        command("right", "more", N_("more"), N_("this entry's other choices"), show=True),
        command("menu", "close_menu"),
        command("quit", "app.quit", N_("quit"), show=True),
    ]

    def __init__(self, view: BoardView, store: Store, game: Game, greeting: Sequence[str] = ()) -> None:
        """`game` is the one on the board."""
        super().__init__(view)
        self._store = store
        self._game = game
        self._greeting = greeting
        self._placed_cursor = False

    def box_title(self) -> str:
        return _("Menu")

    def list_entries(self) -> Sequence[MenuEntry]:
        entries = [self._play(), self._daily(), self._learn(), self._study(), self._history()]
        if self.club_view:
            entries.append(self._club(self.club_view))
        entries.append(self._settings())
        if not self._placed_cursor:
            self._placed_cursor = True
            self.cursor = entries.index(max(entries, key=lambda entry: entry.urgency))
        return entries

    def about(self) -> str:
        """The greeting, until the cursor has moved."""
        return join_sentences(*self._greeting) or self.entry.about

    def watch_club_view(self, old: ClubView | None, new: ClubView) -> None:
        if old and old.banned != new.banned:  # the greeting may name a banned player
            self._greeting = ()
        elif old and self._club(old).option == self._club(new).option:
            return
        if self.entries:
            self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "more":
            return bool(self.entries) and self._further_page() is not None
        return super().check_action(action, parameters)

    def action_step(self, step: int) -> None:
        self._greeting = ()
        super().action_step(step)

    def action_close_menu(self) -> None:
        self.close()

    def action_more(self) -> None:
        if page := self._further_page():
            self.app.push_screen(page())

    def _further_page(self) -> Callable[[], Screen[None]] | None:
        return self.entry.more if isinstance(self.entry, MenuEntry) else None

    def _play(self) -> MenuEntry:
        game = self._game
        label = pgettext("menu", "Play")
        more = partial(PlayMenuScreen, self.board_view, game)
        if game.ending or not (game.state.moves or self._store.id_of(game)):
            about = _("Choose the rules, and begin.")
            return MenuEntry(
                Option(label, _("a new game"), more=True), self.runs("app.setup"), about, 1, more
            )
        state = f"{game.rules.rows}×{game.rules.columns} · {format_number(game.state.score, 9)}"
        is_saved = self._store.keeps_games and not self._store.save_error
        about = _("Go on with your game. It is saved at every move.") if is_saved else ""
        urgency = 5 if game.state.moves else 3
        return MenuEntry(Option(label, state, more=True), self.close, about, urgency, more)

    def _daily(self) -> MenuEntry:
        today = daily.today()
        dailies = self._store.dailies(today)
        result = dailies.days.get(today)
        label = pgettext("menu", "Daily")
        about = "\n".join([_("The same tiles for all."), time_to_next_daily()])
        page = partial(DailyScreen, self.board_view, self._store)
        play = partial(self.post_message, messages.Play(Daily()))
        if today not in dailies.days:
            state = _("new, streak {days}").format(days=dailies.streak) if dailies.streak else _("new today")
            return MenuEntry(Option(label, state, more=True), play, about, 4 if dailies.streak else 2, page)
        if result and not result.finished:
            return MenuEntry(Option(label, _("under way"), more=True), play, about, 4, page)
        state = _("done, streak {days}").format(days=dailies.streak)
        return MenuEntry(Option(label, state, more=True), self.action_more, about, 0, page)

    def _learn(self) -> MenuEntry:
        course = Course(self._store)
        lesson = course.next_lesson()
        state = _("all lessons done")
        urgency = 0
        if lesson:
            state = _("lesson {number} of {count}").format(number=lesson.number, count=len(course.lessons))
            urgency = 3 if course.done_count else 0
        if self._store.offers_lessons():
            urgency = 4
        about = _("Short lessons that lead to 2048, and practice on your own games.")
        open_course = partial(self.post_message, messages.Learn())
        return MenuEntry(Option(pgettext("menu", "Learn"), state), open_course, about, urgency)

    def _study(self) -> MenuEntry:
        label = pgettext("menu", "Study")
        game = self._game_to_study()
        if not game.state.moves:
            about = _("Set up a board, and see its four moves compared.")
            return MenuEntry(Option(label, _("any position")), self.runs("app.analyse"), about)
        state = _("this game") if game is self._game and not game.ending else _("your last game")
        about = _("Step through it, and see the moves on which it turned.")
        study = partial(self.post_message, messages.Study(game))
        page = partial(StudyMenuScreen, self.board_view, game)
        return MenuEntry(Option(label, state, more=True), study, about, 0, page)

    def _game_to_study(self) -> Game:
        if not self._game.state.moves:
            with suppress(StorageError):
                return self._store.last_played(with_a_move=True) or self._game
        return self._game

    def _history(self) -> MenuEntry:
        count = self._store.game_count()
        state = ngettext("{count} game", "{count} games", count).format(count=format_count(count))
        about = _("Your games, your best scores and your progress.")
        return MenuEntry(Option(pgettext("menu", "History"), state), self.runs("app.history"), about)

    def _club(self, view: ClubView) -> MenuEntry:
        option = Option(pgettext("menu", "Club"), _("watch or race"))
        urgency = 0
        if view.rejoin:
            option = Option(option.label, _("your race is on"), lively=True)
            urgency = 7
        elif view.race_is_open:
            option = Option(option.label, _("a race is open"), lively=True)
            urgency = 6 if view.invitation else 0
        about = _("See who is online, watch their games, and race them.")
        return MenuEntry(option, self.runs("app.club"), about, urgency)

    def _settings(self) -> MenuEntry:
        def open_settings() -> None:
            self.app.push_screen(SettingsScreen(self.board_view, self._store))

        about = _("Language, colours, the tutor and more.")
        return MenuEntry(Option(pgettext("menu", "Settings")), open_settings, about)
