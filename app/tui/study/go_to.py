"""Asking for a move's number."""

from textual.app import ComposeResult
from textual.containers import Vertical

from ...language import N_, _, format_count
from ..common.bindings import key
from ..common.field import Field
from ..common.key_bar import KeyBar
from ..common.screens import Dialog


class GoToScreen(Dialog[int]):
    """Dismisses with the number typed."""

    AUTO_FOCUS = "Field"
    BINDINGS = [key("enter", "go", N_("go there"), show=True)]

    def __init__(self, last: int) -> None:
        super().__init__(classes="-small")
        self._last = last
        self._field = Field("move", "", int)
        self._field.restrict = "[0-9]*"
        self._field.max_length = 12

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = _("Go to move (1 to {last})").format(last=format_count(self._last))
            yield self._field
        yield KeyBar()

    def action_go(self) -> None:
        self.close(int(self._field.value) if self._field.value else None)
