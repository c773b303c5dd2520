"""What the tabs of the games screen have in common."""

from textual.reactive import var
from textual.widget import Widget

from ...storage import Store
from ..theme.appearance import Appearance


class Pane(Widget, can_focus=True):
    """One tab's content. It has the focus while it is shown, and so its keys work only then."""

    appearance = var(Appearance(), init=False)
    caption = var("", init=False)
    """A few words for the right of the tabs."""

    def __init__(self, store: Store, name: str) -> None:
        super().__init__(id=name)
        self.store = store

    def load(self) -> None:
        """Read the store afresh. It is called whenever the pane comes into view."""
        raise NotImplementedError
