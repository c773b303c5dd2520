"""For terminals whose locale is not UTF-8."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "+": "╭╮╰╯┌┐└┘├┤┏┓┗┛",
    "-": "─┄╌–—−╸╺·",
    "=": "━═",
    "|": "│┃▏▎▍▌▋▊▉▐",
    "#": "║╔╗╚╝█▇▆■",
    ":": "▅▄▃",
    "_": "▂▁",
    ".": "…",
    "*": "•★✓●",
    "x": "×✗",
    "<": "←◀",
    "^": "↑▲",
    "v": "↓▼",
    ">": "→▶",
    "'": "\u2018\u2019▀",
    '"': "“”",
}
_TABLE = {glyph: stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}


class AsciiFilter(LineFilter):
    """Catches every character on its way to the terminal, whichever widget drew it."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [it if it.text.isascii() else it._replace(text=to_ascii(it.text)) for it in segments]


def to_ascii(text: str) -> str:
    return "".join(glyph if glyph.isascii() else _TABLE.get(glyph, "?" * cell_len(glyph)) for glyph in text)
