"""A list to choose from beside the board: what the menu and its pages are built on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from textual.content import Content
from textual.geometry import Region, Size, clamp

from ...language import N_
from ..board.layout import Arrangement
from ..board.view import BoardView
from ..common.bindings import command, key
from ..common.fitting import wrap
from ..common.options import Option, Options
from ..common.paragraphs import Paragraph, Priority, muted
from ..theme.appearance import Appearance
from .logo import Logo
from .side_screen import SideScreen

_WIDEST = 44
_TALLEST = 23
_TALL_BOX = 48


@dataclass(frozen=True)
class Entry:
    """One row of a list."""

    option: Option
    choose: Callable[[], object]
    about: str = ""
    """A sentence or two, shown while the cursor is on it."""
    warns: bool = field(default=False, kw_only=True)
    """Whether `about` must be seen first, so that a first click only moves the cursor there."""


@dataclass(frozen=True)
class About(Paragraph):
    """The words under a list, in line with its labels."""

    words: str

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        return [" " + line for line in wrap(muted(self.words), room.width - 2)]


class ChoosingScreen(SideScreen):
    """Shows a subclass's entries with a cursor, and what the one under the cursor is about."""

    rows_besides = 3
    """The rows to keep for what stands above and under the list."""

    BINDINGS = [
        command("up", "step(-1)", N_("choose"), show=True),
        command("down", "step(1)"),
        key("enter", "open", N_("open"), show=True),
        command("menu", "app.menu"),  # as on any screen, but left out of the key bar
    ]

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self.cursor = 0
        self.entries: Sequence[Entry] = ()

    def list_entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    @property
    def entry(self) -> Entry:
        return self.entries[self.cursor]

    def redraw(self) -> None:
        self.entries = self.list_entries()
        self.cursor = min(self.cursor, len(self.entries) - 1)
        super().redraw()

    def paragraphs(self) -> Sequence[Paragraph]:
        """A tall box has the logo, and says under each entry what it is about."""
        options = tuple(entry.option for entry in self.entries)
        about = self.about()
        if self.box.height < _TALL_BOX:
            priority = Priority.ESSENTIAL if self.entry.warns else Priority.USEFUL
            return [
                Options(options, self.cursor, self.rows_besides),
                About(about, priority=priority, at_foot=True),
            ]
        spacing = clamp((self.box.height - _TALL_BOX // 2) // len(options) - 2, 1, 3)
        options = tuple(replace(entry.option, note=entry.about) for entry in self.entries)
        return [
            Logo(indent=1, priority=Priority.EXTRA),
            Options(options, self.cursor, spacing=spacing),
            About("" if about == self.entry.about else about),
        ]

    def about(self) -> str:
        """What is said under the list."""
        return self.entry.about

    def runs(self, action: str) -> Callable[[], object]:
        """For an entry that does what a key does."""
        return partial(self.call_later, self.run_action, action)

    def region_without_column(self, area: Size, arrangement: Arrangement | None) -> Region:
        """Over the middle of the board."""
        width = min(area.width, _WIDEST)
        height = min(area.height, _TALLEST)
        return Region((area.width - width) // 2, (area.height - height) // 2, width, height)

    def action_step(self, step: int) -> None:
        self._move_cursor((self.cursor + step) % len(self.entries))

    async def action_pick(self, index: int, on_mark: bool) -> None:
        """A click on an entry, or on its mark of further choices."""
        was_chosen = index == self.cursor
        self._move_cursor(min(index, len(self.entries) - 1))
        if was_chosen or not self.entry.warns:
            await self.run_action("more" if on_mark else "open")

    def action_open(self) -> None:
        self.entry.choose()

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def _move_cursor(self, index: int) -> None:
        self.cursor = index
        self.panel.show(self.paragraphs())
        self.refresh_bindings()


class ChoosingPage(ChoosingScreen):
    """A list that Right opens from the menu, and so Left closes."""

    BINDINGS = [command("left", "go_back")]

    def action_go_back(self) -> None:
        self.close()
