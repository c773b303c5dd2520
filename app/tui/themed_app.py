"""The part of the app that keeps its appearance: the theme, and how tiles slide."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from textual.app import App
from textual.constants import TEXTUAL_ANIMATIONS
from textual.driver import Driver
from textual.filter import LineFilter
from textual.geometry import clamp
from textual.reactive import var

from ..storage import Store
from .render.appearance import Appearance
from .render.palettes import THEMES
from .terminal.ascii import AsciiFilter
from .typeahead import TypeaheadApp

T = TypeVar("T")
SLIDE_SPEEDS = {"slow": 0.5, "normal": 1.0, "fast": 2.0}
_ASCII_FILTER = AsciiFilter()


class ThemedApp(TypeaheadApp[T]):
    """An app whose `appearance` is the player's stored choices, as far as the terminal can show them."""

    appearance = var(Appearance(), init=False)
    server_is_busy = var(False, init=False)

    def __init__(self, store: Store, terminal: Appearance, driver_class: type[Driver] | None) -> None:
        super().__init__(driver_class, ansi_color=terminal.ansi)
        self.store = store
        appearance = self._as_stored(terminal)
        # Assigned in the usual way, the first theme would have every stylesheet parsed twice.
        self.register_theme(theme := appearance.textual_theme())
        self.set_reactive(ThemedApp.appearance, appearance)
        self.set_reactive(App.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._set_animation_level()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([_ASCII_FILTER] if self.appearance.ascii else [])]

    def watch_appearance(self, appearance: Appearance) -> None:
        self.register_theme(theme := appearance.textual_theme())
        self.theme = theme.name

    def watch_server_is_busy(self) -> None:
        self._set_animation_level()

    def action_next_theme(self) -> None:
        names = list(THEMES)
        self._remember(theme=names[(names.index(self.appearance.theme) + 1) % len(names)])

    def action_slide_speed(self, step: int) -> None:
        """Past the fastest slide there is none at all."""
        names, settings = [*SLIDE_SPEEDS, "off"], self.store.settings
        now = names.index(settings.slide_speed if settings.animation else "off")
        name = names[clamp(now + step, 0, len(names) - 1)]
        self._remember(animation=name != "off", slide_speed=name if name != "off" else "fast")
        self.clear_notifications()
        self.notify(f"Slides: {name}", timeout=2)

    def clear_notifications(self) -> None:
        """Remove the toasts and also their containers.

        Textual leaves the containers, and each one's task keeps closed screens alive.
        """
        super().clear_notifications()
        for screen in self.screen_stack:
            screen.query("ToastHolder").remove()

    def _remember(self, **changes: object) -> None:
        self.store.remember(**changes)
        self.appearance = self._as_stored(self.appearance)
        self._set_animation_level()

    def _as_stored(self, appearance: Appearance) -> Appearance:
        settings = self.store.settings
        theme = settings.theme if settings.theme in THEMES else "dark"
        return replace(appearance, theme=theme, slide_speed=SLIDE_SPEEDS.get(settings.slide_speed, 1))

    def _set_animation_level(self) -> None:
        """Each frame costs a server's other players time, so a busy one gives up slides before speed."""
        if self.server_is_busy or not self.store.settings.animation:
            self.animation_level = "none"
        else:
            self.animation_level = (
                TEXTUAL_ANIMATIONS if self.store.player.permissions.whole_machine else "basic"
            )
