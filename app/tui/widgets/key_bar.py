"""The footer."""

from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget


class KeyHint(NamedTuple):
    key: str
    label: str
    action: str = ""
    """What a click on it does."""
    need: int = 0
    """In a narrow window, the hints least needed are left out."""


class KeyBar(Widget):
    """Names the keys. Textual's Footer scrolls when it overflows; this one keeps what matters in view."""

    hints: reactive[tuple[KeyHint, ...]] = reactive(())

    def __init__(self, *hints: KeyHint) -> None:
        super().__init__()
        self.set_reactive(KeyBar.hints, hints)
        self._aimed_at = ""

    def render(self) -> Content:
        hints = list(self.hints)
        while len(hints) > 1 and _line(hints, 2).cell_length > self.size.width:
            hints.remove(min(reversed(hints), key=lambda hint: hint.need))
        roomy = _line(hints, 3)
        return roomy if roomy.cell_length <= self.size.width else _line(hints, 2)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Noted now, as the press itself may change the hints before it is released."""
        self._aimed_at = event.style.meta.get("action", "")
        if self._aimed_at:
            event.stop()

    def on_click(self) -> None:
        if self._aimed_at:
            self.app.call_later(self.app.run_action, self._aimed_at, self.screen)


def _line(hints: list[KeyHint], gap: int) -> Content:
    parts = [
        Content.assemble((hint.key, "bold $key"), f" {hint.label}").stylize(
            Style.from_meta({"action": hint.action})
        )
        for hint in hints
    ]
    return Content(" " * gap).join(parts)
