"""Numbers: large ones built of block characters, and short ones for when there is no room."""

from typing import NamedTuple

from ...language import format_count
from ..theme.appearance import Appearance

_SHEETS = {
    "0123456789kMGTPE^": (
        "###| # |###|###|# #|###|###|###|###|###|#  |# #|###|###|###|###| # ",
        "# #|## |  #|  #|# #|#  |#  |  #|# #|# #|# #|###|#  | # |# #|#  |# #",
        "# #| # |###|###|###|###|###|  #|###|###|## |###|# #| # |###|## |   ",
        "# #| # |#  |  #|  #|  #|# #|  #|# #|  #|# #|# #|# #| # |#  |#  |   ",
        "###|###|###|###|  #|###|###|  #|###|###|# #|# #|###| # |#  |###|   ",
    ),
    "e,:.+-% #": (
        "###| | | |   |   |# #| |# #",
        "#  | |#| | # |   |  #| |###",
        "## | | | |###|###| # | |# #",
        "#  | |#| | # |   |#  | |###",
        "###|#| |#|   |   |# #| |# #",
    ),
}
_FONT = {
    sign: [row.split("|")[index] for row in rows]
    for signs, rows in _SHEETS.items()
    for index, sign in enumerate(signs)
}
_FONT_HEIGHT = 5
_ADVANCE = 4  # a digit's three dots and a space
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by bits: upper left 1, upper right 2, lower left 4, lower right 8
_ASCII_BLOCKS = str.maketrans("█▀▄", '#"_')


class Box(NamedTuple):
    """Room for large text. A character is two dots by two, and each dot is twice as tall as it is wide."""

    columns: int
    rows: int
    top: int = 0
    """Dots at the top that belong to the gutter."""
    margin: int = 0
    """Dots that stay clear around the text, at least."""

    @property
    def dots_high(self) -> int:
        return 2 * self.rows - self.top

    @property
    def usable_dots_wide(self) -> int:
        return 2 * (self.columns - max(self.margin, self.columns // 6))


def large_text(text: str, scale: int, appearance: Appearance) -> list[str]:
    """A score or a time in `3 * scale` rows. In ASCII, the smallest scale is ordinary text."""
    if appearance.ascii and scale == 1:
        return [" " * len(text), text, " " * len(text)]
    tails = " ".join("#" if sign == "," else " " * len(_glyph(sign)[0]) for sign in text)
    lines = _characters(_stretched([*_dots(text), tails], 2 * scale, scale))
    if appearance.ascii:
        return [line.translate(_ASCII_BLOCKS) for line in lines]
    return lines


def digits_that_fit(box: Box, appearance: Appearance) -> int:
    """How many digits `centred_blocks` can put in a box."""
    if appearance.ascii or box.dots_high - 2 * box.margin < _FONT_HEIGHT:
        return 0
    return (box.usable_dots_wide // _thinnest(appearance) + 1) // _ADVANCE


def centred_blocks(text: str, box: Box, appearance: Appearance) -> list[str]:
    """Large text in the middle of a box."""
    dots = _dots(text)
    widest = box.usable_dots_wide // len(dots[0])
    tall = min(max(1, box.dots_high // 9), widest)
    wide = min(2 * tall, widest - widest % _thinnest(appearance))

    width = 2 * box.columns
    left = (width - len(dots[0]) * wide + 1) // 2
    if wide % 2 == 0:
        left -= left % 2  # whole characters have cleaner edges than half ones
    above = box.top + (box.dots_high - _FONT_HEIGHT * tall) // 2
    below = 2 * box.rows - above - _FONT_HEIGHT * tall
    lines = [""] * above + _stretched(dots, wide, tall) + [""] * below
    return _characters([(" " * left + line).ljust(width) for line in lines])


def _thinnest(appearance: Appearance) -> int:
    """Strokes of whole columns need only half blocks."""
    return 1 if appearance.quadrants else 2


def _glyph(sign: str) -> list[str]:
    """A sign that the font lacks is a space, as is what some languages put between thousands."""
    return _FONT.get(sign, _FONT[" "])


def _dots(text: str) -> list[str]:
    return [" ".join(_glyph(sign)[y] for sign in text) for y in range(_FONT_HEIGHT)]


def _stretched(dots: list[str], wide: int, tall: int) -> list[str]:
    return ["".join(dot * wide for dot in line) for line in dots for _copy in range(tall)]


def _characters(dots: list[str]) -> list[str]:
    return [
        "".join(_quadrant(upper[x : x + 2] + lower[x : x + 2]) for x in range(0, len(upper), 2))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def _quadrant(dots: str) -> str:
    return _QUADRANTS[sum(1 << bit for bit, dot in enumerate(dots) if dot == "#")]


def tile_text(tile: int, width: int) -> str:
    """The longest of 16384, 16k, 2^14 and ^14 that fits. A k is 1024, so every form is exact."""
    power = tile.bit_length() - 1
    thousands, rest = divmod(power, 10)
    forms = [str(tile)] if power < 4 * width else []
    if 0 < thousands <= 6:
        forms.append(f"{1 << rest}{'kMGTPE'[thousands - 1]}")
    forms += [f"2^{power}", f"^{power}"]
    return next((form for form in forms if len(form) <= width), "#" * width)


def format_number(number: int, width: int, *, grouped: bool = True) -> str:
    """A score or a count in so many columns: 1,234,567, or failing that 1234567, or 1.2e6."""
    digits = str(number)
    exponent = len(digits) - 1
    forms = [digits, f"{digits[0]}.{digits[1:2]}e{exponent}", f"{digits[0]}e{exponent}"]
    if grouped:
        forms.insert(0, format_count(number))
    return next((form for form in forms if len(form) <= width), forms[-1])
