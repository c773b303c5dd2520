"""A number under its label."""

from textual.reactive import var

from ..board.digits import format_number, large_text
from ..common.drawing import Drawing
from ..common.fitting import cell
from ..common.picture import Picture, chars
from ..theme.appearance import appearance_of

_ROWS_PER_SCALE = 3


class Figure(Drawing):
    """A labelled number, in digits as large as its region allows. In one row, the label comes first."""

    value: var[int | None] = var(None, init=False)

    def __init__(self, label: str) -> None:
        super().__init__()
        self._label = label

    def watch_value(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> Picture:
        appearance = appearance_of(self)
        palette = appearance.palette
        text = "-" if self.value is None else format_number(self.value, width - 1)
        number = chars(text, palette.text, palette.page, "bold")
        if height == 1:
            beside = cell(self._label, width - len(number) - 2).rstrip()
            return [chars(f"{beside} ", palette.muted, palette.page) + number]
        label = chars(cell(self._label, width), palette.muted, palette.page)
        for scale in range((height - 1) // _ROWS_PER_SCALE, 0, -1):
            lines = large_text(text, scale, appearance)
            if len(lines[0]) < width:
                return [label, *(chars(line, palette.text, palette.page) for line in lines)]
        return [label, number]
