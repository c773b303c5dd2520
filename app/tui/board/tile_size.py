"""How large the tiles are."""

from typing import NamedTuple

from textual.geometry import Offset, Size

from ...engine.grid import Cell, Grid, top_tile
from ..theme.appearance import Appearance

MIN_TILE_WIDTH = 4


class Shape(NamedTuple):
    """All of a board that the size of its tiles depends on."""

    rows: int
    columns: int
    digits: int
    """The length of the biggest tile, and at least that of 2048."""

    @classmethod
    def of(cls, grid: Grid) -> "Shape":
        return cls(len(grid), len(grid[0]), len(str(max(2048, top_tile(grid)))))


class Tiles(NamedTuple):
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
        row, column = cell
        return Offset(self.frame + column * (self.width + self.gap), row * self.height)

    def board_size(self, shape: Shape) -> Size:
        width = shape.columns * (self.width + self.gap) - self.gap + 2 * self.frame
        return Size(width, shape.rows * self.height + bool(self.gutter))


def fit_tiles(area: Size, shape: Shape, appearance: Appearance) -> Tiles | None:
    """The largest tiles that are near square; failing that, flat ones; failing that, with no gaps."""
    rows, columns, digits = shape
    for height in range((area.height - 1) // rows, 1, -1):
        if tiles := _square_tiles(height, area.width, columns, digits, appearance):
            return tiles
    for gap in (1, 0):
        room = (area.width + gap) // columns - gap
        if room >= MIN_TILE_WIDTH and area.height >= rows:
            return Tiles(min(room, max(5, min(digits, 9))), 1, gap, 0)
    return None


def _square_tiles(
    height: int, area_width: int, columns: int, digits: int, appearance: Appearance
) -> Tiles | None:
    """Tiles of this height, if there is the width for them."""
    gap = 2 if height >= 9 else 1
    gutter = 2 if appearance.ascii and appearance.coloured else gap  # ASCII has no half blocks
    side = 2 * height - gutter  # a half row is as long as a column is wide
    room = (area_width - gap) // columns - gap
    looks_square = side + 2 if gutter == gap else side + 1
    border = 0 if appearance.coloured else 2
    holds_digits = min(digits + border, 2 * side + 2)
    width = min(room, max(5, looks_square, holds_digits))
    if width == 8:  # where large digits can be neither centred nor four long
        width = 7
    if width < max(MIN_TILE_WIDTH, side - 1) or not _centres_digits(height, appearance):
        return None
    return Tiles(width, height, gap, gutter)


def _centres_digits(height: int, appearance: Appearance) -> bool:
    """A single row of ordinary digits needs a tile that has a middle row."""
    if appearance.coloured:
        return not appearance.ascii or height % 2 == 0
    return height % 2 == 1 or (height > 4 and not appearance.ascii) or height == 2
