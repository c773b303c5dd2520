"""The colours of each theme, for each depth: left to rounding, neighbouring tiles would become one."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache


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
    page: str
    text: str
    muted: str
    accent: str
    danger: str
    good: str
    frame: str
    empty: str
    inks: tuple[str, str]
    """A dark and a light colour for digits; each tile gets whichever stands out more."""
    tiles: tuple[str, ...]
    """For 2, 4, 8 and so on."""


def _hex(colours: str) -> tuple[str, ...]:
    return tuple(f"#{colour}" for colour in colours.split())


def _ansi(colours: str) -> tuple[str, ...]:
    return tuple(f"ansi_{colour}" for colour in colours.split())


# fmt: off
_DARK = Palette(
    dark=True, page="#171513", text="#f5f0e8", muted="#9c948a", accent="#f4b271", danger="#ff8577",
    good="#5cc48c", frame="#2b2825", empty="#3d3835", inks=("#2e231b", "#fffcf5"),
    tiles=_hex("eee4da edd29e f4b271 f5884b c4432a 961c34 f4de6b b0d455 5cc48c 1f6fa8 7b4bcb b02e7c "
               "55d2dc 0f6b5c ffa3c8 3444a8 ffc61a"),
)
_DARK_256 = Palette(
    dark=True, page="#121212", text="#e4e4e4", muted="#949494", accent="#ffaf5f", danger="#ff8787",
    good="#5fd787", frame="#262626", empty="#3a3a3a", inks=("#1c1c1c", "#ffffff"),
    tiles=_hex("e4e4e4 ffd7af ffaf5f ff875f d70000 87005f ffd75f afd75f 5fd7af 005faf 8700d7 d7005f "
               "5fd7ff 005f5f ffafd7 0000af ffd700"),
)
_DARK_16 = Palette(
    dark=True, page="ansi_default", text="ansi_default", muted="ansi_default", accent="ansi_yellow",
    danger="ansi_bright_red", good="ansi_green", frame="ansi_black", empty="ansi_bright_black",
    inks=("ansi_black", "ansi_bright_white"),
    tiles=_ansi("bright_white bright_yellow yellow bright_red red magenta bright_green green bright_cyan "
                "blue bright_magenta cyan"),
)
_LIGHT = replace(
    _DARK, dark=False, page="#faf8ef", text="#3c352d", muted="#72685c", accent="#a84a12", danger="#b3261e",
    good="#1b7044", frame="#b3a496", empty="#cbbfb1", tiles=("#f7f0e8", *_DARK.tiles[1:]),
)
_LIGHT_256 = replace(
    _DARK_256, dark=False, page="#ffffff", text="#303030", muted="#626262", accent="#af5f00",
    danger="#af0000", good="#005f00", frame="#9e9e9e", empty="#bcbcbc",
    tiles=("#ffffd7", *_DARK_256.tiles[1:]),
)
_LIGHT_16 = replace(
    _DARK_16, dark=False, page="ansi_bright_white", text="ansi_black", muted="ansi_black", accent="ansi_blue",
    danger="ansi_red", frame="ansi_bright_black", empty="ansi_white",
)
# Blues against yellows, each run getting darker: no two neighbours differ by red and green alone.
_SAFE = replace(
    _DARK, page="#121417", text="#f0f2f5", muted="#949ba6", accent="#f5c542", danger="#ffa45c",
    good="#6cb8f5", frame="#24272c", empty="#363a41", inks=("#14171c", "#ffffff"),
    tiles=_hex("f2f2f2 a6d3f7 4fa0e8 0b5cad fff3a3 f0bd1f d17500 8a4200 dcc8f5 9b7fe0 4b2aa8 b9e8d8 "
               "3fa58c 005a50 ffc4b0 a8325e ffe400"),
)
_SAFE_256 = replace(
    _DARK_256, accent="#ffd75f", danger="#ffaf5f", good="#5fafff",
    tiles=_hex("ffffff afd7ff 5fafff 005faf ffffaf ffd700 d78700 875f00 d7d7ff af87ff 5f00af afffd7 "
               "00af87 005f5f ffd7af af005f ffff00"),
)
_SAFE_16 = replace(
    _DARK_16, accent="ansi_bright_yellow", danger="ansi_bright_yellow", good="ansi_cyan",
    tiles=_ansi("bright_white bright_cyan blue bright_yellow magenta yellow cyan red white bright_magenta"),
)
# fmt: on

THEMES = {
    name: dict(zip(Depth, (*palettes, _DARK_16), strict=True))  # with no colour, any palette will do
    for name, palettes in {
        "dark": (_DARK, _DARK_256, _DARK_16),
        "light": (_LIGHT, _LIGHT_256, _LIGHT_16),
        "colorblind": (_SAFE, _SAFE_256, _SAFE_16),
    }.items()
}


@cache
def without_bright_backgrounds(palette: Palette) -> Palette:
    """A palette of sixteen colours, for the Linux console, which has only the first eight as backgrounds."""
    page, accent, *tiles = (
        it.replace("bright_", "") for it in (palette.page, palette.accent, *palette.tiles)
    )
    return replace(
        palette,
        page=page,
        accent=accent,
        frame="ansi_black",
        empty="ansi_black",
        tiles=tuple(dict.fromkeys(tiles)),
    )
