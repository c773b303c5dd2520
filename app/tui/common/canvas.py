"""A widget that shows a picture, and sends the terminal only what has changed."""

from functools import cached_property

from textual.color import TRANSPARENT
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import NULL_OFFSET, Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from .picture import Char, Picture, to_strip


class Canvas(Widget):
    """Shows a picture. It ignores a stylesheet's borders, padding and colours."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._rows: list[tuple[Char, ...]] = []
        self._strips: list[Strip] = []

    @property
    def content_offset(self) -> Offset:
        """Textual would work this out from the styles at every refresh."""
        return NULL_OFFSET

    def show(self, picture: Picture) -> None:
        before, rows = self._rows, list(map(tuple, picture))
        self._rows = rows
        if list(map(len, before)) != list(map(len, rows)):
            self._strips = list(map(self._strip, rows))
            self.refresh()
            return
        regions: list[Region] = []
        for y, (old, new) in enumerate(zip(before, rows, strict=True)):
            if old != new:
                self._strips[y] = self._strip(new)
                width = _changed_width(old, new)
                above = regions.pop().y if regions and regions[-1].bottom_right == (width, y) else y
                regions.append(Region(0, above, width, y + 1 - above))
        if regions:
            self.refresh(*regions)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Not `render_line`, whose result Textual styles anew: that would be a third of a key's time."""
        left, top, width, height = crop
        strips = self._strips[top : top + height]
        if not left and len(strips) == height > 0 and strips[0].cell_length == width:
            return strips
        strips += [Strip.blank(left + width, self.rich_style)] * (height - len(strips))  # just resized
        return [it.extend_cell_length(left + width).crop(left, left + width) for it in strips]

    def _strip(self, row: tuple[Char, ...]) -> Strip:
        strip = to_strip(row)
        for line_filter in self._filters:
            strip = strip.apply_filter(line_filter, TRANSPARENT)
        return strip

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
