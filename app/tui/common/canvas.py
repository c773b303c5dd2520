"""The base of all that is drawn by hand: boards, scores and charts."""

import asyncio
from typing import ClassVar, Self

from textual.color import TRANSPARENT
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ..terminal.direct import repaint_rows
from ..theme.appearance import appearance_of
from .picture import Line, Picture, rich_style, to_line


class Canvas(Widget):
    """Shows the picture that `draw` returns. It can have a margin, but no border or padding.

    Assigning a `reactive` draws it again, as on any widget. What changes at every move calls
    `repaint_changes` from its watcher instead, which sends only the rows that differ.
    """

    frame_seconds: ClassVar[float] = 0
    """How long `repaint_changes` waits. A server with too many players raises it."""

    _drawn_for: object = None
    _lines: list[Line] = []
    _strips: list[Strip] = []
    _repaint_due = False

    def draw(self, width: int, height: int) -> Picture:
        """The picture, which need not fill the widget."""
        raise NotImplementedError

    def draw_lines(self, width: int, height: int) -> list[Line]:
        """The picture as runs of text. A subclass that can make those directly overrides this instead."""
        return list(map(to_line, self.draw(width, height)))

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
        if self._drawn_for != (self.size, appearance_of(self)):
            return  # Textual is about to draw all of it
        before = self._lines
        self._lines = self._full_lines()
        changed = [y for y, line in enumerate(self._lines) if line != before[y]]
        for y in changed:
            self._strips[y] = self._to_strip(self._lines[y])
        if changed:
            repaint_rows(self, changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Not `render_line`, whose result Textual styles anew: that would be a third of a key's time."""
        if self._drawn_for != (self.size, appearance_of(self)):
            self._drawn_for = (self.size, appearance_of(self))
            self._lines = self._full_lines()
            self._strips = list(map(self._to_strip, self._lines))
        strips = self._strips + [Strip.blank(crop.right)] * (crop.bottom - len(self._strips))
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips[crop.y : crop.bottom]]

    def _full_lines(self) -> list[Line]:
        width, height = self.size
        lines = self.draw_lines(width, height) if self.size else []
        return (lines + [()] * height)[:height]

    def _to_strip(self, line: Line) -> Strip:
        page = rich_style("", appearance_of(self).palette.page)
        strip = Strip(line).adjust_cell_length(self.size.width, page)
        for line_filter in self.get_line_filters():
            if not isinstance(line_filter, ANSIToTruecolor):  # a picture's colours already suit the terminal
                strip = strip.apply_filter(line_filter, TRANSPARENT)
        return strip
