"""Numbers: large ones built of block characters, and short ones for when there is no room."""

_FONT_ROWS = (
    "###  #  ### ### # # ### ### ### ### ###",
    "# # ##    #   # # # #   #     # # # # #",
    "# #  #  ### ### ### ### ###   # ### ###",
    "# #  #  #     #   #   # # #   # # #   #",
    "### ### ### ###   # ### ###   # ### ###",
)
_FONT_HEIGHT = len(_FONT_ROWS)
_ADVANCE = 4  # three dots and a space
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by bits: upper left 1, upper right 2, lower left 4, lower right 8


def block_digits(text: str, columns: int, rows: int, *, top: int = 0, margin: int = 1) -> list[str] | None:
    """The digits centred in a box, or None if they do not fit.

    A character is two dots by two, and each dot is twice as tall as it is wide. The first `top` dots of
    the box's height are not the tile's, and at least `margin` dots stay clear above and below the digits.
    """
    width, height = 2 * columns, 2 * rows - top
    span = _ADVANCE * len(text) - 1
    room = width - 2 * max(margin, width // 12)
    tall = min(max(1, height // 9), (height - 2 * margin) // _FONT_HEIGHT, room // span)
    if tall < 1:
        return None
    wide = min(2 * tall, room // span)
    left, upper = (width - span * wide + 1) // 2, top + (height - _FONT_HEIGHT * tall) // 2
    if wide % 2 == 0:
        left -= left % 2  # whole characters have cleaner edges than half ones
    dots = [" " * width] * (2 * rows)
    for y, font_row in enumerate(_FONT_ROWS):
        line = " ".join(font_row[_ADVANCE * int(digit) :][:3] for digit in text)
        stretched = (" " * left + "".join(dot * wide for dot in line)).ljust(width)
        dots[upper + y * tall : upper + (y + 1) * tall] = [stretched] * tall
    return [
        "".join(_quadrant(dots[y][x : x + 2] + dots[y + 1][x : x + 2]) for x in range(0, width, 2))
        for y in range(0, 2 * rows, 2)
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


def figure(number: int, width: int) -> str:
    """A score or a count: 1,234,567, or failing that 1234567, or 1.2e6."""
    digits = str(number)
    forms = (f"{number:,}", digits, f"{digits[0]}.{digits[1:2]}e{len(digits) - 1}")
    return next((form for form in forms if len(form) <= width), f"{digits[0]}e{len(digits) - 1}")
