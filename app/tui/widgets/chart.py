"""A review's chart."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.reactive import var

from ..render.canvas import Picture
from ..render.chart import Chart
from .drawing import Drawing


class ChartView(Drawing):
    """Shows a chart, and which position of the game is on the board."""

    chart: var[Chart | None] = var(None, init=False)
    position = var(0, init=False)

    @dataclass
    class Clicked(Message):
        """The player has pointed at a position."""

        position: int

    watch_chart = watch_position = Drawing.redraw

    def draw(self, width: int, height: int) -> Picture:
        return self.chart.draw(width, height, self.position, self.appearance) if self.chart else []

    def on_click(self, event: events.Click) -> None:
        if self.chart:
            self.post_message(self.Clicked(self.chart.position_at(event.x, self.size.width)))
