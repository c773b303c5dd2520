"""A game's chart: how well its big tiles were in order, from the first move to the last."""

from collections.abc import Collection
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
from .place import Place

_FIRST_COLOURED_TILE = 32  # smaller ones pass in a few moves, and are too pale for a light page
_ROWS_WITH_NUMBERS = 7
_NUMBER_SPACING = 12  # columns from one number of the axis to the next, at least
_MARKER_WIDTH = 3  # a pointer, its number and a gap


class Chart(Canvas):
    """Bars, over an axis that shows the turning points and the position on the board."""

    place: var[Place | None] = var(None, init=False)

    @dataclass
    class Clicked(Message):
        position: int

    def watch_place(self) -> None:
        self.repaint_changes()

    def draw(self, width: int, height: int) -> Picture:
        if not self.place or not self.place.last:
            return []
        appearance = appearance_of(self)
        foot = [_axis(self.place, width, appearance)]
        if height >= _ROWS_WITH_NUMBERS:
            foot.append(
                chars(numbers(self.place.last, width), appearance.palette.muted, appearance.palette.page)
            )
        return [*_bars(self.place, width, height - len(foot), appearance), *foot]

    def on_click(self, event: events.Click) -> None:
        """A click on a marker, or beside it, means its turning point."""
        if place := self.place:
            columns = markers(place.turning_points, place.last, self.size.width)
            near = (position for x, position in columns.items() if abs(x - event.x) <= 1)
            self.post_message(self.Clicked(next(near, event.x * (place.last + 1) // self.size.width)))


def markers(positions: Collection[int], moves: int, width: int) -> dict[int, int]:
    """The positions by their columns. Each is moved aside until its marker touches no other."""
    columns = {}
    x = -_MARKER_WIDTH
    for index, position in enumerate(positions):
        latest = width + 1 - _MARKER_WIDTH * (len(positions) - index)
        x = min(max(x + _MARKER_WIDTH, _column_of(position, moves, width)), latest)
        columns[x] = position
    return columns


def numbers(moves: int, width: int) -> str:
    """Round numbers of moves, each beginning at its column."""
    line = ""
    for number in range(0, moves + 1, round_step(moves * _NUMBER_SPACING / width)):
        longer = line.ljust(_column_of(number, moves, width)) + format_count(number)
        if len(longer) <= width:
            line = longer
    return line


def _column_of(position: int, moves: int, width: int) -> int:
    return position * (width - 1) // moves


def _axis(place: Place, width: int, appearance: Appearance) -> list[Char]:
    palette = appearance.palette
    axis = chars("─" * width, palette.muted, palette.page)
    if place.position not in place.turning_points:
        axis[_column_of(place.position, place.last, width)] = Char("●", palette.accent, palette.page)
    for number, (x, position) in enumerate(markers(place.turning_points, place.last, width).items(), 1):
        colour, style = (
            (palette.accent, "reverse") if position == place.position else (palette.danger, "bold")
        )
        paste([axis], [chars(f"▲{number}", colour, palette.page, style)], x, 0)
    return axis


def _bars(place: Place, width: int, rows: int, appearance: Appearance) -> Picture:
    review = place.review
    if not review:
        return [[]] * rows
    points = len(review.order)
    bars = []
    for x in range(width):
        start = x * points // width
        span = slice(start, max(start + 1, (x + 1) * points // width))
        colour = _colour(max(review.top_tiles[span]), appearance)
        bars.append(upright_bar(fmean(review.order[span]), rows, colour, appearance))
    return list(zip(*bars, strict=True))


def _colour(tile: int, appearance: Appearance) -> str:
    if tile >= _FIRST_COLOURED_TILE:
        return appearance.colours(tile)[1]
    # Among sixteen colours, muted text has the terminal's own colour, which cannot be a background.
    return appearance.palette.empty if appearance.ansi else appearance.palette.muted
