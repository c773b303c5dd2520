"""Where the board and what goes with it lie in the window. No stylesheet could know the size of the tiles."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Region, Size

from ...engine import State, top_tile
from ..theme.appearance import Appearance
from .tile_size import MIN_TILE_WIDTH, Tiles, fit_tiles

MIN_WIDTH = 30
_NOWHERE = Region()
_WIDEST_LINE = 80  # of the figures and the words, above and under the board

_COLUMN_GAP = 3
_COLUMN_HEIGHT = 22
_MIN_COLUMN_HEIGHT = 17
_WORDS_ROWS = 10  # under the figures, at least
_COLUMN_SIZES = (Size(25, 13), Size(36, 15), Size(74, 24))  # of the figures, from the smallest
_ROOMY_COLUMN = 31  # what the smallest column grows to, where the board leaves room


class Shape(NamedTuple):
    """All that a layout needs to know of a board."""

    rows: int
    columns: int
    digits: int
    """The length of the largest tile, and at least that of 2048."""

    @classmethod
    def of(cls, state: State) -> "Shape":
        digits = len(str(max(2048, top_tile(state.grid))))
        return cls(state.rules.rows, state.rules.columns, digits)


class Arrangement(NamedTuple):
    """Where each part of a board's view goes."""

    tiles: Tiles
    board: Region
    words: Region
    column: Region | None = None
    """Beside the board, it holds the figures and the words. Without it they are above and below."""
    figures: Region = _NOWHERE
    chart: Region = _NOWHERE


Layout = Callable[[Size, Shape, Appearance], Arrangement | None]
"""Arranges a board in an area, or gives None if the area is too small."""


def smallest_area(shape: Shape) -> Size:
    return Size(max(MIN_WIDTH, shape.columns * MIN_TILE_WIDTH), shape.rows + 2)


def for_play(area: Size, shape: Shape, appearance: Appearance) -> Arrangement | None:
    """The board is as large as it can be, with its figures and a few words."""
    alone = fit_tiles(area - (0, 2), *shape, appearance)
    if alone is None or area.width < MIN_WIDTH:
        return None
    beside = fit_tiles(area - (_COLUMN_SIZES[0].width + _COLUMN_GAP, 1), *shape, appearance)
    if beside and area.height >= _MIN_COLUMN_HEIGHT and _is_nearly_as_good(beside, alone, shape.digits):
        return _with_column(area, beside, shape)
    return _stacked(area, alone, shape)


def _is_nearly_as_good(beside: Tiles, alone: Tiles, digits: int) -> bool:
    """The column is given up for large digits, for gutters, and before any tile gets a short form."""
    tall_enough = beside.height >= min(alone.height, 4)
    wide_enough = beside.width >= min(alone.width, max(5, digits))
    return tall_enough and wide_enough and beside.gap >= min(alone.gap, 1)


def _with_column(area: Size, tiles: Tiles, shape: Shape) -> Arrangement:
    size = tiles.board_size(shape.rows, shape.columns)
    room = area.width - size.width - _COLUMN_GAP
    width, figure_rows = _COLUMN_SIZES[0]
    width = max(width, min(room - 2, _ROOMY_COLUMN))
    for larger in _COLUMN_SIZES[1:]:
        if larger.width <= room and larger.height + _WORDS_ROWS <= size.height:
            width, figure_rows = larger

    gap = _COLUMN_GAP + min(3, (room - width) // 4)
    left = (area.width - size.width - gap - width + 1) // 2
    board = Region(left, (area.height - size.height) // 2, *size)
    height = min(area.height, max(size.height, _COLUMN_HEIGHT))
    column = Region(board.right + gap, (area.height - height + 1) // 2, width, height)
    figures, words = column.split_horizontal(figure_rows)
    return Arrangement(tiles, board, words, column, figures)


def _stacked(area: Size, tiles: Tiles, shape: Shape) -> Arrangement:
    size = tiles.board_size(shape.rows, shape.columns)
    board = Region((area.width - size.width) // 2, max(1, (area.height - size.height) // 2), *size)
    width = min(area.width, max(size.width, _WIDEST_LINE))
    left = (area.width - width) // 2
    figures = Region(left, max(0, board.y - 2), width, 1)
    words = Region(left, board.bottom, width, area.height - board.bottom)
    return Arrangement(tiles, board, words, figures=figures)
