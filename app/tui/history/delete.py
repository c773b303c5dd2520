"""The question before a game is deleted."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from ...storage import Entry
from ..common.bindings import key
from ..board.digits import format_number
from ..common.key_bar import KeyBar
from ..common.screens import Dialog


class DeleteScreen(Dialog[bool]):
    """Asks before a game is deleted. Only `y` says yes, so no repeated or stray key can lose a game."""

    BINDINGS = [key("y,Y", "delete", "delete"), key("escape,n,N,enter", "close", "keep")]

    def __init__(self, entry: Entry) -> None:
        super().__init__(classes="-small")
        self._entry = entry

    def compose(self) -> ComposeResult:
        score = format_number(self._entry.score, 12)
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = f"Delete game {self._entry.id}?"
            yield Static(f"Its moves and its score of {score} cannot be brought back.")
            yield KeyBar()

    def action_delete(self) -> None:
        self.close(True)
