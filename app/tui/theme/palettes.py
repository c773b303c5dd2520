"""A theme's colours at one depth."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .colours import is_named, nearest_of_256, numbered

TILE_KEYS = tuple(f"tiles.{2**power}" for power in range(1, 18))

ThemeColours = dict[str, str | int]
"""The colour for each key of a theme's file. Only a terminal of 256 colours is given numbers."""


class Depth(Enum):
    """How many colours a terminal can show."""

    TRUE_COLOUR = auto()
    COLOURS_256 = auto()
    COLOURS_16 = auto()
    NO_COLOUR = auto()


@dataclass(frozen=True)
class Palette:
    """The colours of one theme at one depth."""

    ansi: bool
    """Whether some colours go by the terminal's names for them, with their values unknown."""
    page: str
    text: str
    muted: str
    accent: str
    danger: str
    good: str
    frame: str
    empty: str
    digit_colours: tuple[str, str]
    """A dark and a light colour for digits; each tile gets whichever stands out more."""
    tiles: tuple[str, ...]
    """For 2, 4, 8 and so on."""


def make_palette(theme: ThemeColours, depth: Depth) -> Palette:
    rounded = _round_to_256(theme) if depth is Depth.COLOURS_256 else {}
    colours = {key: rounded.get(colour, str(colour)) for key, colour in theme.items()}
    return Palette(
        ansi=any(map(is_named, colours.values())),
        page=colours.pop("background"),
        digit_colours=(colours.pop("dark_digits"), colours.pop("light_digits")),
        tiles=tuple(map(colours.pop, TILE_KEYS)),
        **colours,
    )


def without_bright_backgrounds(palette: Palette) -> Palette:
    """A palette of sixteen colours, for the Linux console, which has only the first eight as backgrounds."""
    return replace(
        palette,
        page=_not_bright(palette.page),
        accent=_not_bright(palette.accent),
        good=_not_bright(palette.good.replace("bright_blue", "cyan")),  # its blue is lost on black
        frame="ansi_black",
        empty="ansi_black",
        tiles=tuple(dict.fromkeys(map(_not_bright, palette.tiles))),
    )


def _not_bright(colour: str) -> str:
    return colour.replace("bright_", "")


def _round_to_256(theme: ThemeColours) -> dict[str | int, str]:
    """What each colour of a theme becomes. Colours that differ are never rounded to the same one."""
    rounded: dict[str | int, str] = {
        colour: numbered(colour) for colour in theme.values() if isinstance(colour, int)
    }
    for colour in map(str, theme.values()):
        if colour.startswith("#") and colour not in rounded:
            rounded[colour] = nearest_of_256(colour, taken=rounded.values())
    return rounded
