"""The footer, and the buttons of a dialog: the screen's active bindings, which can be clicked."""

from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.reactive import reactive
from textual.style import Style

from ..bindings import WAYS_OUT, KeyHint, key_hints
from .steady import SteadyStatic

_USUAL_WIDTH = 80


class KeyBar(SteadyStatic):
    """Names the keys in one line. When they do not fit, those declared last are left out.

    Textual's Footer scrolls its last keys out of sight, and has a widget for each key, which every frame of
    a slide would visit.
    """

    hints: reactive[list[KeyHint]] = reactive(list)
    _pressed: tuple[Offset, str] | None = None

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._read_bindings)
        self._read_bindings()

    def _read_bindings(self, _: object = None) -> None:
        """Behind another screen it shows nothing, as its keys do nothing."""
        self.hints = [it for it in key_hints(self.screen) if it.in_footer and self.screen.is_active]

    def render(self) -> Content:
        hints = list(self.hints)
        room = max(min(self.size.width, _USUAL_WIDTH), self.size.width - 4)  # a wide window keeps a margin
        spare = [hint for hint in hints if not hint.keys.keys() & WAYS_OUT]
        while spare and _line(hints, 2).cell_length > room:
            hints.remove(spare.pop())
        roomy = _line(hints, 3)
        return roomy if roomy.cell_length <= room else _line(hints, 2)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        key = event.style.meta.get("key")
        self._pressed = (event.screen_offset, key) if key else None
        if key:
            event.stop()

    async def on_click(self, event: events.Click) -> None:
        """To Textual, a drag along the bar is a click too; here it is a move that came too late."""
        if self._pressed and self._pressed[0] == event.screen_offset:
            active = self.screen.active_bindings.get(self._pressed[1])
            if active and active.enabled:
                await self.app.run_action(active.binding.action, active.node)


def clickable(hint: KeyHint, text: Content) -> Content:
    return text.stylize(Style.from_meta({"key": hint.first_key}))


def _line(hints: list[KeyHint], gap: int) -> Content:
    parts = (clickable(it, Content.assemble((it.names[0], "bold $key"), f" {it.label}")) for it in hints)
    return Content(" " * gap).join(parts)
