"""Rows with words on the left and a value on the right."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Label

from .text import Prose


class Figure(HorizontalGroup):
    """A label and its value, such as `Moves   1,002`."""

    def __init__(self, label: str | Content, value: str | Content) -> None:
        super().__init__(Prose(label), Label(value, markup=False))


class Choice(HorizontalGroup):
    """Something to do next, and its key. A click runs the same action of the screen as the key does.

    It has no cursor, so a move key that is still on its way cannot change what Enter does.
    """

    def __init__(self, label: str, action: str, *, key: str = "", id: str | None = None) -> None:
        """`key` is the name to show if the screen has no active binding for the action."""
        super().__init__(id=id)
        self.label = Prose(label)
        self._action = action
        self._key = key

    def on_mount(self) -> None:
        self.watch(self.label, "words", self._hide_if_empty)

    def _hide_if_empty(self) -> None:
        self.display = bool(self.label.words)

    def compose(self) -> ComposeResult:
        bindings = (active.binding for active in self.screen.active_bindings.values())
        binding = next((binding for binding in bindings if binding.action == self._action), None)
        yield self.label
        yield Label(self.app.get_key_display(binding) if binding else self._key, markup=False)

    async def on_click(self) -> None:
        if self.screen.is_active:
            await self.screen.run_action(self._action)
