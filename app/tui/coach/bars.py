"""A bar chart of the four moves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from ...engine import Direction
from ...language import _
from ..board.painter import ARROWS
from ..common.text import lines, muted
from .names import move_name

if TYPE_CHECKING:
    from ...coach.compare import Comparison

_LABEL_WIDTH = 16  # at least, so that the bars seldom change their length
_GAPS = 4  # columns: three spaces, and the tick or the cross
_SHORTEST_BAR = 2
_READABLE_BAR = 5
_LONGEST_BAR = 20


class Bars(Widget):
    """A row for each move, from the best to the worst. The bars are empty while the coach is thinking."""

    comparison: reactive[Comparison | None] = reactive(None)
    chosen: reactive[Direction | None] = reactive(None)

    @dataclass
    class Clicked(Message):
        direction: Direction

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Clicked(self._directions()[event.y]))

    def _directions(self) -> list[Direction]:
        ranked = [option.direction for option in self.comparison.ranked] if self.comparison else []
        return ranked + [direction for direction in Direction if direction not in ranked]

    def render(self) -> Content:
        label_width = max(_LABEL_WIDTH, *(cell_len(self._label(direction)) for direction in Direction))
        room = self.size.width - label_width - _GAPS
        name_width = max(cell_len(move_name(direction)) for direction in Direction)
        if room - name_width < _READABLE_BAR:
            name_width = cell_len(ARROWS[Direction.UP])  # a name is cut down to its arrow
        length = clamp(room - name_width, _SHORTEST_BAR, _LONGEST_BAR)
        return lines(*(self._row(direction, name_width, length) for direction in self._directions()))

    def _label(self, direction: Direction) -> str:
        if not self.comparison:
            return ""
        option = self.comparison.moves[direction]
        # Translators: beside a move's bar; at most 20 columns.
        return option.label if option else _("moves nothing")

    def _row(self, direction: Direction, name_width: int, length: int) -> Content:
        name = set_cell_size(move_name(direction), name_width)
        label = self._label(direction)
        option = self.comparison.moves[direction] if self.comparison else None
        if not option:
            return muted(f"{name} {'─' * length}   {label}")
        colour = "$good" if option.good else "$danger"
        filled = max(1, round(option.bar * length))
        chosen = direction is self.chosen
        return Content.assemble(
            (name, f"bold reverse {colour}" if chosen else f"bold {colour}"),
            (" " + "━" * filled, colour),
            muted("─" * (length - filled)),
            (" ✓ " if option.good else " ✗ ", colour),
            label if chosen else muted(label),
        )
