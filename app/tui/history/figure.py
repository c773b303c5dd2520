"""A number under its label."""

from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip

from ..theme.appearance import Appearance
from ..common.picture import Char, chars
from .digits import format_number, large_text
from ..common.canvas import Canvas

_SHORT_LABELS = {"Moves": "#", "Target": "to ", "Goal": "to "}


class Figure(Canvas):
    """A labelled number or time, in digits as large as its region allows. One row puts the label first.

    It is a canvas because it changes at every move: as styled text, a still move takes half as long again.
    """

    label = var("", init=False)
    value: var[int | str | None] = var(None, init=False)
    gain = var(0, init=False)
    """What the last move added."""
    appearance = var(Appearance(), init=False)

    def __init__(self, label: str, value: int | str | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._drawn_for = Size()
        self.label, self.value = label, value

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != self.outer_size:  # here and not on Resize, which comes a frame later
            self._draw()
        return super().render_lines(crop)

    def _draw(self) -> None:
        width, height = self._drawn_for = self.outer_size
        blank = chars(" " * width, "", self.appearance.palette.page)
        rows = self._lines(width, height) if width else []
        self.show([(row + blank)[:width] for row in (rows + [blank] * height)[:height]])

    watch_label = watch_value = watch_gain = watch_appearance = _draw

    def _lines(self, width: int, height: int) -> list[list[Char]]:
        if self.value is None:
            return []
        palette, page = self.appearance.palette, self.appearance.palette.page
        text = self.value if isinstance(self.value, str) else format_number(self.value, width - 1)
        number = chars(text, palette.text, page, "bold")
        gain = chars(f" +{self.gain:,}" if 0 < self.gain < 10**5 else "", palette.accent, page, "bold")
        if height == 1:
            fits = len(f"{self.label} {text}") < width
            words = f"{self.label} " if fits else _SHORT_LABELS.get(self.label, "")
            label = chars(words, palette.muted, page)
            return [label + number + gain * (len(label + number + gain) < width)]
        heading = chars(self.label.upper(), palette.muted, page) + gain
        for scale in range((height - 1) // 3, 0, -1):
            if len((lines := large_text(text, scale, self.appearance))[0]) < width:
                return [heading, *(chars(line, palette.text, page) for line in lines)]
        return [heading, number]
