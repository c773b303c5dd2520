"""Arithmetic on colours, which are written as Textual takes them: `#rrggbb`, or a name such as `ansi_red`."""

import math
from collections.abc import Container
from functools import cache

from rich.color import Color as RichColor
from textual.color import Color, Lab, rgb_to_lab

# The first sixteen of the 256 are the named colours, whose values only the terminal knows.
NUMBERS = range(16, 256)
_GREYS = range(232, 256)
_GREYS_OF_THE_CUBE = (59, 102, 145, 188)  # Rich never sends these

# Which of the named colours are dark is a matter of custom.
_DARK_NAMES = {"ansi_default", "ansi_black", "ansi_bright_black", "ansi_red", "ansi_blue", "ansi_magenta"}


def is_named(colour: str) -> bool:
    return colour.startswith("ansi_")


def is_dark(colour: str) -> bool:
    if is_named(colour):
        return colour in _DARK_NAMES
    return contrast(colour, "#ffffff") > contrast(colour, "#000000")


def blend(colour: str, other: str, share: float) -> str:
    return Color.parse(colour).blend(Color.parse(other), share).hex


def contrast(one: str, other: str) -> float:
    """The contrast ratio of WCAG 2, from 1 to 21."""
    dimmer, brighter = sorted([_luminance(one), _luminance(other)])
    return (brighter + 0.05) / (dimmer + 0.05)


def numbered(number: int) -> str:
    """The colour that Rich sends as this one of the 256. It takes the greys to be evenly spread."""
    if number in _GREYS:
        level = round(255 * (number - _GREYS.start + 1) / (len(_GREYS) + 1))
        return f"#{level:02x}{level:02x}{level:02x}"
    return RichColor.from_ansi(number).get_truecolor().hex


def nearest_of_256(colour: str, taken: Container[str] = ()) -> str:
    """The nearest of the 256 that is not taken. Rich's own rounding turns dark tints olive or maroon."""
    wanted = rgb_to_lab(Color.parse(colour))
    free = {candidate: lab for candidate, lab in _all_256().items() if candidate not in taken}
    return min(free, key=lambda candidate: math.dist(free[candidate], wanted))


@cache
def _all_256() -> dict[str, Lab]:
    colours = [numbered(number) for number in NUMBERS if number not in _GREYS_OF_THE_CUBE]
    return {colour: rgb_to_lab(Color.parse(colour)) for colour in colours}


def _luminance(colour: str) -> float:
    red, green, blue = map(_linear, Color.parse(colour).normalized)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(part: float) -> float:
    if part <= 0.04045:
        return part / 12.92
    return math.pow((part + 0.055) / 1.055, 2.4)
