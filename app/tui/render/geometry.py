"""How large the tiles are, and where the board and what goes with it lie in the window."""

from __future__ import annotations

from dataclasses import dataclass

from textual.geometry import Offset, Region, Size

from ...engine import Cell
from .appearance import Appearance

MIN_TILE_WIDTH = 4
MIN_WIDTH = 30
_PANEL_GAP, _PANEL_HEIGHT, _MIN_PANEL_HEIGHT, _STATUS_ROWS = 3, 21, 17, 10
# For each scale, the panel's width and the rows above its news. It grows only where the board cannot.
_PANEL_SIZES = ((25, 13), (36, 15), (74, 24))


@dataclass(frozen=True)
class Tiles:
    """The size of the tiles, and of the space between them."""

    width: int
    height: int
    """In rows, counting the gutter above the tile."""
    gap: int
    """Columns between two tiles."""
    gutter: int
    """Half rows between two tiles. With none, the board has no frame either."""

    @property
    def frame(self) -> int:
        return self.gap if self.gutter else 0

    def corner(self, cell: Cell) -> Offset:
        return Offset(self.frame + cell[1] * (self.width + self.gap), cell[0] * self.height)

    def board_size(self, rows: int, columns: int) -> Size:
        width = columns * (self.width + self.gap) - self.gap + 2 * self.frame
        return Size(width, rows * self.height + bool(self.gutter))


@dataclass(frozen=True)
class Arrangement:
    """Where each part of a game view goes."""

    tiles: Tiles
    board: Region
    scores: Region
    status: Region
    panel: Region | None
    """The column beside the board that holds the scores and the status; else they are above and below it."""
    scale: int = 0


def smallest_area(rows: int, columns: int) -> Size:
    return Size(max(MIN_WIDTH, columns * MIN_TILE_WIDTH), rows + 2)


def arrange(area: Size, rows: int, columns: int, digits: int, appearance: Appearance) -> Arrangement | None:
    """None if the area is too small. `digits` is the length of the largest tile."""
    bare = fit_tiles(area - (0, 2), rows, columns, digits, appearance)
    if bare is None or area.width < MIN_WIDTH:
        return None
    beside = fit_tiles(area - (_PANEL_SIZES[0][0] + _PANEL_GAP, 1), rows, columns, digits, appearance)
    if beside and area.height >= _MIN_PANEL_HEIGHT and _nearly_as_good(beside, bare, digits):
        return _with_panel(area, beside, beside.board_size(rows, columns))
    size = bare.board_size(rows, columns)
    top = max(1, (area.height - size.height) // 2)
    board = Region((area.width - size.width) // 2, top, *size)
    width = min(area.width, max(size.width, 80))
    left = (area.width - width) // 2
    scores = Region(left, max(0, board.y - 2), width, 1)
    return Arrangement(
        bare, board, scores, Region(left, board.bottom, width, area.height - board.bottom), None
    )


def fit_tiles(area: Size, rows: int, columns: int, digits: int, appearance: Appearance) -> Tiles | None:
    """The largest tiles that are near square; failing that, flat ones; failing that, with no gaps."""
    for height in range((area.height - 1) // rows, 1, -1):
        gap = 2 if height >= 9 else 1
        gutter = 2 if appearance.ascii and appearance.coloured else gap  # ASCII has no half blocks
        side = 2 * height - gutter  # a half row is as long as a column is wide
        room = (area.width - gap) // columns - gap
        room -= room == 8  # in eight columns, large digits can be neither centred nor four long
        if room >= max(MIN_TILE_WIDTH, side - 1) and _centres_digits(height, appearance):
            border = 0 if appearance.coloured else 2
            wanted = max(side + 2 if gutter == gap else side + 1, 5, min(digits + border, 2 * side + 2))
            return Tiles(min(room, wanted), height, gap, gutter)
    for gap in (1, 0):
        room = (area.width + gap) // columns - gap
        if room >= MIN_TILE_WIDTH and area.height >= rows:
            return Tiles(min(room, max(5, min(digits, 9))), 1, gap, 0)
    return None


def _centres_digits(height: int, appearance: Appearance) -> bool:
    """A single row of ordinary digits needs a tile that has a middle row."""
    if appearance.coloured:
        return not appearance.ascii or height % 2 == 0
    return height % 2 == 1 or (height > 4 and not appearance.ascii) or height == 2


def _nearly_as_good(beside: Tiles, bare: Tiles, digits: int) -> bool:
    """The panel is given up for large digits, for gutters, and before any tile gets a short form."""
    return beside.height >= min(bare.height, 4) and (
        beside.width >= min(bare.width, max(5, digits)) and beside.gap >= min(bare.gap, 1)
    )


def _with_panel(area: Size, tiles: Tiles, size: Size) -> Arrangement:
    room = area.width - size.width - _PANEL_GAP
    fits = [width <= room and rows + _STATUS_ROWS <= size.height for width, rows in _PANEL_SIZES]
    scale = max((scale for scale, fit in enumerate(fits) if fit), default=0)
    width, score_rows = _PANEL_SIZES[scale]
    gap = _PANEL_GAP + min(3, (room - width) // 4)
    left = (area.width - size.width - gap - width + 1) // 2
    board = Region(left, (area.height - size.height) // 2, *size)
    height = min(area.height, max(size.height, _PANEL_HEIGHT))
    column = Region(board.right + gap, (area.height - height) // 2, width, height)
    return Arrangement(tiles, board, *column.split_horizontal(score_rows), column, scale)
