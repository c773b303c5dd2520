"""A field for a number."""

import re

from textual.widgets import Input


class Field(Input):
    """An Input that takes only some characters, and leaves all other keys to the screen's bindings."""

    def __init__(self, characters: str, *, id: str) -> None:
        super().__init__(restrict=f"[{characters}]*", compact=True, id=id)
        self.cursor_blink = False  # a blink would be the only thing written while nobody types

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and re.fullmatch(self.restrict or "", character))

    def begin_with(self, text: str) -> None:
        """Take the focus, as if this text had been typed over the value."""
        self.screen.set_focus(self)
        self.call_later(self._type_over, text)  # after the Input has selected all, as it does on focus

    def _type_over(self, text: str) -> None:
        self.value = text
        self.action_end()
