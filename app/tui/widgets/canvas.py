"""A widget that shows a picture, and sends the terminal only what has changed."""

from functools import cached_property

from textual.color import TRANSPARENT
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ..render.canvas import Char, Picture, to_strip


class Canvas(Widget):
    """It has no use for borders, padding or colours from a stylesheet, and ignores them."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[Char, ...]] = []
        self._strips: dict[int, Strip] = {}

    def show(self, picture: Picture) -> None:
        before, self._rows = self._rows, [tuple(row) for row in picture]
        if list(map(len, before)) != list(map(len, self._rows)):
            self._strips.clear()
            self.refresh()
        elif changed := [y for y, row in enumerate(self._rows) if row != before[y]]:
            for y in changed:
                self._strips.pop(y, None)
            self.refresh(*(Region(0, y, _changed_width(before[y], self._rows[y]), 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Not `render_line`, whose result Textual styles anew: that would be a third of a key's time."""
        left, right = crop.column_span
        return [self._strip(y).extend_cell_length(right).crop(left, right) for y in crop.line_range]

    def _strip(self, y: int) -> Strip:
        if y >= len(self._rows):  # resized, with the new picture on its way
            return Strip.blank(self.size.width, self.rich_style)
        if y not in self._strips:
            strip = to_strip(self._rows[y])
            for line_filter in self._filters:
                strip = strip.apply_filter(line_filter, TRANSPARENT)
            self._strips[y] = strip
        return self._strips[y]

    @cached_property
    def _filters(self) -> list[LineFilter]:
        """Those for ASCII and for no colour. A picture's colours already suit the terminal."""
        return [it for it in self.get_line_filters() if not isinstance(it, ANSIToTruecolor)]


def _changed_width(old: tuple[Char, ...], new: tuple[Char, ...]) -> int:
    """Textual repaints a line from the widget's left edge, but stops where it is told."""
    width = len(new)
    while old[width - 1] == new[width - 1]:
        width -= 1
    return width
