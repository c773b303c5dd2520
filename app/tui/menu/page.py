"""What the menu and its pages have in common: a list beside the board."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.screen import ModalScreen

from ...language import N_, _
from ..board.layout import SideBox
from ..common.bindings import BACK_KEY, HELP_KEY, UNSHOWN_QUIT_KEY, command, key
from ..common.key_bar import KeyBar
from ..common.styles import stylesheet
from ..common.text import Prose
from ..context import Context
from .items import MenuItem, MenuList

_UPDATE_SECONDS = 20  # the daily changes at midnight, and a race can open at any time

OPEN_KEY = key("enter", "open", N_("open"), show=True)
CLOSING_KEYS = [command("menu", "app.open('menu')", N_("menu")), HELP_KEY, BACK_KEY, UNSHOWN_QUIT_KEY]
PAGE_KEYS = [OPEN_KEY, command("left", "dismiss"), *CLOSING_KEYS]
"""Right opens such a page from the menu, and so Left closes it."""


class MenuPage(ModalScreen[None]):
    """Lists a subclass's items, and says what the one under the cursor is about."""

    CSS_PATH = stylesheet("menu")
    AUTO_FOCUS = "MenuList"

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
        self.set_interval(_UPDATE_SECONDS, self.on_screen_resume)

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.update_items()

    def update_items(self) -> None:
        self.box.border_title = _(str(self.TITLE))
        self.options.items = list(self.list_items())

    def _show_about(self) -> None:
        self._about.words = self.options.item.about
        self.refresh_bindings()

    async def action_open(self) -> None:
        action = self.options.item.action
        if isinstance(action, str):
            await self.run_action(action)
        else:
            self.post_message(action)

    async def on_option_list_option_selected(self) -> None:
        if self.is_active:
            await self.action_open()
