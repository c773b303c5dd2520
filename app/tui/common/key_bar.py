"""The line of keys at the foot of every screen."""

from typing import Any

from textual.app import ComposeResult
from textual.widgets import Footer

from ...language import _
from .bindings import declared_actions


class KeyBar(Footer):
    """Textual's Footer, in the player's language and in the order of the screen's `BINDINGS`."""

    def __init__(self) -> None:
        super().__init__(compact=True)

    def compose(self) -> ComposeResult:
        keys: list[Any] = list(super().compose())  # their class is private to Textual
        places = declared_actions(self.screen)
        for key in sorted(keys, key=lambda key: places[key.action]):
            key.description = _(key.description)
            key.tooltip = None
            yield key
