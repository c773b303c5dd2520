"""The line of keys at the foot of every screen."""

from textual.app import ComposeResult
from textual.widgets import Footer

from ...language import _


class KeyBar(Footer):
    """Textual's Footer, in the player's language."""

    def __init__(self) -> None:
        super().__init__(compact=True)

    def compose(self) -> ComposeResult:
        """Bindings are declared in English, before the language is known."""
        for key in super().compose():
            key.description = _(key.description)  # type: ignore[attr-defined]
            key.tooltip = None
            yield key
