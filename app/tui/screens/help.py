"""Help for the screen behind it."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from ..bindings import key, key_hints
from ..widgets.key_bar import KeyBar
from .base import Dialog


class HelpScreen(Dialog[None]):
    """Another screen's `HELP`, and its keys as its bindings describe them."""

    BINDINGS = [key("escape,enter,question_mark", "close", "close")]

    def __init__(self, subject: Screen[Any]) -> None:
        super().__init__()
        self._text, self._hints = subject.HELP, key_hints(subject)

    def compose(self) -> ComposeResult:
        names = [", ".join(hint.names) for hint in self._hints]
        width = max(map(len, names)) + 2
        lines = (
            Content.assemble((name.ljust(width), "bold $key"), hint.meaning)
            for name, hint in zip(names, self._hints, strict=True)
            if "app.help" not in hint.keys
        )
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = "Help"
            if self._text:
                yield Static(f"{self._text}\n", markup=False)
            yield Static(Content("\n").join(lines))
            yield KeyBar()
