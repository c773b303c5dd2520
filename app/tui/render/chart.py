"""A review's chart: how well the board was ordered, from the first move to the last."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from .appearance import Appearance
from .bar_chart import round_step, upright_bar
from .canvas import Char, Picture, chars, paste

_CAPTIONS = ("Order on the board, coloured by your top tile", "Order, coloured by your top tile", "Order")
_UNCOLOURED_CAPTIONS = ("Order on the board", "Order")
_FIRST_COLOURED_TILE = 32  # smaller ones pass in a few moves, and are too pale for a light page
_TICK_GAP = 2  # columns between the axis's numbers, at least
_MOST_TICKS = 10
_MARKER = 3  # columns: a pointer, its number and a gap


@dataclass(frozen=True)
class Chart:
    """What is charted. `order` and `top_tiles` are evenly spread over the game."""

    order: Sequence[float]
    top_tiles: Sequence[int]
    moves: int
    marked: Sequence[int]
    """The positions of the turning points, in order."""

    def column_of(self, position: int, width: int) -> int:
        return position * (width - 1) // self.moves

    def position_at(self, column: int, width: int) -> int:
        """A marker stands for its own position, from a column away too."""
        near = {abs(x - column): it for x, it in zip(self.marker_columns(width), self.marked, strict=True)}
        return near.get(0, near.get(1, column * self.moves // (width - 1)))

    def marker_columns(self, width: int) -> list[int]:
        """Each is nudged aside until it has room for its number, and a column between that and the next."""
        columns: list[int] = []
        for index, position in enumerate(self.marked):
            earliest = columns[-1] + _MARKER if columns else 0
            latest = width + 1 - _MARKER * (len(self.marked) - index)
            columns.append(min(max(earliest, self.column_of(position, width)), latest))
        return columns

    def draw(self, width: int, height: int, position: int, appearance: Appearance) -> Picture:
        """A caption, the bars, and an axis that shows the turning points and where the viewer is."""
        palette = appearance.palette
        captions = _CAPTIONS if appearance.coloured else _UNCOLOURED_CAPTIONS
        caption = next(it for it in captions if len(it) <= width).ljust(width)
        return [
            chars(caption, palette.muted, palette.page),
            *self._bars(width, height - 3, appearance),
            *self._axis(width, position, appearance),
        ]

    def _bars(self, width: int, rows: int, appearance: Appearance) -> Picture:
        bars, points = [], len(self.order)
        for x in range(width):
            start = x * points // width
            span = slice(start, max(start + 1, (x + 1) * points // width))
            tile = max(self.top_tiles[span])
            ink = appearance.colours(tile)[1] if tile >= _FIRST_COLOURED_TILE else _grey(appearance)
            bars.append(upright_bar(fmean(self.order[span]), rows, ink, appearance))
        return list(zip(*bars, strict=True))

    def _axis(self, width: int, position: int, appearance: Appearance) -> list[list[Char]]:
        """The turning points are on the line and the moves' numbers under it, so neither hides the other."""
        palette = appearance.palette
        axis = [chars(glyph * width, palette.muted, palette.page) for glyph in "─ "]
        if position not in self.marked:
            paste(axis, [chars("●", palette.accent, palette.page)], self.column_of(position, width), 0)
        for number, (x, marked) in enumerate(zip(self.marker_columns(width), self.marked, strict=True), 1):
            ink, style = (palette.accent, "reverse") if marked == position else (palette.danger, "bold")
            paste(axis, [chars(f"▲{number}", ink, palette.page, style)], x, 0)
        spacing, free = len(f"{self.moves:,}") + _TICK_GAP, 0
        for tick in range(0, self.moves + 1, round_step(self.moves / min(width / spacing, _MOST_TICKS))):
            label = f"{tick:,}"
            x = max(0, min(self.column_of(tick, width) - len(label) // 2, width - len(label)))
            if x >= free:  # those at the ends are moved inwards
                paste(axis, [chars(label, palette.muted, palette.page)], x, 1)
                free = x + len(label) + _TICK_GAP
        return axis


def _grey(appearance: Appearance) -> str:
    """Among sixteen colours, muted text has the terminal's own colour, which cannot be a background."""
    return appearance.palette.empty if appearance.ansi else appearance.palette.muted
