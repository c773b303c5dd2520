"""A number in large digits."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ..theme.appearance import appearance_of
from .digits import format_number, large_text


class LargeNumber(Widget):
    """Shows a number in the largest digits that fit it. They take three rows, or six, or nine."""

    number = reactive(0)

    def __init__(self, number: int, *, grouped: bool = True, id: str | None = None) -> None:
        """A score is `grouped` in thousands where there is room, and a tile never is."""
        super().__init__(id=id)
        self.set_reactive(LargeNumber.number, number)
        self._grouped = grouped

    def render(self) -> Content:
        width, height = self.size
        for scale in range(height // 3, 0, -1):
            for grouped in (self._grouped, False):
                rows = large_text(format_number(self.number, 11, grouped=grouped), scale, appearance_of(self))
                if len(rows[0]) <= width:
                    return Content("\n".join(rows))
        return Content.styled(format_number(self.number, width, grouped=self._grouped), "bold")
