"""The line at the foot of a screen that names its few main keys, each of which can be clicked."""

from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.style import Style
from textual.widget import Widget

from .bindings import KeyHint, key_hints
from .fitting import drop_until_it_fits, first_that_fits

_MARGIN = 2  # columns, on each side
_WAYS_OUT = ("close", "leave", "app.quit")


class KeyBar(Widget):
    """Names the keys that are declared with `show`. When they do not fit, the last declared are left out.

    Textual's Footer scrolls its last keys out of sight, and has a widget for each key, which every frame of
    a slide would visit.
    """

    def __init__(self) -> None:
        super().__init__()
        self._hints: list[KeyHint] = []
        self._pressed: tuple[Offset, str] | None = None

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _screen: self.redraw())
        self.redraw()

    def redraw(self) -> None:
        hints = []
        if self.screen.is_active:  # behind another screen its keys do nothing
            hints = [hint for hint in key_hints(self.screen) if hint.in_bar]
        if hints != self._hints:
            self._hints = hints
            self.refresh()

    def render(self) -> Content:
        room = self.size.width - 2 * _MARGIN
        hints = drop_until_it_fits(
            self._hints, self._priority, lambda kept: _line(kept, 2).cell_length <= room
        )
        return first_that_fits([_line(hints, 3), _line(hints, 2)], room)

    def _priority(self, hint: KeyHint) -> int:
        """One way out is kept longest, then the screen's main key, the menu and help."""
        way_out = next((other.action for other in self._hints if other.action in _WAYS_OUT), None)
        kept_longest = [None, "app.help", "app.menu", self._hints[0].action, way_out]
        return kept_longest.index(hint.action) if hint.action in kept_longest else 0

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = None
        if key := event.style.meta.get("key"):
            self._pressed = (event.screen_offset, key)
            event.stop()

    async def on_click(self, event: events.Click) -> None:
        """Press the key that was clicked. To Textual a drag along the bar is a click too, but not here."""
        if not self._pressed:
            return
        pressed_at, key = self._pressed
        active = self.screen.active_bindings.get(key)
        if pressed_at == event.screen_offset and active and active.enabled:
            await self.app.run_action(active.binding.action, active.node)


def _line(hints: list[KeyHint], gap: int) -> Content:
    return Content(" " * gap).join(map(_named_key, hints))


def _named_key(hint: KeyHint) -> Content:
    text = Content.assemble((hint.names[0], "bold $key"), " ", hint.label)
    return text.stylize(Style.from_meta({"key": hint.keys[-1][0]}))
