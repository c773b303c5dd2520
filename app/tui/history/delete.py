"""The question before a game is deleted."""

from textual.app import ComposeResult
from textual.containers import Vertical

from ...language import N_, _
from ...storage import DamagedEntry, Entry
from ..board.digits import format_number
from ..common.bindings import command, key
from ..common.key_bar import KeyBar
from ..common.prose import Prose
from ..common.screens import Dialog


class DeleteScreen(Dialog[bool]):
    """Asks before a game is deleted. Only `y` says yes, so no repeated or stray key can lose a game."""

    BINDINGS = [
        command("yes", "delete", N_("delete"), show=True),
        key("escape,enter", "close", N_("keep"), show=True),
    ]

    def __init__(self, entry: Entry | DamagedEntry) -> None:
        super().__init__(classes="-small")
        self._entry = entry

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = _("Delete game {number}?").format(number=self._entry.id)
            yield Prose(self._consequence())
        yield KeyBar()

    def action_delete(self) -> None:
        self.close(True)

    def _consequence(self) -> str:
        if isinstance(self._entry, DamagedEntry):
            return _("This game is damaged, and cannot be opened.")
        sentence = _("Its moves and its score of {score} cannot be brought back.")
        return sentence.format(score=format_number(self._entry.score, 12))
