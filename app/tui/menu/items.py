"""The list that the menu and each of its pages show."""

from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.style import Style
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ...language import N_
from ..common.bindings import command, key
from ..common.text import bold, lines, wrap
from ..context import Context

_MARGINS = 3  # columns: one before an item, and two after it for the ›
_OTHER_ROWS = 10  # of the window: the box, the words under the list and the key bar


class MenuItem(NamedTuple):
    """Something to choose."""

    label: str
    action: str | Message
    """An action for the screen to run, or a message for it to post."""
    about: str = ""
    """A sentence or two, shown while the cursor is on it."""
    state: str = ""
    more: Callable[[Context], Screen[None]] | None = None
    """The page of its further choices, if it has any."""
    urgency: int = 0
    """A list opens on its most urgent item: the next thing worth doing."""


class MenuList(OptionList):
    """Shows `items`. A click on an item's › runs the screen's `action_more`."""

    BINDINGS = [
        command("up", "cursor_up", N_("choose"), show=True, display="↑↓"),
        command("down", "cursor_down"),
        key("pageup", "first"),  # OptionList's own paging fails in a window that leaves it no room
        key("pagedown", "last"),
    ]

    items: var[list[MenuItem]] = var([], init=False)

    _stride = 1
    """2 while a blank option, which cannot be chosen, follows each item."""

    @property
    def cursor(self) -> int:
        """The place among `items` of the one that is highlighted."""
        return (self.highlighted or 0) // self._stride

    @property
    def item(self) -> MenuItem:
        return self.items[self.cursor]

    def watch_items(self) -> None:
        cursor = self.cursor
        if self.highlighted is None:
            cursor = self.items.index(max(self.items, key=lambda item: item.urgency))
        self._stride = 2 if 2 * len(self.items) + _OTHER_ROWS <= self.app.size.height else 1
        options: list[Content | Option] = []
        for item in self.items:
            options.append(self._prompt(item, len(options)))
            if self._stride == 2:
                options.append(Option("", disabled=True))
        self.set_options(options)
        self.highlighted = min(cursor, len(self.items) - 1) * self._stride

    def on_resize(self) -> None:
        self.watch_items()

    async def on_click(self, event: events.Click) -> None:
        if "more" in event.style.meta:
            event.prevent_default()
            self.highlighted = event.style.meta["more"]
            await self.screen.run_action("more")

    def _prompt(self, item: MenuItem, index: int) -> Content:
        """The state stands at the right: beside the label if there is room, and otherwise under it."""
        width = self.size.width - _MARGINS
        rows = wrap(bold(item.label), width)
        if item.state and rows[-1].cell_length + cell_len(item.state) >= width:
            rows.append(Content())
        gap = " " * (width - rows[-1].cell_length - cell_len(item.state))
        rows[-1] += Content.styled(gap + item.state, "dim")
        if item.more:
            rows[-1] += Content.styled(" ›", Style.from_meta({"more": index}))
        return lines(*rows)
