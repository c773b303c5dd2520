"""Layouts in which the coach's words get the room that they need, and the board what is left."""

from textual.geometry import Region, Size, clamp

from ..board.layout import MIN_WIDTH, Arrangement, Shape
from ..board.tile_size import Tiles, fit_tiles
from ..theme.appearance import Appearance

# Columns for words beside the board: the fewest for a bar and its label, enough, and the most that read well.
_NARROW = 25
_WIDE = 34
_WIDEST = 60
# Rows that the longest words need, in a column and across the window.
_ROWS_BESIDE = 21
_ROWS_UNDER = 14
_CHART_ROWS = 5
_FLAT_CHART_ROWS = 2
_SHORTEST_WITH_CHART = 10  # rows of the window


def for_words(area: Size, shape: Shape, appearance: Appearance) -> Arrangement | None:
    """The board, and words beside or under it."""
    return _clearest(area, shape, appearance, [0])


def for_words_and_chart(area: Size, shape: Shape, appearance: Appearance) -> Arrangement | None:
    """The same with a chart at the foot, which is flattened before the board gives up its large digits."""
    heights = [max(_CHART_ROWS, area.height // 5), _FLAT_CHART_ROWS]
    if area.height < 4 * _CHART_ROWS:
        heights = [_FLAT_CHART_ROWS]
    charted = _clearest(area, shape, appearance, heights) if area.height >= _SHORTEST_WITH_CHART else None
    return charted or for_words(area, shape, appearance)


def _clearest(
    area: Size, shape: Shape, appearance: Appearance, chart_heights: list[int]
) -> Arrangement | None:
    """The words go in a wide column, unless a narrow one or a place under the board gives clearer tiles."""
    if area.width < MIN_WIDTH:
        return None
    wide = clamp(area.width * 2 // 5, _WIDE, _WIDEST)
    choices = []
    for chart_rows in chart_heights:
        for words_width in (wide + 5, _NARROW + 4):
            choices.append(_beside(area, shape, appearance, words_width, chart_rows))
        choices.append(_under(area, shape, appearance, chart_rows))
    return max(filter(None, choices), key=lambda choice: _clarity(choice.tiles), default=None)


def _clarity(tiles: Tiles) -> tuple[bool, bool, bool]:
    """Large digits count most, then gutters, then gaps."""
    large_digits = tiles.height >= 4 and tiles.width >= 9
    return large_digits, tiles.gutter > 0, tiles.gap > 0


def _beside(
    area: Size, shape: Shape, appearance: Appearance, words_width: int, chart_rows: int
) -> Arrangement | None:
    tiles = fit_tiles(area - (words_width, chart_rows or 2), *shape, appearance)
    if not tiles:
        return None
    size = tiles.board_size(shape.rows, shape.columns)
    room = area.width - size.width
    gap = clamp(room // 12, 2, 5)
    margins = clamp(room - gap - _WIDE, 2, 4)
    width = min(_WIDEST, room - gap - margins)
    left = (room - gap - width + 1) // 2
    height = min(area.height - chart_rows, max(size.height, _ROWS_BESIDE))
    top = (area.height - chart_rows - height) // 2
    board = Region(left, top, *size)
    words = Region(board.right + gap, top, width, height)
    chart = Region(left, words.bottom, words.right - left, chart_rows)
    return Arrangement(tiles, board, words, column=words, chart=chart)


def _under(area: Size, shape: Shape, appearance: Appearance, chart_rows: int) -> Arrangement | None:
    spare = area.height - chart_rows - shape.rows  # beside the flattest board
    tiles = fit_tiles(area - (0, min(spare, _ROWS_UNDER) + chart_rows), *shape, appearance)
    if spare < 2 or not tiles:
        return None
    size = tiles.board_size(shape.rows, shape.columns)
    board = Region((area.width - size.width) // 2, 0, *size)
    width = max(size.width, min(area.width - 2, 80))
    below = Region((area.width - width) // 2, board.bottom, width, area.height - board.bottom)
    words, chart = below.split_horizontal(below.height - chart_rows)
    return Arrangement(tiles, board, words, chart=chart)
