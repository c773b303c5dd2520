"""Who is online, and the way to watching, to races and to their results."""

from collections.abc import Iterator
from contextlib import contextmanager

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import clamp

from ...club import Club, ClubError
from ...club.errors import UNAVAILABLE
from ...language import N_, _, ngettext
from ..common.bindings import command, key
from ..common.key_bar import KeyBar
from ..common.panel import Panel
from ..common.paragraphs import muted, status
from ..common.screens import BaseScreen, stylesheet
from .lobby_list import Row, Section, sections
from .lobby_page import LobbyPage
from .race import RaceScreen
from .race_setup import RaceSetupScreen
from .watch import WatchScreen

_PAGE = 10  # rows
_ROW_ACTIONS = ("join", "rejoin", "follow", "new_race", "watch", "go_private", "go_public", "result")


class OnlineScreen(BaseScreen[None]):
    """The club's lobby. It is kept fresh only while it is in front, as that takes processor time."""

    CSS_PATH = stylesheet("online")
    HELP = N_(
        "Choose a player to watch their game live, or a race to join or follow it. In a race, two to eight "
        "players get the same tiles, and the first to make the chosen tile wins."
    )
    BINDINGS = [
        key("enter", "join", N_("join"), N_("join this race"), show=True),
        key("enter", "rejoin", N_("rejoin"), N_("go back to your race"), show=True),
        key("enter", "follow", N_("standings"), show=True),
        key("enter", "new_race", N_("open"), N_("open a race"), show=True),
        key("enter", "watch", N_("watch"), show=True),
        key("enter", "go_private", N_("go private"), N_("let nobody watch you"), show=True),
        key("enter", "go_public", N_("go public"), N_("let others watch you"), show=True),
        key("enter", "result", N_("result"), show=True),
        key("up", "step(-1)", N_("choose"), show=True),
        key("down", "step(1)"),
        key("left", "change_section(-1)", N_("races, players or results")),
        key("right", "change_section(1)"),
        key("pageup", f"jump(-{_PAGE})"),
        key("pagedown", f"jump({_PAGE})"),
        key("home", "jump(-9999)"),
        key("end", "jump(9999)"),
        command("new", "open_race", N_("new race"), show=True),
    ]

    def __init__(self, club: Club) -> None:
        super().__init__()
        self._club = club
        self._page = Panel()
        self._sections: tuple[Section, ...] = ()
        self._row: Row | None = None
        self._refusal = ""

    def compose(self) -> ComposeResult:
        yield self._page
        yield KeyBar()

    @on(events.ScreenResume)
    @on(events.ScreenSuspend)
    @on(events.Unmount)
    def _ask_for_the_lobby(self) -> None:
        """One lobby may close after another has opened, so this asks what is in front now."""
        in_front = self.app.screen_stack[-1:]
        self._club.show_lobby(any(isinstance(screen, OnlineScreen) for screen in in_front))
        self.redraw()

    def watch_club_view(self) -> None:
        self.redraw()

    # Showing it

    @property
    def _rows(self) -> list[Row]:
        return [row for section in self._sections for row in section.rows]

    def redraw(self) -> None:
        view = self._club.view
        if not self.is_active:
            return
        index = self._rows.index(self._row) if self._row else 0
        self._sections = sections(view, self._club.player_id)
        self._choose(self._row_after_a_change(index))

    def _row_after_a_change(self, index: int) -> Row | None:
        """The cursor stays with its race or player, or else in its place."""
        rows = self._rows
        if not rows:
            return None
        if not self._row:
            return min(rows, key=_starting_order)
        same = [row for row in rows if row.key == self._row.key]
        return same[0] if same else rows[min(index, len(rows) - 1)]

    def _choose(self, row: Row | None) -> None:
        if not row or not self._row or row.action != self._row.action:
            self.refresh_bindings()
        self._row = row
        view = self._club.view
        page = LobbyPage(
            self._sections,
            cursor=row.key if row else "",
            online=len(view.lobby.players) if view.lobby else 0,
            foot=self._foot(),
            own_id=self._club.player_id,
            latest=view.results[0] if view.results else None,
        )
        self._page.show([page])

    def _foot(self) -> Content:
        """Why the last choice was refused, or else who can watch this player."""
        view = self._club.view
        if not self._club.view.connected:
            return status(_(UNAVAILABLE), bad=True)
        if self._refusal:
            return status(self._refusal, bad=True)
        if view.watchers:
            watching = ngettext("{count} is watching.", "{count} are watching.", view.watchers)
            return muted(watching.format(count=view.watchers))
        return muted(_("Others can watch you.") if view.watchable else _("Nobody can watch you."))

    # The cursor

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _ROW_ACTIONS:
            return self._row is not None and self._row.action == action
        if action == "open_race":
            return self._club.view.connected
        return super().check_action(action, parameters)

    def action_step(self, step: int) -> None:
        if self._row:
            self._go_to(self._rows[(self._rows.index(self._row) + step) % len(self._rows)])

    def action_jump(self, step: int) -> None:
        if self._row:
            self._go_to(self._rows[clamp(self._rows.index(self._row) + step, 0, len(self._rows) - 1)])

    def action_change_section(self, step: int) -> None:
        filled = [section.rows for section in self._sections if section.rows]
        for index, rows in enumerate(filled):
            if self._row in rows:
                self._go_to(filled[(index + step) % len(filled)][0])
                return

    def on_mouse_scroll_down(self) -> None:
        self.action_jump(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_jump(-1)

    async def action_pick(self, row_key: str) -> None:
        for row in self._rows:
            if row.key == row_key:
                self._go_to(row)
                await self.run_action(row.action)
                return

    def _go_to(self, row: Row) -> None:
        self._refusal = ""
        self._choose(row)

    # What Enter does

    @contextmanager
    def _asking_the_club(self) -> Iterator[int]:
        """Gives the number of the race or player at the cursor, and shows a refusal."""
        self._refusal = ""
        try:
            yield self._row.subject if self._row else 0
        except ClubError as error:
            self._refusal = str(error)
            self.redraw()

    def action_join(self) -> None:
        with self._asking_the_club() as race:
            self._club.join_race(race)
            self.app.push_screen(RaceScreen(self._club))

    def action_rejoin(self) -> None:
        self.action_join()

    def action_follow(self) -> None:
        with self._asking_the_club() as race:
            self._club.follow_race(race)
            self.app.push_screen(RaceScreen(self._club))

    def action_result(self) -> None:
        self.action_follow()

    def action_watch(self) -> None:
        """A racer's board is hidden, so for a racer this shows the standings."""
        lobby = self._club.view.lobby
        races = {player.id: player.race for player in lobby.players} if lobby else {}
        with self._asking_the_club() as player:
            if race := races.get(player):
                self._club.follow_race(race)
                self.app.push_screen(RaceScreen(self._club))
            else:
                self._club.watch(player)
                self.app.push_screen(WatchScreen(self._club))

    def action_go_private(self) -> None:
        self._club.set_watchable(False)

    def action_go_public(self) -> None:
        self._club.set_watchable(True)

    def action_new_race(self) -> None:
        self.action_open_race()

    def action_open_race(self) -> None:
        def enter_race(opened: bool | None) -> None:
            if opened:
                self.app.push_screen(RaceScreen(self._club))

        self._refusal = ""
        self.app.push_screen(RaceSetupScreen(self._club), enter_race)


def _starting_order(row: Row) -> int:
    """The cursor starts on your own race, an open one, one under way, or someone to watch."""
    preferred = ("rejoin", "join", "follow", "watch", "new_race")
    can_be_watched = bool(row.figure) and not row.note
    if row.action not in preferred or (row.action == "watch" and not can_be_watched):
        return len(preferred)
    return preferred.index(row.action)
