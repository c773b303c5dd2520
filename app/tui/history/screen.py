"""Games, scores, progress and a server's leaderboard."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import ContentSwitcher, Static, Tab, Tabs

from ...game import strings
from ...storage import Store
from ..common.bindings import key
from ..common.key_bar import KeyBar
from ..common.screens import Page, stylesheet
from .games_pane import GamesPane
from .leaderboard_pane import LeaderboardPane
from .pane import Pane
from .progress_pane import ProgressPane
from .scores_pane import ScoresPane


class GamesScreen(Page[None]):
    """A row of tabs over their panes. Only the pane in view reads the store."""

    CSS_PATH = stylesheet("games")
    HELP = (
        "Every game is kept until you delete it. A score ranks if you could neither choose nor foresee its "
        "tiles. Progress leaves out practice, and games that you took over or brought in."
    )
    VERTICAL_BREAKPOINTS = [(0, "-tiny"), (16, "-short"), (22, "-tall"), (28, "-taller"), (45, "-tallest")]
    AUTO_FOCUS = "Pane"
    BINDINGS = [
        key("left,shift+tab", "tab(-1)", "tabs"),
        key("right,tab", "tab(1)", "tabs"),
        key("games", "close"),
    ]

    def __init__(self, store: Store, notice: str = "") -> None:
        """The `notice` says that the player has too many games, so it stays until one is deleted."""
        super().__init__()
        self._store, self._notice, self._games_at_notice = store, notice, store.game_count()
        panes = [GamesPane(store, "games"), ScoresPane(store, "scores"), ProgressPane(store, "progress")]
        panes += [LeaderboardPane(store, "leaderboard")] if store.player.permissions.club else []
        self._panes = {str(pane.id): pane for pane in panes}
        self._tabs = Tabs(*(Tab(name.title(), id=name) for name in self._panes))
        self._tabs.can_focus, self._tabs.styles.width = False, sum(len(name) + 2 for name in self._panes)
        self._switcher = ContentSwitcher(initial="games")
        self._caption, self._news = Static(id="caption", markup=False), Static(id="news", markup=False)

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield self._tabs
            yield self._caption
        with self._switcher:
            yield self.pane.data_bind(GamesScreen.appearance)
        yield self._news
        yield KeyBar()

    @property
    def pane(self) -> Pane:
        return self._panes[self._switcher.current or "games"]

    def on_mount(self) -> None:
        for pane in self._panes.values():
            self.watch(pane, "caption", self._describe, init=False)
        self.set_timer(0.25, self._mount_other_panes)

    async def _mount_other_panes(self) -> None:
        """A moment after the first, or as soon as one is wanted, so that they do not hold the first up."""
        for pane in self._panes.values():
            if not pane.parent and self._switcher.is_attached:
                await self._switcher.add_content(pane.data_bind(GamesScreen.appearance))

    def on_screen_resume(self) -> None:
        """Another screen may have changed a game, or reviewed one."""
        self.pane.load()
        self._describe()

    def on_screen_suspend(self) -> None:
        """The next screen may want the coach's thread."""
        self.workers.cancel_node(self.pane)

    @on(Tabs.TabActivated)
    async def _switch(self, event: Tabs.TabActivated) -> None:
        if event.tab.id != self._switcher.current:
            self.workers.cancel_node(self.pane)
            await self._mount_other_panes()
            self._switcher.current = event.tab.id
            self.set_focus(self.pane, scroll_visible=False)
            self.on_screen_resume()

    def _describe(self) -> None:
        store = self._store
        notice = self._notice if self._notice and store.game_count() >= self._games_at_notice else ""
        self._news.update(news := strings.saving_off(store.fault) if store.fault else notice)
        self._news.display = bool(news)
        self._caption.update(self.pane.caption, layout=False)

    def action_tab(self, step: int) -> None:
        self._tabs.action_next_tab() if step > 0 else self._tabs.action_previous_tab()
