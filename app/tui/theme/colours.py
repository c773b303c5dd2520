"""Arithmetic on colours, which are written as Textual takes them: `#rrggbb`, or a name such as `ansi_red`."""

import math
from collections.abc import Container, Iterable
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
    return _lab(colour).L < 50


def blend(colour: str, other: str, share: float) -> str:
    return Color.parse(colour).blend(Color.parse(other), share).hex


def most_visible(choices: Iterable[str], on: str) -> str:
    """The choice whose lightness is furthest from that of another colour."""
    return max(choices, key=lambda choice: abs(_lab(choice).L - _lab(on).L))


@cache
def numbered(number: int) -> str:
    """The colour that Rich sends as this one of the 256. It takes the greys to be evenly spread."""
    if number in _GREYS:
        level = round(255 * (number - _GREYS.start + 1) / (len(_GREYS) + 1))
        return f"#{level:02x}{level:02x}{level:02x}"
    return RichColor.from_ansi(number).get_truecolor().hex


def nearest_of_256(colour: str, taken: Container[str] = ()) -> str:
    """The nearest of the 256 that is not taken. Rich's own rounding turns dark tints olive or maroon."""
    every = (numbered(number) for number in NUMBERS if number not in _GREYS_OF_THE_CUBE)
    free = [candidate for candidate in every if candidate not in taken]
    return min(free, key=lambda candidate: math.dist(_lab(candidate), _lab(colour)))


@cache
def _lab(colour: str) -> Lab:
    """The colour in CIELAB, where lightness runs from 0 to 100 and distances are as the eye sees them."""
    return rgb_to_lab(Color.parse(colour))
