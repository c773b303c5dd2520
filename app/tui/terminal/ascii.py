"""Plain drawing, for terminals that cannot show blocks and box lines, or give them two cells."""

from dataclasses import dataclass
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from ..theme.appearance import Appearance

_STAND_INS = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛",
    "-": "─▔┄╌–—−╸╺·",
    "=": "━═",
    "|": "│┃▏▎▍▌▋▊▉▐",
    "#": "║╔╗╚╝█▇▆■▙▛▜▟",
    ":": "▅▄▃▚▞",
    "_": "▂▁",
    ".": "…▖▗",
    "*": "•★✓●▪",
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


@cache  # Textual asks at every repaint
def ascii_filters(appearance: Appearance) -> list[LineFilter]:
    """The filters that an app adds to Textual's own."""
    return [AsciiFilter(appearance.encoding)] if appearance.ascii else []


@dataclass(frozen=True)
class AsciiFilter(LineFilter):
    """Replaces drawing characters on their way to the terminal, whichever widget drew them."""

    encoding: str
    """Letters that this encoding lacks become question marks."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text="".join(map(self._stand_in, segment.text))) for segment in segments]

    def _stand_in(self, glyph: str) -> str:
        if glyph.encode(self.encoding, errors="ignore"):
            return _TABLE.get(glyph, glyph)
        return _TABLE.get(glyph, "?" * cell_len(glyph))
