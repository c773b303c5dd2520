"""The four moves compared, as a paragraph."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size, clamp

from ...engine import Direction
from ...language import _
from ..board.painter import ARROWS
from ..common.fitting import cell
from ..common.paragraphs import Paragraph, clickable
from ..theme.appearance import Appearance
from .names import move_name

if TYPE_CHECKING:
    from ...coach.compare import Comparison

_LABEL = 16  # columns that are kept for a label, so that the bars seldom change their length
_SHORTEST_BAR = 2
_READABLE_BAR = 7
_LONGEST_BAR = 20
_BETWEEN = 4  # columns: three gaps, and the mark for good or bad


@dataclass(frozen=True)
class Bars(Paragraph):
    """The moves from the best to the worst. A click on one runs the screen's `action_explain` with it."""

    comparison: Comparison | None
    """None while the coach is thinking."""
    chosen: Direction | None = None
    only: Direction | None = None
    """The one move to give away, while the player is asked for a better one."""

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        directions = list(Direction)
        if self.comparison and not self.only:
            ranked = [option.direction for option in self.comparison.ranked]
            directions = ranked + [direction for direction in Direction if direction not in ranked]

        beside = max(_LABEL, *(cell_len(self._label(direction)) for direction in directions)) + _BETWEEN
        names = {direction: move_name(direction) for direction in directions}
        if max(map(cell_len, names.values())) + _READABLE_BAR + beside > room.width:
            names = ARROWS
        name_width = max(map(cell_len, names.values()))
        length = clamp(room.width - name_width - beside, _SHORTEST_BAR, _LONGEST_BAR)
        return [
            clickable(
                self._row(direction, cell(names[direction], name_width), length), f"explain('{direction}')"
            )
            for direction in directions
        ]

    def in_one_run(self, appearance: Appearance) -> Content:
        """Only which moves are good, from the best."""
        options = self.comparison.ranked if self.comparison else []
        marks = [
            Content.styled(ARROWS[option.direction] + _mark(option.good), _colour(option.good))
            for option in options
            if self.only in (None, option.direction)
        ]
        return Content(" ").join(marks)

    def _label(self, direction: Direction) -> str:
        if not self.comparison:
            return ""
        if self.only and direction is not self.only:
            return "?"
        option = self.comparison.moves[direction]
        # Translators: beside a move's bar; at most 20 columns.
        return option.label if option else _("moves nothing")

    def _row(self, direction: Direction, name: str, length: int) -> Content:
        label = self._label(direction)
        option = self.comparison.moves[direction] if self.comparison else None
        if not option or self.only not in (None, direction):
            return Content.styled(f"{name} {'─' * length}   {label}", "$muted")
        colour = _colour(option.good)
        filled = max(1, round(option.bar * length))
        chosen = direction is self.chosen
        return Content.assemble(
            (name, f"bold reverse {colour}" if chosen else f"bold {colour}"),
            " ",
            ("━" * filled, colour),
            ("─" * (length - filled), "$muted"),
            (f" {_mark(option.good)} ", colour),
            (label, "" if chosen else "$muted"),
        )


def _mark(good: bool) -> str:
    """What tells a good move from a bad one where colour does not."""
    return "✓" if good else "✗"


def _colour(good: bool) -> str:
    return "$good" if good else "$danger"
