"""A game's chart: how well the board was ordered, from the first move to the last."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from textual import events
from textual.message import Message
from textual.reactive import var

from ...language import _, format_count
from ..common.bar_chart import round_step, upright_bar
from ..common.drawing import Drawing
from ..common.picture import Char, Picture, chars, paste
from ..theme.appearance import Appearance, appearance_of

_FIRST_COLOURED_TILE = 32  # smaller ones pass in a few moves, and are too pale for a light page
_ROWS_WITH_WORDS = 8  # from which there are a caption and the moves' numbers
_TICK_GAP = 2  # columns between the axis's numbers, at least
_MOST_TICKS = 10
_MARKER = 3  # columns: a pointer, its number and a gap


@dataclass(frozen=True, eq=False)
class Chart:
    """What is charted. `order` and `top_tiles` are evenly spread over the game, and empty until a review."""

    moves: int
    order: Sequence[float] = ()
    top_tiles: Sequence[int] = ()
    turning_points: Sequence[int] = ()
    """Their positions, in order."""

    def column_of(self, position: int, width: int) -> int:
        return position * (width - 1) // max(1, self.moves)

    def position_at(self, column: int, width: int) -> int:
        """The position that a column stands for. A marker stands for its own, from a column away too."""
        markers = zip(self.marker_columns(width), self.turning_points, strict=True)
        distance, nearest = min(((abs(x - column), position) for x, position in markers), default=(2, 0))
        return nearest if distance <= 1 else column * self.moves // max(1, width - 1)

    def marker_columns(self, width: int) -> list[int]:
        """Each is nudged aside until it has room for its number, and a column between that and the next."""
        columns: list[int] = []
        for index, position in enumerate(self.turning_points):
            earliest = columns[-1] + _MARKER if columns else 0
            latest = width + 1 - _MARKER * (len(self.turning_points) - index)
            columns.append(min(max(earliest, self.column_of(position, width)), latest))
        return columns

    def draw(self, width: int, height: int, position: int, appearance: Appearance) -> Picture:
        """The bars, over an axis that shows the turning points and the position on the board."""
        palette = appearance.palette
        axis = self._axis(width, position, appearance)
        if height < _ROWS_WITH_WORDS:
            rows = max(1, height - 2)
            gap: Picture = [[]] * (height - 1 - rows)
            return [*gap, *_bars(self, width, rows, appearance), axis]
        caption = _("Order on the board, coloured by the top tile") if self.order else ""
        return [
            chars(caption, palette.muted, palette.page),
            *_bars(self, width, height - 3, appearance),
            axis,
            self._numbers(width, appearance),
        ]

    def _axis(self, width: int, position: int, appearance: Appearance) -> list[Char]:
        palette = appearance.palette
        axis = chars("─" * width, palette.muted, palette.page)
        if position not in self.turning_points:
            paste([axis], [chars("●", palette.accent, palette.page)], self.column_of(position, width), 0)
        for index, x in enumerate(self.marker_columns(width)):
            marker = chars(f"▲{index + 1}", palette.danger, palette.page, "bold")
            if self.turning_points[index] == position:
                marker = chars(f"▲{index + 1}", palette.accent, palette.page, "reverse")
            paste([axis], [marker], x, 0)
        return axis

    def _numbers(self, width: int, appearance: Appearance) -> list[Char]:
        spacing = len(format_count(self.moves)) + _TICK_GAP
        step = round_step(self.moves / min(width / spacing, _MOST_TICKS))
        line = ""
        for tick in range(0, self.moves + 1, step):
            label = format_count(tick)
            x = max(0, min(self.column_of(tick, width) - len(label) // 2, width - len(label)))
            if not line or x >= len(line) + _TICK_GAP:  # those at the ends are moved inwards
                line = line.ljust(x) + label
        return chars(line, appearance.palette.muted, appearance.palette.page)


class ChartView(Drawing):
    """Shows a chart, and which position of the game is on the board."""

    chart: var[Chart | None] = var(None, init=False)
    position = var(0, init=False)

    @dataclass
    class Clicked(Message):
        """The player has pointed at a position."""

        position: int

    def watch_chart(self) -> None:
        self.redraw()

    def watch_position(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> Picture:
        if not self.chart or not self.chart.moves:
            return []
        return self.chart.draw(width, height, self.position, appearance_of(self))

    def on_click(self, event: events.Click) -> None:
        if self.chart:
            self.post_message(self.Clicked(self.chart.position_at(event.x, self.size.width)))


@lru_cache(maxsize=2)  # a step through the game changes only the axis
def _bars(chart: Chart, width: int, rows: int, appearance: Appearance) -> Picture:
    points = len(chart.order)
    if not points:
        return [[]] * rows
    bars = []
    for x in range(width):
        start = x * points // width
        span = slice(start, max(start + 1, (x + 1) * points // width))
        colour = _colour(max(chart.top_tiles[span]), appearance)
        bars.append(upright_bar(fmean(chart.order[span]), rows, colour, appearance))
    return list(zip(*bars, strict=True))


def _colour(tile: int, appearance: Appearance) -> str:
    if tile >= _FIRST_COLOURED_TILE:
        return appearance.colours(tile)[1]
    # Among sixteen colours, muted text has the terminal's own colour, which cannot be a background.
    return appearance.palette.empty if appearance.ansi else appearance.palette.muted
