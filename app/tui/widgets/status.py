"""The news that goes with the board."""

from functools import partial

from textual.content import Content
from textual.reactive import var
from textual.timer import Timer

from ..render.parts import PART_SECONDS, in_parts
from .steady import SteadyStatic


class Status(SteadyStatic):
    """Text that has no room is shown a part at a time, and then the first part stays."""

    text = var(Content(), init=False)

    _timer: Timer | None = None

    def watch_text(self) -> None:
        if self._timer:
            self._timer.stop()
        parts = in_parts(self.text, self.size)
        self._show(*parts, *parts[:1] if len(parts) > 1 else ())

    on_resize = watch_text

    def _show(self, part: Content, *later: Content) -> None:
        self.update(part, layout=False)
        if later:
            self._timer = self.set_timer(PART_SECONDS, partial(self._show, *later))
