"""The club's list, which leads to watching, to races and to their results."""

from typing import cast

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widgets import Label, OptionList

from ...club import ClubView
from ...club.errors import UNAVAILABLE
from ...engine import Rules
from ...language import N_, _, pgettext
from ..common.bindings import FEATURE_KEYS, command, key
from ..common.key_bar import KeyBar
from ..common.rows import Figure
from ..common.text import Prose, bad, bold, good, muted
from ..theme.appearance import appearance_of
from .addons import watchers
from .lobby_rows import Row, lobby_rows
from .race import RaceScreen
from .race_setup import RaceSetupScreen
from .result import Result
from .screen import ClubScreen
from .watch import WatchScreen

# The cursor starts on the first row that has the first of these actions.
_STARTING_ACTIONS = ("rejoin", "join", "follow", "watch", "new_race")


class LobbyScreen(ClubScreen):
    """Lists the races, the players and the results. A wide window also shows the last result."""

    TITLE = N_("Club")
    HELP = N_(
        "Choose a player to watch their game live, or a race to join or follow it. In a race, two to eight "
        "players get the same tiles, and the first to make the chosen tile wins."
    )
    AUTO_FOCUS = "OptionList"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (160, "-huge")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-tall")]
    BINDINGS = [
        # Only the one that suits the row at the cursor is active.
        key("enter", "select('join')", N_("join"), N_("join this race"), show=True),
        key("enter", "select('rejoin')", N_("rejoin"), N_("go back to your race"), show=True),
        key("enter", "select('follow')", N_("standings"), show=True),
        key("enter", "select('new_race')", N_("open"), N_("open a race"), show=True),
        key("enter", "select('watch')", N_("watch"), show=True),
        key("enter", "select('hide')", N_("go private"), N_("let nobody watch you"), show=True),
        key("enter", "select('show')", N_("go public"), N_("let others watch you"), show=True),
        key("enter", "select('result')", N_("result"), show=True),
        command("new", "new_race", N_("new race"), show=True),
        *FEATURE_KEYS,
    ]

    row_action: var[str] = var("", init=False, bindings=True)
    """What Enter does."""

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="list"):
                yield Figure(bold(pgettext("menu", "Club")), "")
                yield OptionList()
                yield Prose(id="status")
            yield Result(can_focus_children=False)
        yield KeyBar()

    @on(events.ScreenResume)
    @on(events.ScreenSuspend)
    @on(events.Unmount)
    def _tell_what_is_shown(self) -> None:
        """Have the hub send only what is on screen. A race or a watched game is always above a lobby."""
        screens = [type(screen) for screen in self.app.screen_stack]
        if self.club.view.race and RaceScreen not in screens:
            self.club.leave_race()
        if self.club.view.watching and WatchScreen not in screens:
            self.club.stop_watching()
        self.club.show_lobby(screens[-1:] == [LobbyScreen])

    # Showing

    def watch_view(self, view: ClubView) -> None:
        self.watch_notice()
        if view.lobby:
            rows = list(lobby_rows(view, self.club.player_id, appearance_of(self)))
            self._show_rows(rows)
            count = _("Players online: {count}").format(count=len(view.lobby.players))
            self.query_one("#list > Figure Label", Label).update(muted(count))
            # A row of two lines has a name that would push the result out of line.
            has_room = all("\n" not in str(row.prompt) for row in rows)
            self.query_one(Result).race = view.results[0] if view.results and has_room else None
            self.set_class(bool(view.results) and has_room, "-with-result")

    def _show_rows(self, rows: list[Row]) -> None:
        """The cursor stays with its race or player, or else starts again."""
        options = self.query_one(OptionList)
        before = self._row
        place = options.highlighted
        scroll = options.scroll_y
        same = [row for row in rows if before and row.action and row.subject == before.subject]
        starts = [row for action in _STARTING_ACTIONS for row in rows if row.action == action]
        options.set_options(rows)
        options.scroll_y = scroll
        options.highlighted = rows.index((same + starts)[0])
        if options.highlighted == place:
            options.scroll_y = scroll  # the wheel may have scrolled away from the cursor
        self.on_option_list_option_highlighted()

    def watch_notice(self) -> None:
        """Say why the last choice was refused, or else who can watch this player."""
        view = self.view
        if self.notice or not view.connected:
            words = bad(self.notice or _(UNAVAILABLE))
        elif view.rejoin:
            words = good(_("Your race is still on."))
        else:
            privacy = _("Others can watch you.") if view.watchable else _("Nobody can watch you.")
            words = watchers(view) or muted(privacy)
        self.query_one("#status", Prose).words = words

    # Choosing

    @property
    def _row(self) -> Row | None:
        return cast(Row | None, self.query_one(OptionList).highlighted_option)

    def on_option_list_option_highlighted(self) -> None:
        self.row_action = self._row.action if self._row else ""

    def on_key(self) -> None:
        self.notice = ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select" or parameters == (self.row_action,)

    def action_select(self, _action: str) -> None:
        self.on_option_list_option_selected()

    def on_option_list_option_selected(self) -> None:
        row = self._row
        if not row or not self.is_active:
            return
        with self.showing_refusals():
            match row.action:
                case "join" | "rejoin":
                    self.club.join_race(row.number)
                case "follow" | "result":
                    self.club.follow_race(row.number)
                case "watch":
                    self.club.watch(row.number)
                case "hide" | "show":
                    self.club.set_watchable(row.action == "show")
                case _:
                    self.action_new_race()
        self._open_what_was_chosen()

    def on_final_board_chosen(self) -> None:
        """A click on the last result opens it."""
        with self.showing_refusals():
            if race := self.query_one(Result).race:
                self.club.follow_race(race.id)
        self._open_what_was_chosen()

    def action_new_race(self) -> None:
        self.app.push_screen(RaceSetupScreen(), self._open_race)

    def _open_race(self, rules: Rules | None) -> None:
        with self.showing_refusals():
            if rules:
                self.club.open_race(rules)
        self._open_what_was_chosen()

    def _open_what_was_chosen(self) -> None:
        if self.club.view.race:
            self.app.push_screen(RaceScreen(self.context))
        elif self.club.view.watching:
            self.app.push_screen(WatchScreen(self.context))
