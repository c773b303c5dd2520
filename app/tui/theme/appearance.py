"""A theme, as this terminal can show it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol, cast

from textual.color import Color
from textual.dom import DOMNode
from textual.theme import Theme

from .palettes import THEMES, Depth, Palette, without_bright_backgrounds

# The sixteen colours are the player's own, so which of them are dark is a matter of custom.
_DARK_ANSI = {"ansi_black", "ansi_bright_black", "ansi_red", "ansi_blue", "ansi_magenta"}

SLIDE_SPEEDS = {"slow": 0.5, "normal": 1.0, "fast": 2.0}


class Shade(Enum):
    """How one tile is set apart from the others."""

    PLAIN = auto()
    FLASHING = auto()  # just merged
    FAINT = auto()  # appearing
    NEWEST = auto()  # marked, in place of being seen to appear
    LIT = auto()  # pointed out


@dataclass(frozen=True)
class Appearance:
    """The chosen theme, and what the terminal can show."""

    theme: str = "dark"
    depth: Depth = Depth.TRUE_COLOUR
    ascii: bool = False
    console: bool = False
    """The Linux console has half blocks but no quadrants, and no bright backgrounds."""
    slide_speed: float = 1

    def with_choices(self, theme: str, slide_speed: str) -> Appearance:
        """The same terminal, with a player's stored choices."""
        known_theme = theme if theme in THEMES else "dark"
        return replace(self, theme=known_theme, slide_speed=SLIDE_SPEEDS.get(slide_speed, 1))

    @property
    def next_theme(self) -> str:
        names = list(THEMES)
        return names[(names.index(self.theme) + 1) % len(names)]

    @property
    def palette(self) -> Palette:
        palette = THEMES[self.theme][self.depth]
        return without_bright_backgrounds(palette) if self.console else palette

    @property
    def quadrants(self) -> bool:
        return not (self.ascii or self.console)

    @property
    def coloured(self) -> bool:
        return self.depth is not Depth.NO_COLOUR

    @property
    def ansi(self) -> bool:
        """Whether colours go by the terminal's names for them, with their values unknown."""
        return self.depth in (Depth.COLOURS_16, Depth.NO_COLOUR)

    def colours(self, tile: int, shade: Shade = Shade.PLAIN) -> tuple[str, str]:
        """The digits' colour and the tile's. Past the palette's end the colours come round again."""
        palette = self.palette
        background = palette.tiles[(tile.bit_length() - 2) % len(palette.tiles)]
        if self.ansi:
            shaded = {Shade.FLASHING: palette.tiles[0], Shade.FAINT: "ansi_white"}
            background = shaded.get(shade, background)
            return palette.inks[background in _DARK_ANSI], background
        foreground = max(palette.inks, key=lambda foreground: contrast(foreground, background))
        if shade is Shade.FLASHING or (
            shade is Shade.LIT and background == palette.accent
        ):  # as its outline is
            return foreground, Color.parse(background).blend(Color(255, 255, 255), 0.45).hex
        if shade is Shade.FAINT:
            return foreground, Color.parse(background).blend(Color.parse(palette.empty), 0.5).hex
        return foreground, background

    @property
    def _backdrop(self) -> str:
        """What a dialog lays over the screen behind it. In 256 colours a blend would turn olive or maroon."""
        if self.depth is Depth.COLOURS_256:
            return "#303030 95%" if self.palette.dark else "#c6c6c6 95%"
        return self.palette.page if self.ansi else f"{self.palette.page} 75%"

    def textual_theme(self) -> Theme:
        """The same colours for the stylesheets."""
        palette = self.palette
        on_accent = "ansi_black" if self.ansi and palette.dark else palette.page
        field = palette.page if self.ansi else palette.frame if palette.dark else palette.tiles[0]
        chosen = "bold" if self.coloured else "bold reverse underline"  # Textual's lists drop the reverse
        return Theme(
            name=f"tui2048-{self.theme}",
            dark=palette.dark,
            ansi=self.ansi,
            primary=palette.accent,
            accent=palette.accent,
            error=palette.danger,
            success=palette.good,
            foreground=palette.text,
            background=palette.page,
            surface=field,
            panel=field,
            variables={
                "muted": palette.muted,
                "key": palette.accent,
                "danger": palette.danger,
                "good": palette.good,
                "backdrop": self._backdrop,
                "on-key": on_accent,
                "field": field,
                "field-style": "underline" if self.ansi else "none",
                "chosen-style": chosen,
                "ansi-background": palette.inks[0],
                "ansi-foreground": palette.inks[1],
                "input-cursor-background": palette.accent,
                "input-cursor-foreground": on_accent,
                "input-cursor-text-style": chosen,
                "input-selection-background": palette.accent,
                "input-selection-foreground": on_accent,
            },
        )


class _ThemedApp(Protocol):
    appearance: Appearance


def appearance_of(node: DOMNode) -> Appearance:
    """The app's appearance. When it changes, the app calls `redraw` on every widget that has one."""
    return cast(_ThemedApp, node.app).appearance


def contrast(one: str, other: str) -> float:
    """The contrast ratio of WCAG 2, from 1 to 21."""
    dimmer, brighter = sorted(map(_luminance, (one, other)))
    return (brighter + 0.05) / (dimmer + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color.parse(colour).normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
