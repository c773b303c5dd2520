"""A field of a form."""

import re
from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Input, Label

from .text import Prose


class _NumberInput(Input):
    """An Input that takes only some characters, and leaves all other keys to the screen's bindings."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and re.fullmatch(self.restrict or "", character))


class Field(VerticalGroup):
    """A label and an Input, with a line under them that says what is wrong."""

    def __init__(self, label: str, parse: Callable[[str], object], *, characters: str) -> None:
        """`parse` raises `ValueError`, with a sentence for the player, if a value will not do."""
        super().__init__()
        self._label = label
        self._parse = parse
        self._error = Prose()
        self.input = _NumberInput(restrict=f"[{characters}]*", compact=True)
        self.input.cursor_blink = False  # a blink would be the only thing written while nobody types

    def compose(self) -> ComposeResult:
        with HorizontalGroup():
            yield Label(self._label, markup=False)
            yield self.input
        yield self._error

    def begin_with(self, text: str) -> None:
        """Take the focus, as if this text had been typed over the value."""
        self.screen.set_focus(self.input)
        self.input.call_later(self._type_over, text)  # after the Input has selected all, as it does on focus

    def _type_over(self, text: str) -> None:
        self.input.value = text
        self.input.action_end()

    def check(self) -> bool:
        """Whether the value will do. If not, the field says why and takes the focus."""
        try:
            self._parse(self.input.value)
        except ValueError as error:
            self._error.words = str(error)
            self.screen.set_focus(self.input)
            return False
        return True

    def on_input_changed(self) -> None:
        self._error.words = ""
