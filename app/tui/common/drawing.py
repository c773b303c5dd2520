"""What charts, figures and pictures of boards have in common."""

from textual.geometry import Region, Size
from textual.strip import Strip

from ..theme.appearance import appearance_of
from .canvas import Canvas
from .picture import Picture, chars


class Drawing(Canvas):
    """Shows what a subclass's `draw` returns, and asks again whenever its size changes."""

    _drawn_for = Size()

    def draw(self, width: int, height: int) -> Picture:
        """The picture, which need not fill the region."""
        raise NotImplementedError

    def redraw(self) -> None:
        self._drawn_for = self.outer_size
        if not self._drawn_for:
            return
        width, height = self._drawn_for
        blank = chars(" " * width, "", appearance_of(self).palette.page)
        rows = [*self.draw(width, height), *[blank] * height]
        self.show([[*row, *blank][:width] for row in rows[:height]])

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != self.outer_size:  # here and not on Resize, which comes a frame later
            self.redraw()
        return super().render_lines(crop)
