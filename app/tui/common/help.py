"""Help for the screen behind it."""

from itertools import zip_longest
from typing import Any

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

from ...language import N_, _
from .bindings import KeyHint, key, key_hints
from .fitting import wrap
from .key_bar import KeyBar
from .prose import Prose
from .screens import Dialog

_SHORT_KEYS = 7  # columns; an entry with more keys has a line to itself
_TWO_COLUMNS = 64


class KeyList(Widget):
    """Keys and their meanings. Short entries stand in two columns, so that most lists fit 80 by 24."""

    def __init__(self, hints: list[KeyHint]) -> None:
        super().__init__()
        self._hints = hints

    def get_content_height(self, container: Any, viewport: Any, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        column = width // 2 if width >= _TWO_COLUMNS else width
        long = [hint for hint in self._hints if cell_len(_names(hint)) >= _SHORT_KEYS]
        short = [hint for hint in self._hints if hint not in long]
        indent = min(width // 2, max((cell_len(_names(hint)) + 2 for hint in long), default=0))
        lines = _entries(long, indent, width)
        if column == width:
            return lines + _entries(short, _SHORT_KEYS, width)

        half = (len(short) + 1) // 2
        left = _entries(short[:half], _SHORT_KEYS, column - 1)
        right = _entries(short[half:], _SHORT_KEYS, column)
        for first, second in zip_longest(left, right, fillvalue=Content()):
            lines.append(first.truncate(column, pad=True) + second)
        return lines


class HelpScreen(Dialog[None]):
    """Another screen's `HELP`, and its keys as its bindings describe them."""

    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [key("escape,enter,question_mark", "close", N_("back"), show=True)]

    def __init__(self, subject: Screen[Any]) -> None:
        super().__init__()
        self._text = subject.HELP
        self._hints = [hint for hint in key_hints(subject) if hint.action != "app.help"]

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = _("Help")
            if self._text:
                yield Prose(_(self._text), id="about")
            yield KeyList(self._hints)
        yield KeyBar()


def _names(hint: KeyHint) -> str:
    return ", ".join(hint.names)


def _entries(hints: list[KeyHint], indent: int, width: int) -> list[Content]:
    lines = []
    for hint in hints:
        names = wrap(Content.styled(_names(hint), "bold $key"), indent - 1)
        meaning = wrap(Content(hint.meaning), width - indent)
        for name, words in zip_longest(names, meaning, fillvalue=Content()):
            lines.append(name.truncate(indent, pad=True) + words)
    return lines
