"""What the club adds to the board and to setup."""

from collections import deque

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from ...club import ClubView
from ...club.view import FRAME_SECONDS
from ...language import _, ngettext
from ...storage import Settings
from .. import messages
from ..board.board import Board
from ..common.canvas import Canvas
from ..common.text import Prose, good, lines, muted, paragraphs, wrap
from ..context import Context
from ..keys import Keys
from ..play.addon import Addon

LINE_SECONDS = 10  # for which the banner shows each line of a message
GREETING_SECONDS = 15  # unless a move comes first


class Banner(Static):
    """One line across the top of the window, which takes no key and hides no tile."""

    DEFAULT_CSS = """
    Banner { dock: top; layer: banner; height: 1; padding: 0 2; background: $field; text-style: bold; }
    """


class ClubAddon(Addon):
    """Connects the app to the club: it shows the game to watchers, and the club's news to the player."""

    words: var[Content] = var(Content(), init=False)
    banner: var[Content] = var(Content(), init=False)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.club
        self._club = context.club
        self._first_moves = context.game.state.moves
        self._greeting = self._club.greeting()
        self._messages_seen = 0
        self._banner_lines: deque[Content] = deque()

    def compose(self) -> ComposeResult:
        yield Prose().data_bind(ClubAddon.words)

    def on_mount(self) -> None:
        self._club.listen(self._follow_club)
        self.app.screen_change_signal.subscribe(self, lambda _screen: self._follow_screen())
        self.watch(self.app, "settings", self._follow_settings, init=False)
        self.watch(self.play, "state", self._follow_game)
        self._follow_club(self._club.view)
        self.set_timer(GREETING_SECONDS, self._end_greeting)

    def on_unmount(self) -> None:
        self._club.stop_listening()
        _slow_down(0)

    def on_click(self) -> None:
        self.post_message(messages.Open("club"))

    def _follow_game(self) -> None:
        """A board that is still behind setup or the menu is not being played, so nobody is shown it."""
        state = self.play.game.state
        if self.play.is_active:
            self._club.show(state)
            if state.moves != self._first_moves:
                self._end_greeting()

    def _end_greeting(self) -> None:
        if self._greeting:
            self._greeting = []
            self._follow_club(self._club.view)

    def _follow_screen(self) -> None:
        self._follow_game()
        self.watch_banner(self.banner)

    def _follow_settings(self, settings: Settings) -> None:
        if settings.watchable != self._club.view.watchable:
            self._club.set_watchable(settings.watchable)
        self._follow_club(self._club.view)

    def _follow_club(self, view: ClubView) -> None:
        _slow_down(view.load)
        self.store.override(watchable=view.watchable)  # another window may have changed it
        greeting = lines(*self._greeting, view.who_is_online if self._greeting else "")
        news = race_news(view, self.store.settings)
        self.words = paragraphs(lines(*news), watchers(view), "" if news else greeting.stylize("$muted"))
        self.shown = bool(self.words)
        for message in view.messages[self._messages_seen :]:
            self._banner_lines += wrap(message, self.app.size.width - 6)
        self._messages_seen = len(view.notices)
        if not self.banner:
            self._show_next_line()

    def _show_next_line(self) -> None:
        line = self._banner_lines.popleft() if self._banner_lines else Content()
        self.banner = line + " …" if self._banner_lines else line
        if line:
            self.set_timer(LINE_SECONDS, self._show_next_line)

    def watch_banner(self, line: Content) -> None:
        """The banner is on whichever screen is in front."""
        for screen in self.app.screen_stack:
            screen.query(Banner).remove()
            if line and screen.is_active:
                screen.mount(Banner(line))


class WhoIsOnline(Prose):
    """Two lines for setup: an open race or else a welcome, and who is online."""

    DEFAULT_CSS = "WhoIsOnline { margin: 0 2; }"

    def __init__(self, context: Context) -> None:
        super().__init__()
        assert context.club
        self._club = context.club
        self._store = context.store

    def on_mount(self) -> None:
        self._club.listeners.add(self._follow_club)
        self._follow_club(self._club.view)

    def on_unmount(self) -> None:
        self._club.listeners.discard(self._follow_club)

    def on_click(self) -> None:
        self.post_message(messages.Open("club"))

    def _follow_club(self, view: ClubView) -> None:
        news = Content(" ").join(race_news(view, self._store.settings))
        self.words = lines(news or self._club.welcome, muted(view.who_is_online))


def race_news(view: ClubView, settings: Settings) -> list[Content]:
    """A sentence about a race that the player can go to, and another that says how."""
    how = muted(_("Press {key}, then Enter.").format(key=Keys(settings.keys).commands["club"]))
    if view.rejoin:
        return [good(_("Your race is still on.")), how]
    if view.invitation and settings.invitations:
        return [good(str(view.invitation)), how]
    return []


def watchers(view: ClubView) -> Content:
    sentence = ngettext("{count} is watching.", "{count} are watching.", view.watchers)
    return muted(sentence.format(count=view.watchers) if view.watchers else "")


def _slow_down(load: int) -> None:
    """A busy server gives up slides, and a busier one also draws less often."""
    Board.may_slide = not load
    Canvas.frame_seconds = FRAME_SECONDS[load]
