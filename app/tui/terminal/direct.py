"""A short cut for the lines that change at every move.

`Widget.refresh` goes through three message queues, a timer and the compositor, which works out what covers
what. That is a third of a move's processor time, and so of a server's. Where nothing covers a widget, the
answer is known, and its lines can go straight to the terminal. In every other case this calls `refresh`.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakKeyDictionary

from textual.app import App
from textual.dom import NoScreen
from textual.errors import NoWidget
from textual.geometry import Region
from textual.map_geometry import MapGeometry
from textual.widget import Widget


class DirectOutput:
    """Writes frames as Textual would, of widgets that have no border or padding."""

    def __init__(self, app: App[Any], write: Callable[[str], None]) -> None:
        self._app = app
        self._write = write
        self._waiting: defaultdict[Widget, set[int]] = defaultdict(set)
        self._uncovered: WeakKeyDictionary[Widget, MapGeometry] = WeakKeyDictionary()

    def repaint_soon(self, widget: Widget, rows: Iterable[int]) -> None:
        """All that changes in one turn of the event loop is sent as one frame."""
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._repaint)
        self._waiting[widget].update(rows)

    def _repaint(self) -> None:
        waiting = self._waiting
        self._waiting = defaultdict(set)
        lines = []
        for widget, rows in waiting.items():
            region = self._plain_region(widget) if self._app in outputs else None
            if not region:
                widget.refresh()
                continue
            for y, strip in enumerate(widget.render_lines(region.reset_offset)):
                if y in rows:
                    lines.append(_jump(region.x, region.y + y) + strip.render(self._app.console))
        if lines:
            self._write("".join(lines) + _jump(*self._app.cursor_position))

    def _plain_region(self, widget: Widget) -> Region | None:
        """Where a widget is, if all of it can be seen on the screen in front."""
        try:
            screen = widget.screen
            geometry = screen.find_widget(widget)
        except (NoScreen, NoWidget):
            return None
        if not screen.is_active:
            return None
        if self._uncovered.get(widget) is not geometry:  # each layout makes a new one
            if geometry.visible_region != geometry.region or _is_covered(widget):
                return None
            self._uncovered[widget] = geometry
        return geometry.region


outputs: dict[App[Any], DirectOutput] = {}
"""The driver puts an app here for as long as it has the terminal."""


def repaint_rows(widget: Widget, rows: list[int]) -> None:
    """Have these rows of a widget drawn again."""
    if output := outputs.get(widget.app):
        output.repaint_soon(widget, rows)
    else:
        widget.refresh(Region(0, rows[0], widget.outer_size.width, rows[-1] + 1 - rows[0]))


def _is_covered(widget: Widget) -> bool:
    """Whether it is hidden, or shares its place with anything but its containers, such as a toast."""
    own = widget.ancestors_with_self
    others = [other for other in widget.screen.walk_children(Widget) if other not in own]
    return not widget.visible or any(
        other.visible and other.region.overlaps(widget.region) for other in others
    )


def _jump(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"
