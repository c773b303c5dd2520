"""What charts and pictures of boards have in common."""

from textual.reactive import var

from ..render.appearance import Appearance
from ..render.canvas import Picture, chars
from .canvas import Canvas


class Drawing(Canvas):
    """Shows what a subclass's `draw` returns, and asks again whenever its size or the theme changes."""

    appearance = var(Appearance(), init=False)

    def draw(self, width: int, height: int) -> Picture:
        """It need not fill the region."""
        raise NotImplementedError

    def redraw(self) -> None:
        width, height = self.size
        blank = chars(" " * width, "", self.appearance.palette.page)
        rows = [*(self.draw(width, height) if self.size else []), *[blank] * height]
        self.show([[*row, *blank][:width] for row in rows[:height]])

    watch_appearance = on_resize = redraw
