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
    "#": "║╔╗╚╝█▇▆■▙▛▜▟",
    ":": "▅▄▃▚▞",
    "_": "▂▁",
    ".": "…▖▗",
    "*": "•★✓●",
    "x": "×✗",
    "<": "←◀",
    "^": "↑▲",
    "v": "↓▼",
    ">": "→▶›",
    "'": "\u2018\u2019▀▘▝",
    '"': "“”„«»",
    " ": "\N{NO-BREAK SPACE}",
}
_TABLE = {glyph: stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}


class AsciiFilter(LineFilter):
    """Catches every character on its way to the terminal, whichever widget drew it."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [_with_stand_ins(segment) for segment in segments]


def to_ascii(text: str) -> str:
    """The text with an ASCII stand-in, as wide as it, for every other character."""
    return "".join(map(_stand_in, text))


def _with_stand_ins(segment: Segment) -> Segment:
    if segment.text.isascii():
        return segment
    return Segment(to_ascii(segment.text), segment.style, segment.control)


def _stand_in(glyph: str) -> str:
    if glyph.isascii():
        return glyph
    return _TABLE.get(glyph, "?" * cell_len(glyph))
