"""The question before a game is deleted."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from ...storage.rankings import Entry
from ..render.digits import figure
from .base import BaseScreen, key


class DeleteScreen(BaseScreen[bool], ModalScreen[bool]):
    """Yes is not the key that asked, which is also a move, so no repeated or stray key can lose a game."""

    AUTO_FOCUS = "#keep"
    BINDINGS: ClassVar[list[BindingType]] = [key("y,Y", "answer(True)"), key("n,N,escape", "answer(False)")]

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._entry = entry

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = f"Delete game {self._entry.id}?"
            yield Static(
                f"Its moves and its score of {figure(self._entry.score, 12)} cannot be brought back."
            )
            with Horizontal(classes="buttons"):
                yield Button("y Delete", id="delete", compact=True)
                yield Button("esc Keep", id="keep", compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.leave(event.button.id == "delete")

    def action_answer(self, delete: bool) -> None:
        self.leave(delete)
