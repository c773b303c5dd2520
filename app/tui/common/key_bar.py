"""The line of keys at the foot of every screen."""

from typing import Any

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Footer

from ...language import _
from .bindings import declared_actions

_USUAL_WIDTH = 80


class KeyBar(Footer):
    """Textual's Footer, in the player's language and in the order of the screen's `BINDINGS`."""

    _shown: object = None

    def compose(self) -> ComposeResult:
        keys: list[Any] = list(super().compose())  # their class is private to Textual
        places = declared_actions(self.screen)
        keys.sort(key=lambda key: places[key.action])
        for key in keys:
            key.description = _(key.description)
            key.tooltip = None
            key.set_reactive(type(key).compact, False)  # or it is styled twice, as compact first
        # A small window keeps the last keys, as the menu and help lead to all the others.
        while keys and self.app.size.width < min(_USUAL_WIDTH, sum(map(_width, keys))):
            del keys[0]
        yield from keys

    def bindings_changed(self, screen: Screen[Any]) -> None:
        """Footer makes its keys anew at each change of focus, which is slow. Do so only if they differ."""
        bindings = [active.binding for active in screen.active_bindings.values() if active.binding.show]
        shown = ([(binding, _(binding.description)) for binding in bindings], self.app.size.width)
        if shown != self._shown and self.app.app_focus:
            self._shown = shown
            super().bindings_changed(screen)

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)


def _width(key: Any) -> int:
    return cell_len(f" {key.key_display} {key.description}  ")
