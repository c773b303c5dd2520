"""What the menu and its pages have in common: a list beside the board."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.table import Column, Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.reactive import var
from textual.screen import ModalScreen
from textual.widgets import OptionList

from ...language import N_, _
from ..board.layout import SideBox
from ..common.bindings import BACK_KEY, HELP_KEY, UNSHOWN_QUIT_KEY, command, key
from ..common.key_bar import KeyBar
from ..common.styles import stylesheet
from ..common.text import Prose
from ..context import Context

_MOST_SPACED_ITEMS = 8  # more would not fit 24 rows with a line between them
_STATE_WIDTH = 12  # a long label wraps, rather than leave a state fewer columns than this
_UPDATE_SECONDS = 20  # the daily changes at midnight, and a race can open at any time

LIST_KEYS = [
    command("up", "step(True)", N_("choose"), show=True, display="↑↓"),
    command("down", "step(False)"),
]
OPEN_KEY = key("enter", "open", N_("open"), show=True)
CLOSING_KEYS = [command("menu", "app.open('menu')", N_("menu")), HELP_KEY, BACK_KEY, UNSHOWN_QUIT_KEY]
PAGE_KEYS = [*LIST_KEYS, OPEN_KEY, command("left", "dismiss"), *CLOSING_KEYS]
"""Right opens such a page from the menu, and so Left closes it."""


class MenuItem(NamedTuple):
    """One line of a list."""

    label: str
    action: str
    about: str = ""
    """A sentence or two, shown while the cursor is on it."""
    state: str = ""
    more: str = ""
    """The action that shows its further choices, if it has any."""
    urgency: int = 0
    """A list opens on its most urgent item."""


class MenuList(OptionList):
    """An OptionList in which a click on an item's › shows its further choices."""

    async def on_click(self, event: events.Click) -> None:
        if "more" in event.style.meta:
            event.prevent_default()
            self.highlighted = event.style.meta["more"]
            await self.screen.run_action("more")


class MenuPage(ModalScreen[None]):
    """Lists a subclass's items, and says what the one under the cursor is about."""

    CSS_PATH = stylesheet("menu")
    AUTO_FOCUS = "MenuList"

    items: var[list[MenuItem]] = var([], init=False)

    def __init__(self, context: Context) -> None:
        super().__init__(classes="side menu")
        self.context = context
        self.store = context.store
        self.box = SideBox(context.game.state.grid)
        self.options = MenuList()
        self._about = Prose(id="about")

    def list_items(self) -> Iterator[MenuItem]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.compose_heading()
            yield self.options
            yield self._about
        yield KeyBar()

    def compose_heading(self) -> ComposeResult:
        """What stands above the list."""
        return ()

    def on_mount(self) -> None:
        self.update_items()
        self.watch(self.options, "highlighted", self._show_about)
        self.set_interval(_UPDATE_SECONDS, self.update_items)

    def on_screen_resume(self) -> None:
        self.update_items()

    def update_items(self) -> None:
        if self.is_current:
            self.box.border_title = _(self.TITLE or "")
            self.items = list(self.list_items())

    def watch_items(self, items: list[MenuItem]) -> None:
        cursor = self.options.highlighted
        if cursor is None:
            cursor = items.index(max(items, key=lambda item: item.urgency))
        self.options.clear_options()
        for index, item in enumerate(items):
            self.options.add_option(_prompt(index, item))
            if len(items) <= _MOST_SPACED_ITEMS:
                self.options.add_option(None)
        self.options.highlighted = cursor

    @property
    def item(self) -> MenuItem:
        """The one under the cursor."""
        return self.items[self.options.highlighted or 0]

    def _show_about(self) -> None:
        self._about.words = self.item.about
        self.refresh_bindings()

    def action_step(self, upwards: bool) -> None:
        if upwards:
            self.options.action_cursor_up()
        else:
            self.options.action_cursor_down()

    async def action_open(self) -> None:
        await self.run_action(self.item.action)

    async def on_option_list_option_selected(self) -> None:
        if self.is_active:
            await self.action_open()


def _prompt(index: int, item: MenuItem) -> Table:
    """The label, the state at the right, and a mark if there are further choices. Long words wrap."""
    mark = Text(" ›", Style(meta={"more": index})) if item.more else ""
    state = Column(justify="right", ratio=1, width=min(cell_len(item.state) + 1, _STATE_WIDTH))
    row = Table.grid(Column(width=1), Column(), state, Column(width=2), expand=True)
    row.add_row("", Text(item.label, "bold"), Text(item.state, "dim"), mark)
    return row
