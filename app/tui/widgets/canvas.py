"""A widget that shows a picture, and sends the terminal only what has changed."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ..art.canvas import Char, Picture, to_strip


class Canvas(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[Char, ...]] = []

    def show(self, picture: Picture) -> None:
        before, self._rows = self._rows, [tuple(row) for row in picture]
        if [len(row) for row in before] != [len(row) for row in self._rows]:
            self.refresh()
        elif before != self._rows:
            pairs = enumerate(zip(before, self._rows, strict=True))
            self.refresh(
                *(Region(0, y, _changed_width(old, new), 1) for y, (old, new) in pairs if old != new)
            )

    def render_line(self, y: int) -> Strip:
        return (
            to_strip(self._rows[y]) if y < len(self._rows) else Strip.blank(self.size.width, self.rich_style)
        )


def _changed_width(old: tuple[Char, ...], new: tuple[Char, ...]) -> int:
    """Textual repaints a line from the widget's left edge, but stops where it is told."""
    width = len(new)
    while old[width - 1] == new[width - 1]:
        width -= 1
    return width
