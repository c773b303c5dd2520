"""A theme's colours at one depth."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .colours import is_dark, is_named, nearest_of_256
from .file import TILE_KEYS, ThemeColours

# Larger tiles are too rare to take a colour away from these.
_KEPT_APART = ("background", "frame", "empty", *TILE_KEYS[: TILE_KEYS.index("tiles.16384")])


class Depth(Enum):
    """How many colours a terminal can show."""

    TRUE_COLOUR = auto()
    COLOURS_256 = auto()
    COLOURS_16 = auto()
    NO_COLOUR = auto()


@dataclass(frozen=True)
class Palette:
    """The colours of one theme at one depth."""

    dark: bool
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
    colours = _at_depth(theme, depth)
    return Palette(
        dark=is_dark(colours["background"]),
        ansi=any(map(is_named, colours.values())),
        page=colours["background"],
        text=colours["text"],
        muted=colours["muted"],
        accent=colours["accent"],
        danger=colours["danger"],
        good=colours["good"],
        frame=colours["frame"],
        empty=colours["empty"],
        digit_colours=(colours["dark_digits"], colours["light_digits"]),
        tiles=tuple(colours[key] for key in TILE_KEYS),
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


def _at_depth(theme: ThemeColours, depth: Depth) -> dict[str, str]:
    if depth is Depth.TRUE_COLOUR:
        return {key: colour.true_colour for key, colour in theme.items()}
    if depth is Depth.COLOURS_256:
        others = tuple(key for key in theme if key not in _KEPT_APART)
        return _in_256(theme, _KEPT_APART, apart=True) | _in_256(theme, others, apart=False)
    return {key: str(colour.of_16) for key, colour in theme.items()}


def _in_256(theme: ThemeColours, keys: tuple[str, ...], *, apart: bool) -> dict[str, str]:
    """Round what the theme has left to rounding. With `apart`, colours that differ do not become one."""
    given = [theme[key] for key in keys]
    rounded = {colour.true_colour: colour.of_256 for colour in given if colour.of_256}
    for colour in (colour.true_colour for colour in given):
        if is_named(colour):
            rounded[colour] = colour
        elif colour not in rounded:
            rounded[colour] = nearest_of_256(colour, taken=set(rounded.values()) if apart else ())
    return {key: theme[key].of_256 or rounded[theme[key].true_colour] for key in keys}
