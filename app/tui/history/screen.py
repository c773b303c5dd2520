"""The screen that holds History's tabs."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Label, Tab, Tabs

from ...game import strings
from ...language import N_, _
from ...storage import StorageError
from ..common.bindings import FEATURE_KEYS, command, key
from ..common.key_bar import KeyBar
from ..common.styles import stylesheet
from ..common.text import Prose
from ..context import Context
from ..theme.appearance import appearance_of
from . import listings
from .games import GamesPane
from .progress import ProgressPane

_LISTINGS = {"games": listings.games, "scores": listings.scores, "leaderboard": listings.leaderboard}
_WHILE_EMPTY = {
    "games": N_("No games yet.\nEach will appear here, to resume or to study."),
    "scores": N_("No scores yet.\nYour five best under each set of rules will appear here."),
    "progress": N_(
        "No games yet.\nAs you play, this will show your scores over time, how often you reach each tile, "
        "your dailies, and the mistake that costs you most."
    ),
    "leaderboard": N_("Nobody has scored yet.\nEach player's best will appear here."),
}


class HistoryScreen(Screen[None]):
    """A row of tabs over a table of games, the player's progress, or a message that there is nothing yet."""

    TITLE = N_("History")
    HELP = N_(
        "Every game is kept until you delete it. Scores and Progress leave out what the coach played, "
        "practice, and games that you did not play from their start."
    )
    CSS_PATH = stylesheet("history")
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (70, "-ordinary"), (140, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-medium"), (45, "-tall")]
    BINDINGS = [
        command("left", "previous_tab", N_("tabs"), show=True, display="←→"),
        command("right", "next_tab"),
        key("shift+tab", "previous_tab"),
        key("tab", "next_tab"),
        command("history", "dismiss"),
        *FEATURE_KEYS,
    ]

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._store = context.store
        tabs = [Tab(_("Games"), id="games"), Tab(_("Scores"), id="scores"), Tab(_("Progress"), id="progress")]
        if self._store.player.permissions.club:
            tabs.append(Tab(_("Leaderboard"), id="leaderboard"))
        self._tabs = Tabs(*tabs)
        self._tabs.can_focus = False
        self._caption = Label(id="caption", markup=False)
        self._games = GamesPane(self._store)
        self._progress = ProgressPane(self._store)
        self._message = Prose(id="message")
        self._warning = Prose(id="warning")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._tabs, self._caption, id="top")
        yield self._games
        yield self._progress
        yield self._message
        yield self._warning
        yield KeyBar()

    def on_mount(self) -> None:
        self.watch(self._tabs, "active", self._change_tab, init=False)
        for pane in (self._games, self._progress):
            self.watch(pane, "caption", lambda caption: self._caption.update(caption), init=False)

    def on_screen_resume(self) -> None:
        """Another screen may have changed a game, reviewed it or deleted it."""
        self.action_load()

    def on_game_deleted(self) -> None:
        self.action_load()

    def on_screen_suspend(self) -> None:
        """Stop reviewing games, as the next screen may want the coach."""
        self.workers.cancel_node(self._progress)

    def action_previous_tab(self) -> None:
        self._tabs.action_previous_tab()

    def action_next_tab(self) -> None:
        self._tabs.action_next_tab()

    def _change_tab(self) -> None:
        self.workers.cancel_node(self._progress)
        self._games.table.chosen = 0
        self.action_load()

    def action_load(self) -> None:
        """Show what the store now holds for the chosen tab."""
        tab = self._tabs.active
        try:
            message = "" if self._read(tab) else _(_WHILE_EMPTY[tab])
        except StorageError as error:
            message = strings.cannot_read(str(error))
        self._message.words = message
        self._games.display = not message and tab != "progress"
        self._progress.display = not message and tab == "progress"
        self._caption.display = not message
        self.set_focus(next((pane for pane in (self._games, self._progress) if pane.display), None))
        self._warning.words = strings.saving_off(self._store.save_error) if self._store.save_error else ""

    def _read(self, tab: str) -> bool:
        """Fill a tab's pane, and return whether it has anything to show."""
        if tab == "progress":
            return self._progress.load()
        self._games.set_class(tab == "leaderboard", "-leaderboard")
        self._games.table.listing = _LISTINGS[tab](self._store, appearance_of(self))
        return self._games.table.listing.length > 0
