"""Help for the screen behind it."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from ..bindings import key, key_hints
from ..widgets.key_bar import KeyBar
from .base import Dialog

_KEY, _COLUMN = 7, 32


class HelpScreen(Dialog[str]):
    """Another screen's `HELP`, and its keys as its bindings describe them.

    Dismisses with the name of the app's action to run next, if one is chosen.
    """

    BINDINGS = [
        key("learn", "open('learn')", "lessons"),
        key("practice", "open('practice')", "practice"),
        key("analyse", "open('analyse')", "analyse a board"),
        key("escape,enter,question_mark", "close", "close"),
    ]

    def __init__(self, subject: Screen[Any], *, offers_coach: bool = True) -> None:
        super().__init__()
        self._text, self._offers_coach = subject.HELP, offers_coach
        self._hints = [hint for hint in key_hints(subject) if "app.help" not in hint.keys]

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = "Help"
            if self._text:
                yield Static(f"{self._text}\n", markup=False)
            yield Static(Content("\n").join(self._lines()))
            yield KeyBar()

    def _lines(self) -> Iterator[Content]:
        """A long list has its short entries in two columns, so that it fits 80 by 24."""
        entries = [(", ".join(hint.names), hint.meaning) for hint in self._hints]
        two_columns = len(entries) > 9 and self.app.size.width >= 72
        short = [it for it in entries if two_columns and len(it[0]) < _KEY and len(it[1]) < _COLUMN - _KEY]
        long = [it for it in entries if it not in short]
        width = max((len(names) + 2 for names, _ in long), default=0)
        yield from (_entry(names, meaning, width) for names, meaning in long)
        half = (len(short) + 1) // 2
        for left, right in zip_longest(short[:half], short[half:], fillvalue=("", "")):
            yield _entry(left[0], left[1], _KEY).truncate(_COLUMN, pad=True) + _entry(
                right[0], right[1], _KEY
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "open" or self._offers_coach

    def action_open(self, name: str) -> None:
        self.close(name)


def _entry(names: str, meaning: str, width: int) -> Content:
    return Content.assemble((names.ljust(width), "bold $key"), meaning)
