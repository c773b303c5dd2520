"""What charts, figures and pictures of boards have in common."""

from rich.segment import Segment
from textual.geometry import Region, Size
from textual.strip import Strip

from ..theme.appearance import appearance_of
from .canvas import Canvas
from .picture import Line, Picture, chars, rich_style, to_line


class Drawing(Canvas):
    """Shows what a subclass's `draw` returns, and asks again whenever its size changes."""

    _drawn_for = Size()

    def draw(self, width: int, height: int) -> Picture:
        """The picture, which need not fill the region."""
        raise NotImplementedError

    def draw_lines(self, width: int, height: int) -> list[Line]:
        """The picture as lines of this width. A drawing that is only text can override this instead."""
        blank = chars(" ", "", appearance_of(self).palette.page) * width
        return [to_line([*row, *blank][:width]) for row in self.draw(width, height)]

    def redraw(self) -> None:
        self._drawn_for = self.outer_size
        if not self._drawn_for:
            return
        width, height = self._drawn_for
        blank = (Segment(" " * width, rich_style("", appearance_of(self).palette.page)),)
        lines = self.draw_lines(width, height) + [blank] * height
        self.show_lines(lines[:height], width)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != self.outer_size:  # here and not on Resize, which comes a frame later
            self.redraw()
        return super().render_lines(crop)
