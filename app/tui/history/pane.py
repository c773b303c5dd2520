"""What History's tabs have in common."""

from typing import ClassVar

from textual.reactive import var
from textual.widget import Widget

from ...game import strings
from ...language import _
from ...storage import StorageError, Store
from ..common.prose import Prose


class Pane(Widget, can_focus=True):
    """One tab, which is a screen in all but name: it reads the store, and its keys work while it is shown."""

    TITLE: ClassVar[str]
    EMPTY: ClassVar[str]
    """What will appear here, for while there is nothing."""

    caption = var("", init=False)
    """A few words for the right of the tabs."""
    warning = var("", init=False)
    """What is wrong, for the foot of the screen."""

    def __init__(self, store: Store) -> None:
        super().__init__(id=type(self).__name__)
        self.store = store
        self.message = Prose(classes="message")
        """Takes the place of all else. A subclass composes it."""

    def read(self) -> bool:
        """Show what the store now holds, and return whether there is anything. Raises `StorageError`."""
        raise NotImplementedError

    def load(self) -> None:
        """Read afresh. The screen calls it whenever the pane comes into view."""
        try:
            has_content = self.read()
        except StorageError as error:
            self.show_error(error)
        else:
            self._show_message("" if has_content else _(self.EMPTY))

    @property
    def is_blank(self) -> bool:
        return self.has_class("-blank")

    def show_error(self, error: StorageError) -> None:
        self.caption = ""
        self._show_message(strings.cannot_read(str(error)))

    def _show_message(self, message: str) -> None:
        self.message.update(message, layout=False)
        self.set_class(bool(message), "-blank")
