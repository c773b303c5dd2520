"""A list of things to choose from, as a paragraph."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size, clamp

from ..theme.appearance import Appearance
from .fitting import cell, wrap
from .paragraphs import CHOSEN, Paragraph, clickable, muted

_MARGINS = 3  # columns: one before a row, and two after it for the mark of further choices
_WIDEST_GAP = 4


@dataclass(frozen=True)
class Option:
    """One row: what it is, and how it stands."""

    label: str
    state: str = ""
    lively: bool = False
    """Whether its state is news, and should catch the eye."""
    more: bool = False
    """Whether it has further choices."""
    note: str = ""
    """Words for under it, which only a tall panel has room for."""


@dataclass(frozen=True)
class Options(Paragraph):
    """Rows with a cursor. A click runs the screen's `action_pick` with the row's index and where it fell."""

    options: tuple[Option, ...]
    cursor: int
    rows_besides: int = 0
    """How many of the panel's rows its other paragraphs need."""
    spacing: int = 1
    """The blank lines between two options, if there is room for any."""

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        """A line for each option. With rows to spare they are spaced out, and a long state has its own."""
        width = room.width - _MARGINS
        label_width = max((cell_len(option.label) for option in self.options if option.state), default=0)
        state_width = max(cell_len(option.state) for option in self.options)
        column = label_width + clamp(width - label_width - state_width, 1, _WIDEST_GAP)
        spare_rows = room.height - self.rows_besides - len(self.options)
        too_long = sum(not _fits_one_line(option, width) for option in self.options)
        breaks_lines = spare_rows >= too_long
        spaced = spare_rows >= too_long + len(self.options)

        lines = []
        for index in self._in_view(room.height):
            option = self.options[index]
            if breaks_lines and not _fits_one_line(option, width):
                lines.append(self._line(index, option.label, "", width, marked=option.more))
                padding = " " * (width - cell_len(option.state))
                lines.append(self._line(index, padding, option.state, width, marked=False))
            else:
                indent = max(cell_len(option.label) + 1, min(column, width - cell_len(option.state)))
                label = cell(option.label, indent) if option.state else option.label
                lines.append(self._line(index, label, option.state, width, marked=option.more))
            lines += [" " + line for line in wrap(muted(option.note), width)]
            if spaced and index < len(self.options) - 1:
                lines += [Content()] * self.spacing
        return lines

    def _in_view(self, rows: int) -> range:
        count = len(self.options)
        first = clamp(self.cursor - rows // 2, 0, max(0, count - rows))
        return range(first, min(count, first + rows))

    def _line(self, index: int, label: str, state: str, width: int, *, marked: bool) -> Content:
        state_style = "$good" if self.options[index].lively else "$muted"
        words = Content.assemble(" ", (label, "bold"), (state, state_style))
        words = words.truncate(width + 1, ellipsis=True, pad=True)
        mark = Content.styled(" ›" if marked else "  ", "$muted")
        if index == self.cursor:
            words = Content.styled(words.plain, CHOSEN)
            mark = Content.styled(mark.plain, CHOSEN)
        return clickable(words, f"pick({index}, False)") + clickable(mark, f"pick({index}, {marked})")


def _fits_one_line(option: Option, width: int) -> bool:
    return not option.state or cell_len(option.label) + 1 + cell_len(option.state) <= width
