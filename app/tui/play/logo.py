"""The game's name in large digits."""

from textual.content import Content
from textual.widget import Widget

from ..board.digits import large_text
from ..theme.appearance import appearance_of


class Logo(Widget):
    """The digits 2048, as large as its height allows."""

    def render(self) -> Content:
        return Content("\n".join(large_text("2048", max(1, self.size.height // 3), appearance_of(self))))
