"""Who is online, and the way to watching and to races."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from ...club import Club, ClubError, ClubView, OnlinePlayer, Race
from ...storage import Store
from ..common.bindings import key
from ..common.key_bar import KeyBar
from .lobby_list import OnlineList
from ..common.screens import Page, stylesheet
from .race import RaceScreen
from .race_setup import RaceSetupScreen
from .watch import WatchScreen

TITLE = "[bold]Club[/]  [$muted]{count} online[/]"
YOU = "You are {name}"
WATCHABLE = "Others can watch you."
WATCHED = "Others can watch you: {count} watching."
PRIVATE = "Nobody can watch you."


class OnlineScreen(Page[None]):
    """The club's lobby. It is kept fresh only while it is in front, as that takes processor time."""

    CSS_PATH = stylesheet("club")
    HELP = (
        "Choose a player to watch their game live, or a race to join it. In a race, two to eight players "
        "get the same tiles, and the first to make the chosen tile wins."
    )
    AUTO_FOCUS = "OnlineList"
    VERTICAL_BREAKPOINTS = [(0, "-short"), (16, "-tall")]
    BINDINGS = [
        key("up", "cursor(-1)", "choose", show=False),
        key("down", "cursor(1)", "choose", show=False),
        key("enter", "watch", "watch", "watch this player"),
        key("enter", "join", "join", "join this race"),
        key("enter", "rejoin", "rejoin", "go back to your race"),
        key("enter", "choose_rules", "select", "choose the rules of a race"),
        key("new", "new_race", "new race", "open a race"),
        key("autoplay", "set_watchable(False)", "go private", "let nobody watch you"),
        key("autoplay", "set_watchable(True)", "go public", "let others watch you"),
        key("online", "close"),
    ]

    def __init__(self, club: Club, store: Store) -> None:
        super().__init__()
        self._club, self._own_name = club, store.name
        self._list = OnlineList(club.player_id)
        self._title, self._news = Static(id="title"), Static(id="news")
        self._refusal = ""

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield self._title
            yield Static(YOU.format(name=self._own_name), id="name", markup=False)
        yield self._list.data_bind(OnlineScreen.appearance)
        yield self._news
        yield KeyBar()

    def on_screen_resume(self) -> None:
        self._club.show_lobby(self.is_active)

    on_screen_suspend = on_screen_resume

    def on_unmount(self) -> None:
        self._club.show_lobby(False)

    def watch_club_view(self, view: ClubView | None) -> None:
        if view and view.lobby:
            self._list.lobby = view.lobby
            self._title.update(TITLE.format(count=len(view.lobby.players)), layout=False)
            self._say(self._refusal)
            self.refresh_bindings()

    def _say(self, refusal: str = "") -> None:
        """Why the last choice was refused, or else who can watch this player."""
        self._refusal, count = refusal, self._club.view.watchers
        privacy = (WATCHED if count else WATCHABLE) if self._club.view.watchable else PRIVATE
        news = Content.styled(refusal, "$danger") if refusal else Content(privacy.format(count=count))
        if news != self._news.content:
            self._news.update(news)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        subject = self._list.subject
        own = isinstance(subject, Race) and subject.id == self._club.view.rejoin
        return {
            "watch": isinstance(subject, OnlinePlayer),
            "join": isinstance(subject, Race) and not own,
            "rejoin": own,
            "choose_rules": not subject,
            "set_watchable": parameters != (self._club.view.watchable,),
        }.get(action, True)

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        """A click."""
        self.action_watch() if self._list.subject else self.action_new_race()

    def action_cursor(self, step: int) -> None:
        self._list.action_cursor_down() if step > 0 else self._list.action_cursor_up()
        self._say()

    def action_watch(self) -> None:
        """Watch the player, or join the race, that the cursor is on."""
        if not self.is_active:
            return
        try:
            match self._list.subject:
                case OnlinePlayer(id=player):
                    self._club.watch(player)
                    self.app.push_screen(WatchScreen(self._club))
                case Race(id=race):
                    self._club.join_race(race)
                    self._enter_race(True)
        except ClubError as error:
            self._say(str(error))
        else:
            self._say()

    action_join = action_rejoin = action_watch  # three names, so that the footer can say which it will be

    def action_new_race(self) -> None:
        if self.is_active:
            self._say()
            self.app.push_screen(RaceSetupScreen(self._club), self._enter_race)

    action_choose_rules = action_new_race

    def _enter_race(self, joined: bool | None) -> None:
        if joined:
            self.app.push_screen(RaceScreen(self._club))

    def action_set_watchable(self, watchable: bool) -> None:
        try:
            self._club.set_watchable(watchable)
        except ClubError as error:
            self._say(str(error))
        else:
            self._say()
