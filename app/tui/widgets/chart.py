"""A review's chart of safety."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.reactive import var

from ..render.appearance import Appearance
from ..render.chart import column_of, draw_chart
from .canvas import Canvas


class SafetyChart(Canvas):
    appearance: var[Appearance] = var(Appearance(), init=False)
    position = var(0, init=False)

    @dataclass
    class Clicked(Message):
        position: int

    def __init__(self, safety: Sequence[float], moves: int, flagged: Sequence[int]) -> None:
        super().__init__()
        self._safety, self._moves, self._flagged = safety, moves, flagged

    def on_mount(self) -> None:
        self.watch(self, "appearance", self._draw)
        self.watch(self, "position", self._draw)

    def on_resize(self) -> None:
        self._draw()

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Clicked(event.x * (self._moves + 1) // self.size.width))

    def _draw(self) -> None:
        width, height = self.size
        if width and height:
            cursor, *flags = (column_of(it, self._moves, width) for it in (self.position, *self._flagged))
            self.show(draw_chart(self._safety, width, height, cursor, flags, self.appearance))
