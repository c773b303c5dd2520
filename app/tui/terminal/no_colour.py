"""Showing a list's cursor without colour."""

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_REVERSED = Style(reverse=True, underline=False)


class ReverseChosen(LineFilter):
    """Reverses what is bold and underlined, as a cursor is. Textual's lists drop a reverse of their own."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style + _REVERSED if style and style.bold and style.underline else style)
            for text, style, _control in segments
        ]
