"""Asking for a move's number."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from .base import BaseScreen, key


class GoToScreen(BaseScreen[int | None], ModalScreen[int | None]):
    BINDINGS: ClassVar[list[BindingType]] = [key("escape", "cancel")]

    def __init__(self, last: int) -> None:
        super().__init__()
        self._last = last

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = f"Go to move (0 to {self._last:,})"
            yield Input(restrict="[0-9]*", max_length=12, compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.leave(int(event.value) if event.value else None)

    def action_cancel(self) -> None:
        self.leave()
