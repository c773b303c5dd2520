"""A widget for a few sentences."""

from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from .fitting import wrap


class Prose(Static):
    """A Static that breaks lines where each language allows, and never reads its words as markup."""

    def __init__(self, words: str = "", *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(words, markup=False, id=id, classes=classes)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        assert isinstance(self.visual, Content)
        return wrap(self.visual, width)
