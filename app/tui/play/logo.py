"""The game's name in large digits."""

from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Size

from ..board.digits import large_text
from ..common.paragraphs import Paragraph
from ..theme.appearance import Appearance

_ROWS_FOR_DOUBLE_SIZE = 6


@dataclass(frozen=True)
class Logo(Paragraph):
    """The digits 2048, twice as large where there is room."""

    indent: int = 0

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        scale = 2 if room.height >= _ROWS_FOR_DOUBLE_SIZE else 1
        return [
            Content.styled(" " * self.indent + line, "$key") for line in large_text("2048", scale, appearance)
        ]
