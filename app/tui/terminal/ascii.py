"""For terminals whose locale is not UTF-8."""

import os
import sys
from collections.abc import Mapping

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "+": "╭╮╰╯┌┐└┘├┤┏┓┗┛",
    "-": "─╌–╸╺·",
    "=": "━═",
    "|": "│┃▏▎▍▌▋▊▉▐",
    "#": "║╔╗╚╝█▇▆",
    ":": "▅▄▃",
    "_": "▂▁",
    ".": "…",
    "*": "•",
    "x": "×",
    "<": "←",
    "^": "↑▲",
    "v": "↓",
    ">": "→",
}
_TABLE = {glyph: stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}


def ascii_only(environment: Mapping[str, str] = os.environ) -> bool:
    """Whether the locale names a character set other than UTF-8. One that names none is given the benefit."""
    names = [environment.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG")]
    if sys.flags.utf8_mode and names[1] == "C.UTF-8":
        names[1] = None  # Python's own doing, when it starts in the C locale
    locale = next(filter(None, names), "UTF-8")
    return "utf8" not in locale.lower().replace("-", "")


class AsciiFilter(LineFilter):
    """Catches every character on its way to the terminal, whichever widget drew it."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [it if it.text.isascii() else it._replace(text=to_ascii(it.text)) for it in segments]


def to_ascii(text: str) -> str:
    return "".join(glyph if glyph.isascii() else _TABLE.get(glyph, "?" * cell_len(glyph)) for glyph in text)
