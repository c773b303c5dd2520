"""The base of all that is drawn by hand: boards, scores and charts."""

import asyncio
from typing import ClassVar, Self

from rich.segment import Segment
from textual.color import TRANSPARENT
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ..terminal.direct import repaint_rows
from ..theme.appearance import appearance_of
from .picture import Line, Picture, chars, rich_style, to_line


class Canvas(Widget):
    """Shows the picture that `draw` returns. It can have a margin, but no border or padding.

    Assigning a `reactive` draws it again, as on any widget. What changes at every move calls
    `repaint_changes` from its watcher instead, which sends only the rows that differ.
    """

    frame_seconds: ClassVar[float] = 0
    """How long `repaint_changes` waits. A server with too many players raises it."""

    _drawn_for: object = None
    _lines: dict[int, Line]
    _strips: list[Strip]
    _repaint_due = False

    def draw(self, width: int, height: int) -> Picture:
        """The picture, which need not fill the widget."""
        raise NotImplementedError

    def draw_lines(self, width: int, height: int) -> list[Line]:
        """The picture as lines of exactly this width. Override this, if they can be made more quickly."""
        blank = chars(" ", "", appearance_of(self).palette.page) * width
        return [to_line([*row, *blank][:width]) for row in self.draw(width, height)]

    def refresh(self, *regions: Region, **options: bool) -> Self:
        if not regions:
            self._drawn_for = None
        return super().refresh(*regions, **options)

    def repaint_changes(self) -> None:
        """Draw again soon, once for however many attributes change meanwhile."""
        if self._drawn_for is None:
            self.refresh()
        elif not self._repaint_due:
            self._repaint_due = True
            asyncio.get_running_loop().call_later(self.frame_seconds, self._repaint_changed_rows)

    def _repaint_changed_rows(self) -> None:
        self._repaint_due = False
        if self._drawn_for == (self.size, appearance_of(self)) and (changed := self._draw_strips()):
            repaint_rows(self, changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Not `render_line`, whose result Textual styles anew: that would be a third of a key's time."""
        size = self.size
        if self._drawn_for != (size, appearance_of(self)):
            self._drawn_for = (size, appearance_of(self))
            self._lines = {}
            self._strips = [Strip([])] * size.height
            self._draw_strips()
        if crop == size.region:
            return self._strips
        strips = self._strips + [Strip([])] * (crop.bottom - size.height)
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips[crop.y : crop.bottom]]

    def _draw_strips(self) -> list[int]:
        """Bring the strips up to date, and return the rows that have changed."""
        width, height = self.size
        blank = (Segment(" " * width, rich_style("", appearance_of(self).palette.page)),)
        lines = (self.draw_lines(width, height) if width and height else []) + [blank] * height
        changed = [y for y in range(height) if lines[y] != self._lines.get(y)]
        # A picture's colours already suit the terminal.
        filters = [each for each in self.get_line_filters() if not isinstance(each, ANSIToTruecolor)]
        for y in changed:
            self._lines[y] = lines[y]
            self._strips[y] = Strip(lines[y], width)
            for line_filter in filters:
                self._strips[y] = self._strips[y].apply_filter(line_filter, TRANSPARENT)
        return changed
