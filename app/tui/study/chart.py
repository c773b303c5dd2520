"""A game's chart: how well its big tiles were in order, from the first move to the last."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from textual import events
from textual.message import Message
from textual.reactive import var

from ...language import format_count
from ..common.bar_chart import round_step, upright_bar
from ..common.canvas import Canvas
from ..common.picture import Char, Picture, chars, paste
from ..theme.appearance import Appearance, appearance_of

_FIRST_COLOURED_TILE = 32  # smaller ones pass in a few moves, and are too pale for a light page
_ROWS_WITH_NUMBERS = 7
_TICK_GAP = 2  # columns between the axis's numbers, at least
_MOST_TICKS = 10
_MARKER_WIDTH = 3  # a pointer, its number and a gap


@dataclass(frozen=True)
class Chart:
    """What is charted. `order` and `top_tiles` are evenly spread over the game, and empty until a review."""

    moves: int = 0
    position: int = 0
    """The one on the board."""
    order: Sequence[float] = ()
    top_tiles: Sequence[int] = ()
    turning_points: Sequence[int] = ()
    """Their positions, in order."""

    def position_at(self, column: int, width: int) -> int:
        """The position that a column stands for. A marker stands for its own, from a column away too."""
        for x, position in self._markers(width).items():
            if abs(x - column) <= 1:
                return position
        return column * self.moves // max(1, width - 1)

    def draw(self, width: int, height: int, appearance: Appearance) -> Picture:
        """The bars, over an axis that shows the turning points and the position on the board."""
        foot = [self._axis(width, appearance)]
        if height >= _ROWS_WITH_NUMBERS:
            foot.append(self._numbers(width, appearance))
        return [*self._bars(width, height - len(foot), appearance), *foot]

    def _column_of(self, position: int, width: int) -> int:
        return position * (width - 1) // self.moves

    def _markers(self, width: int) -> dict[int, int]:
        """The turning points by their columns. Each is moved aside until it touches no other."""
        markers = {}
        x = -_MARKER_WIDTH
        for index, position in enumerate(self.turning_points):
            latest = width + 1 - _MARKER_WIDTH * (len(self.turning_points) - index)
            x = min(max(x + _MARKER_WIDTH, self._column_of(position, width)), latest)
            markers[x] = position
        return markers

    def _bars(self, width: int, rows: int, appearance: Appearance) -> Picture:
        points = len(self.order)
        if not points:
            return [[]] * rows
        bars = []
        for x in range(width):
            start = x * points // width
            span = slice(start, max(start + 1, (x + 1) * points // width))
            colour = _colour(max(self.top_tiles[span]), appearance)
            bars.append(upright_bar(fmean(self.order[span]), rows, colour, appearance))
        return list(zip(*bars, strict=True))

    def _axis(self, width: int, appearance: Appearance) -> list[Char]:
        palette = appearance.palette
        axis = chars("─" * width, palette.muted, palette.page)
        if self.position not in self.turning_points:
            axis[self._column_of(self.position, width)] = Char("●", palette.accent, palette.page)
        for number, (x, position) in enumerate(self._markers(width).items(), 1):
            colour, style = (
                (palette.accent, "reverse") if position == self.position else (palette.danger, "bold")
            )
            paste([axis], [chars(f"▲{number}", colour, palette.page, style)], x, 0)
        return axis

    def _numbers(self, width: int, appearance: Appearance) -> list[Char]:
        spacing = len(format_count(self.moves)) + _TICK_GAP
        step = round_step(self.moves / min(width / spacing, _MOST_TICKS))
        line = ""
        for tick in range(0, self.moves + 1, step):
            label = format_count(tick)
            x = max(0, min(self._column_of(tick, width) - len(label) // 2, width - len(label)))
            if not line or x >= len(line) + _TICK_GAP:  # those at the ends are moved inwards
                line = line.ljust(x) + label
        return chars(line, appearance.palette.muted, appearance.palette.page)


class ChartView(Canvas):
    """Shows a `Chart`, and says which position is clicked."""

    chart = var(Chart(), init=False)

    @dataclass
    class Clicked(Message):
        position: int

    def watch_chart(self) -> None:
        self.repaint_changes()

    def draw(self, width: int, height: int) -> Picture:
        return self.chart.draw(width, height, appearance_of(self)) if self.chart.moves else []

    def on_click(self, event: events.Click) -> None:
        if self.chart.moves:
            self.post_message(self.Clicked(self.chart.position_at(event.x, self.size.width)))


def _colour(tile: int, appearance: Appearance) -> str:
    if tile >= _FIRST_COLOURED_TILE:
        return appearance.colours(tile)[1]
    # Among sixteen colours, muted text has the terminal's own colour, which cannot be a background.
    return appearance.palette.empty if appearance.ansi else appearance.palette.muted
