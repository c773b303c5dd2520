"""Asking for a move's number."""

from textual.app import ComposeResult
from textual.containers import Vertical

from ..bindings import key
from ..widgets.field import Field
from ..widgets.key_bar import KeyBar
from .base import Dialog


class GoToScreen(Dialog[int]):
    """Dismisses with the number typed."""

    BINDINGS = [key("enter", "go", "go")]

    def __init__(self, last: int) -> None:
        super().__init__(classes="-small")
        self._last, self._field = last, Field("move", "", int)
        self._field.restrict, self._field.max_length = "[0-9]*", 12

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = f"Go to move (0 to {self._last:,})"
            yield self._field
            yield KeyBar()

    def action_go(self) -> None:
        self.close(int(self._field.value) if self._field.value else None)
