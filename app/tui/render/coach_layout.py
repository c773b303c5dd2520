"""Where the board, the coach's words and a review's chart lie in the window."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.geometry import Region, Size

from .geometry import MIN_WIDTH, Arrangement, Tiles

Fit = Callable[[Size], Tiles | None]
"""Gives the largest tiles with which the board fits an area."""

_NOWHERE = Region()
# Columns for words beside the board: the fewest for a bar and its label, enough, and the most that read well.
_NARROW, _WIDE, _WIDEST = 27, 34, 60
_ROWS_BESIDE, _ROWS_UNDER = 21, 14  # what the longest words need, in a column and across the window
_CHART_ROWS, _NARROWEST_CHART = 6, 16


@dataclass(frozen=True)
class CoachArrangement(Arrangement):
    """An arrangement whose panel is all for words, wherever it lies."""

    chart: Region = _NOWHERE


def arrange_for_coach(area: Size, shape: tuple[int, int], fit: Fit, *, charted: bool) -> Arrangement | None:
    """The words go in a wide column, unless a narrow one or a place under the board gives clearer tiles."""
    if area.width < MIN_WIDTH:
        return None
    chart_rows = max(_CHART_ROWS, area.height // 5) if charted and area.height >= 3 * _CHART_ROWS else 0
    wide = max(_WIDE, min(area.width * 2 // 5, _WIDEST))
    choices = (
        _beside(area, shape, fit(area - (wide + 5, chart_rows or 2)), chart_rows),
        _beside(area, shape, fit(area - (_NARROW + 2, chart_rows or 2)), chart_rows),
        _under(area, shape, fit, chart_rows),
    )
    return max(filter(None, choices), key=lambda it: _clarity(it.tiles), default=None)


def _clarity(tiles: Tiles) -> tuple[bool, ...]:
    """Large digits count most, then gutters, then gaps."""
    return tiles.height >= 4 and tiles.width >= 9, tiles.gutter > 0, tiles.gap > 0


def _beside(area: Size, shape: tuple[int, int], tiles: Tiles | None, chart_rows: int) -> Arrangement | None:
    """The chart runs under the words too, if they have rows enough without it."""
    if not tiles:
        return None
    size = tiles.board_size(*shape)
    column = max(size.width, min(MIN_WIDTH, area.width - _WIDE - 5) if chart_rows else 0)
    room, chart_rows = area.width - column, chart_rows if column >= _NARROWEST_CHART else 0
    gap = 2 if room < _WIDE + 5 else 3 if room < _WIDEST else 5
    width = min(_WIDEST, room - gap - max(0, min(room - gap - _WIDE, 4)))
    left = (room - gap - width + 1) // 2
    height = min(area.height, max(size.height + chart_rows, _ROWS_BESIDE))
    top = (area.height - height) // 2
    board = Region(left + (column - size.width) // 2, top, *size)
    words = Region(left + column + gap, top, width, height)
    chart = Region(left, board.bottom, column, chart_rows)
    if chart_rows and size.height >= _ROWS_BESIDE:
        words, chart = words._replace(height=size.height), chart._replace(width=words.right - left)
    return CoachArrangement(tiles, board, _NOWHERE, _NOWHERE, words, chart=chart)


def _under(area: Size, shape: tuple[int, int], fit: Fit, chart_rows: int) -> Arrangement | None:
    spare = area.height - shape[0]  # beside the flattest board
    if spare < _ROWS_UNDER + chart_rows:
        chart_rows = 0
    if spare < 2 or not (tiles := fit(area - (0, min(spare, _ROWS_UNDER) + chart_rows))):
        return None
    size = tiles.board_size(*shape)
    board = Region((area.width - size.width) // 2, 0, *size)
    width = max(size.width, min(area.width - 2 * (spare >= _ROWS_UNDER), 80))
    below = Region((area.width - width) // 2, board.bottom, width, area.height - board.bottom)
    chart, words = below.split_horizontal(chart_rows)
    return CoachArrangement(tiles, board, _NOWHERE, _NOWHERE, words, chart=chart)
