"""Colours as a terminal shows them, and as people see them."""

import math

from rich.color import Color as RichColor
from rich.color import ColorSystem
from textual.color import Color, rgb_to_lab

from tui2048.tui.theme.palettes import Depth

TILES = [2**power for power in range(1, 40)]
TO_2048 = TILES[:11]

# For linear RGB, at severity 1: Machado, Oliveira and Fernandes (2009).
BLINDNESS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
}

_XTERM = """
    000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
    7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff
"""
_TANGO = """
    2e3436 cc0000 4e9a06 c4a000 3465a4 75507b 06989a d3d7cf
    555753 ef2929 8ae234 fce94f 729fcf ad7fa8 34e2e2 eeeeec
"""
_CODE_DARK = """
    000000 cd3131 0dbc79 e5e510 2472c8 bc3fbc 11a8cd e5e5e5
    666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db e5e5e5
"""
_CODE_LIGHT = """
    000000 cd3131 00bc00 949800 0451a5 bc05bc 0598bc 555555
    666666 cd3131 14ce14 b5ba00 0451a5 bc05bc 0598bc a5a5a5
"""
_SOLARIZED = """
    073642 dc322f 859900 b58900 268bd2 d33682 2aa198 eee8d5
    002b36 cb4b16 586e75 657b83 839496 6c71c4 93a1a1 fdf6e3
"""
_MACOS = """
    000000 990000 00a600 999900 0000b2 b200b2 00a6b2 bfbfbf
    666666 e50000 00d900 e5e500 0000ff e500e5 00e5e5 e5e5e5
"""


class Terminal:
    """A terminal's own colours."""

    def __init__(self, foreground, background, sixteen):
        self.foreground = f"#{foreground}"
        self.background = f"#{background}"
        self.sixteen = [f"#{colour}" for colour in sixteen.split()]

    def contrast_pair(self, foreground, background):
        """The values of two named colours, one on the other."""
        return self.value(foreground, self.foreground), self.value(background, self.background)

    def value(self, name, default=None):
        return default if name == "ansi_default" else self.sixteen[Color.parse(name).ansi]


TERMINALS = {
    "xterm dark": Terminal("e5e5e5", "000000", _XTERM),
    "xterm light": Terminal("000000", "ffffff", _XTERM),
    "Tango dark": Terminal("d3d7cf", "2e3436", _TANGO),
    "Tango light": Terminal("2e3436", "eeeeec", _TANGO),
    "VS Code dark": Terminal("cccccc", "1e1e1e", _CODE_DARK),
    "VS Code light": Terminal("333333", "ffffff", _CODE_LIGHT),
    "Solarized dark": Terminal("839496", "002b36", _SOLARIZED),
    "Solarized light": Terminal("657b83", "fdf6e3", _SOLARIZED),
    "macOS dark": Terminal("f2f2f2", "000000", _MACOS),
    "macOS light": Terminal("000000", "ffffff", _MACOS),
}


def shown(colour, appearance):
    """As the terminal gets it."""
    system = ColorSystem.EIGHT_BIT if appearance.depth is Depth.COLOURS_256 else ColorSystem.TRUECOLOR
    return RichColor.parse(colour).downgrade(system).get_truecolor().hex


def tile_colours(appearance, tiles):
    return [shown(appearance.colours(tile)[1], appearance) for tile in tiles]


def distance(one, other):
    """In CIELAB."""
    return math.dist(rgb_to_lab(Color.parse(one)), rgb_to_lab(Color.parse(other)))


def seen_with(blindness, colour):
    linear = [_to_linear(part) for part in Color.parse(colour).normalized]
    seen = [
        sum(weight * part for weight, part in zip(row, linear, strict=True)) for row in BLINDNESS[blindness]
    ]
    return Color(*(round(255 * _from_linear(part)) for part in seen)).hex


def _to_linear(part):
    return part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4


def _from_linear(part):
    part = min(1, max(0, part))
    return 12.92 * part if part <= 0.0031308 else 1.055 * part ** (1 / 2.4) - 0.055


def contrast(one, other):
    """The contrast ratio of WCAG 2, from 1 to 21."""
    dimmer, brighter = sorted([_luminance(one), _luminance(other)])
    return (brighter + 0.05) / (dimmer + 0.05)


def _luminance(colour):
    red, green, blue = map(_to_linear, Color.parse(colour).normalized)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
