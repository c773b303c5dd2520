"""A theme, as this terminal can show it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import product
from operator import attrgetter

from textual.dom import DOMNode
from textual.theme import Theme

from ...game.files import printable
from .catalogue import BUILT_IN, DEFAULT, Catalogue
from .colours import blend, is_dark, is_named, most_visible
from .file import built_in_theme, read_theme
from .palettes import Depth, Palette, make_palette, without_bright_backgrounds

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

    theme: str = DEFAULT
    depth: Depth = Depth.TRUE_COLOUR
    ascii: bool = False
    """Plain drawing: boards, lines and marks are made of ASCII characters."""
    encoding: str = "utf-8"
    """Which letters can be shown. It is "ascii" for any terminal that does not take UTF-8."""
    console: bool = False
    """The Linux console has half blocks but no quadrants, and no bright backgrounds."""
    slide_speed: float = 1
    catalogue: Catalogue = field(default=Catalogue(), compare=False, repr=False)
    own_palette: Palette | None = None
    """The theme's colours, if they are from the player's own file."""
    theme_error: str | None = None
    """Why that file cannot be used, in words for the player. A built-in theme stands in for it."""

    def with_choices(self, theme: str, slide_speed: str, plain_drawing: bool = False) -> Appearance:
        """The terminal's own appearance, with a player's stored choices. A theme's file is read afresh."""
        own_palette = None
        theme_error = None
        if path := self.catalogue.own_file(theme):
            try:
                own_palette = make_palette(read_theme(path, self.depth), self.depth)
            except ValueError as error:
                theme_error = printable(str(error))
        chosen = replace(
            self,
            theme=theme,
            ascii=self.ascii or plain_drawing,
            own_palette=own_palette,
            theme_error=theme_error,
            slide_speed=SLIDE_SPEEDS.get(slide_speed, 1),
        )
        for power, shade in product(range(1, 18), Shade):
            chosen.colours(2**power, shade)  # fills the cache, so that no move has to work out a colour
        return chosen

    @property
    def next_theme(self) -> str:
        themes = self.catalogue.themes()
        index = themes.index(self.theme) if self.theme in themes else 0
        return themes[(index + 1) % len(themes)]

    @cached_property
    def palette(self) -> Palette:
        if not self.coloured:
            return make_palette(built_in_theme(DEFAULT, self.depth), self.depth)  # any would do
        name = self.theme if self.theme in BUILT_IN else DEFAULT
        palette = self.own_palette or make_palette(built_in_theme(name, self.depth), self.depth)
        return without_bright_backgrounds(palette) if self.console else palette

    @cached_property
    def quadrants(self) -> bool:
        """Whether quarters of a cell can be drawn."""
        return not (self.ascii or self.console)

    @cached_property
    def coloured(self) -> bool:
        return self.depth is not Depth.NO_COLOUR

    @cached_property
    def ansi(self) -> bool:
        """Whether some colours go by the terminal's names for them, with their values unknown."""
        return self.palette.ansi

    @cached_property
    def bold_digits(self) -> bool:
        """Whether digits on a colour can be bold. Many terminals turn their own black grey when it is."""
        return not is_named(self.palette.digit_colours[0])

    @lru_cache(maxsize=512)  # noqa: B019 - an appearance is a small value
    def colours(self, tile: int, shade: Shade = Shade.PLAIN) -> tuple[str, str]:
        """The digits' colour and the tile's. Past the palette's end the colours come round again."""
        palette = self.palette
        background = palette.tiles[(tile.bit_length() - 2) % len(palette.tiles)]
        if is_named(background):
            shaded = {Shade.FLASHING: palette.tiles[0], Shade.FAINT: "ansi_white"}
            background = shaded.get(shade, background)
            return self.digit_colour_on(background), background
        foreground = self.digit_colour_on(background)
        if shade is Shade.FLASHING:
            return foreground, blend(background, "#ffffff", 0.45)
        if shade is Shade.FAINT and not is_named(palette.empty):
            return foreground, blend(background, palette.empty, 0.5)
        return foreground, background

    @lru_cache(maxsize=512)  # noqa: B019 - an appearance is a small value
    def digit_colour_on(self, background: str) -> str:
        """The colour for digits on a background."""
        dark, light = self.palette.digit_colours
        if is_named(background):
            return light if is_dark(background) else dark
        return most_visible((dark, light), on=background)

    def textual_theme(self) -> Theme:
        """The theme for Textual's own widgets, with the variables that our stylesheets use."""
        palette = self.palette
        on_accent = self.digit_colour_on(palette.accent) if self.ansi else palette.page
        return Theme(
            name=f"tui2048-{abs(hash((palette, self.ascii)))}",  # Textual restyles only when the name changes
            dark=is_dark(palette.page),
            ansi=self.ansi,
            primary=palette.accent,
            accent=palette.accent,
            error=palette.danger,
            success=palette.good,
            foreground=palette.text,
            background=palette.page,
            surface=self._field,
            panel=self._field,
            variables={
                "muted": palette.muted,
                "key": palette.accent,
                "danger": palette.danger,
                "good": palette.good,
                "backdrop": self._backdrop,
                "on-key": on_accent,
                "field": self._field,
                "field-style": "underline" if self.ansi else "none",
                "chosen-style": self._chosen_style,
                "ansi-background": palette.digit_colours[0],
                "ansi-foreground": palette.digit_colours[1],
                "input-cursor-background": palette.accent,
                "input-cursor-foreground": on_accent,
                "input-cursor-text-style": self._chosen_style,
                "input-selection-background": palette.accent,
                "input-selection-foreground": on_accent,
            },
        )

    @property
    def _field(self) -> str:
        """The background of a text field."""
        palette = self.palette
        if self.ansi:
            return palette.page
        return most_visible((palette.frame, palette.tiles[0]), on=palette.text)

    @property
    def _chosen_style(self) -> str:
        if not self.coloured:
            return "bold underline"  # `ReverseChosen` reverses this
        return "bold" if self.bold_digits else "none"

    @property
    def _backdrop(self) -> str:
        """What a dialog lays over the screen behind it. In 256 colours a blend would turn olive or maroon."""
        if self.ansi:
            return self.palette.page
        if self.depth is Depth.COLOURS_256:
            return "#303030 95%" if is_dark(self.palette.page) else "#c6c6c6 95%"
        return f"{self.palette.page} 75%"


appearance_of: Callable[[DOMNode], Appearance] = attrgetter("app.appearance")
"""The appearance of the app that a widget is in."""
