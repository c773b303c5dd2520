"""A review's chart."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.reactive import var

from ..render.appearance import Appearance
from ..render.chart import Chart
from .canvas import Canvas


class ChartView(Canvas):
    """Shows a chart, and which position of the game is on the board."""

    chart: var[Chart | None] = var(None, init=False)
    position = var(0, init=False)
    appearance = var(Appearance(), init=False)

    @dataclass
    class Clicked(Message):
        """The player has pointed at a position."""

        position: int

    def _draw(self) -> None:
        if self.chart and self.size:
            self.show(self.chart.draw(*self.size, self.position, self.appearance))

    watch_chart = watch_position = watch_appearance = on_resize = _draw

    def on_click(self, event: events.Click) -> None:
        if self.chart:
            self.post_message(self.Clicked(self.chart.position_at(event.x, self.size.width)))
