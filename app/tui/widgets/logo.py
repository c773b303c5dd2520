"""The game's name in large digits."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ..render.appearance import Appearance
from ..render.digits import large_text


class Logo(Widget):
    """The digits 2048, as large as its height allows."""

    appearance = reactive(Appearance())

    def render(self) -> Content:
        return Content("\n".join(large_text("2048", max(1, self.size.height // 3), self.appearance)))
