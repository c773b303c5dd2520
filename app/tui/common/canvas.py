"""A widget that shows a picture."""

from functools import cached_property

from textual.color import TRANSPARENT
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ..terminal.direct import repaint_rows
from .picture import Line, Picture, to_line


class Canvas(Widget):
    """Shows a picture, and repaints only the rows that change. It has no borders, padding or colours."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines: list[Line] = []
        self._width = 0
        self._strips: list[Strip] = []

    def show(self, picture: Picture) -> None:
        self.show_lines(list(map(to_line, picture)), width=len(picture[0]) if picture else 0)

    def show_lines(self, lines: list[Line], width: int) -> None:
        before = self._lines
        self._lines = lines
        if width != self._width or len(lines) != len(before):
            self._width = width
            self._strips = list(map(self._to_strip, lines))
            self.refresh()
            return
        changed = [y for y, line in enumerate(lines) if line != before[y]]
        for y in changed:
            self._strips[y] = self._to_strip(lines[y])
        if changed:
            repaint_rows(self, changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Not `render_line`, whose result Textual styles anew: that would be a third of a key's time."""
        left, top, width, height = crop
        strips = self._strips[top : top + height]
        if left == 0 and len(strips) == height > 0 and strips[0].cell_length == width:
            return strips
        right = left + width
        strips += [Strip.blank(right, self.rich_style)] * (height - len(strips))  # it has just been resized
        return [strip.extend_cell_length(right).crop(left, right) for strip in strips]

    def _to_strip(self, line: Line) -> Strip:
        strip = Strip(line, self._width)
        for line_filter in self._filters:
            strip = strip.apply_filter(line_filter, TRANSPARENT)
        return strip

    @cached_property
    def _filters(self) -> list[LineFilter]:
        """Those for ASCII and for no colour. A picture's colours already suit the terminal."""
        return [each for each in self.get_line_filters() if not isinstance(each, ANSIToTruecolor)]
