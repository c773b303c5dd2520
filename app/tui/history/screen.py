"""The screen that holds History's tabs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import ContentSwitcher, Static, Tab, Tabs

from ...game import strings
from ...language import N_, _
from ...storage import Store
from ..common.bindings import command, key
from ..common.key_bar import KeyBar
from ..common.prose import Prose
from ..common.screens import BaseScreen, stylesheet
from .games import GamesPane
from .leaderboard import LeaderboardPane
from .pane import Pane
from .progress import ProgressPane
from .scores import ScoresPane

if TYPE_CHECKING:
    from ...club import ClubView

_TAB_PADDING = 2


class HistoryScreen(BaseScreen[None]):
    """A row of tabs over their panes. Each is mounted when first shown, and reads only while it is shown."""

    CSS_PATH = stylesheet("history")
    HELP = N_(
        "Every game is kept until you delete it. A score ranks if you could neither choose nor foresee its "
        "tiles. Progress leaves out practice, and games that you took over or brought in."
    )
    VERTICAL_BREAKPOINTS = [(0, "-tiny"), (16, "-short"), (22, "-tall"), (28, "-taller"), (45, "-tallest")]
    AUTO_FOCUS = "Pane"
    BINDINGS = [
        command("left", "tab(-1)", N_("tabs"), show=True),
        command("right", "tab(1)", N_("tabs"), show=True),
        key("shift+tab", "tab(-1)", N_("tabs"), show=True),
        key("tab", "tab(1)", N_("tabs"), show=True),
        command("history", "put_away"),
    ]

    def __init__(self, store: Store, too_many_games: str = "") -> None:
        """`too_many_games` says why a new game was refused, and stays until one is deleted."""
        super().__init__()
        self._store = store
        self._too_many_games = too_many_games
        self._games_at_first = store.game_count()
        panes = [GamesPane(store), ScoresPane(store), ProgressPane(store)]
        if store.player.permissions.club:
            panes.append(LeaderboardPane(store))
        self._panes = {pane.id: pane for pane in panes}
        self._pane = panes[0]
        self._tabs = Tabs(*(Tab(_(pane.TITLE), id=pane.id) for pane in panes))
        self._tabs.can_focus = False
        self._tabs.styles.width = sum(cell_len(_(pane.TITLE)) + _TAB_PADDING for pane in panes)
        self._switcher = ContentSwitcher(self._pane, initial=self._pane.id)
        self._caption = Static(id="caption", markup=False)
        self._status = Prose(id="status")

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield self._tabs
            yield self._caption
        yield self._switcher
        yield self._status
        yield KeyBar()

    def on_mount(self) -> None:
        for pane in self._panes.values():
            self.watch(pane, "caption", self.redraw, init=False)
            self.watch(pane, "warning", self.redraw, init=False)

    def on_screen_resume(self) -> None:
        """Another screen may have changed a game, or reviewed one."""
        self._load()

    def on_screen_suspend(self) -> None:
        """The next screen may want the coach."""
        self.workers.cancel_node(self._pane)

    def watch_club_view(self, old: ClubView | None, new: ClubView | None) -> None:
        if old and new and old.banned != new.banned and isinstance(self._pane, LeaderboardPane):
            self._load()

    def action_put_away(self) -> None:
        """The key that opens History closes it too."""
        self.close()

    async def action_tab(self, step: int) -> None:
        """The pane is shown before the next key is taken, or a held key would queue up tabs behind it."""
        panes = list(self._panes.values())
        pane = panes[(panes.index(self._pane) + step) % len(panes)]
        self._tabs.active = pane.id or ""
        await self._show_pane(pane)

    @on(Tabs.TabActivated)
    async def _show_active_pane(self) -> None:
        await self._show_pane(self._panes[self._tabs.active])

    async def _show_pane(self, pane: Pane) -> None:
        if pane is self._pane:
            return
        self.workers.cancel_node(self._pane)
        self._pane = pane
        if not pane.is_attached:
            await self._switcher.add_content(pane)
        self._switcher.current = pane.id
        self.set_focus(pane, scroll_visible=False)
        self._load()

    def _load(self) -> None:
        self._pane.load()
        self.redraw()
        self.refresh_bindings()

    def redraw(self) -> None:
        self._caption.update(self._pane.caption, layout=False)
        status = self._status_text()
        if status != self._status.content:
            self._status.update(status)
            self._status.set_class(bool(status), "-shown")

    def _status_text(self) -> str:
        if self._pane.warning:
            return self._pane.warning
        if self._store.save_error:
            return strings.saving_off(self._store.save_error)
        if self._too_many_games and self._store.game_count() >= self._games_at_first:
            return self._too_many_games
        return ""
