"""A board to look at, as large as its region allows."""

from textual.geometry import Size
from textual.reactive import var

from ...engine import Grid, top_tile
from ..render.appearance import Appearance
from ..render.board import Painter
from ..render.canvas import Char, Picture, chars, paste
from ..render.geometry import fit_tiles
from .canvas import Canvas


class BoardPicture(Canvas):
    """Draws a grid at rest, in the middle of its region."""

    grid: var[Grid | None] = var(None, init=False)
    appearance = var(Appearance(), init=False)

    def _draw(self) -> None:
        width, height = self.size
        canvas = [chars(" " * width, "", self.appearance.palette.page) for _ in range(height)]
        if self.grid and (picture := _picture(self.grid, self.size, self.appearance)):
            paste(canvas, picture, (width - len(picture[0])) // 2, (height - len(picture)) // 2)
        self.show(canvas)

    watch_grid = watch_appearance = on_resize = _draw


def _picture(grid: Grid, area: Size, appearance: Appearance) -> Picture:
    rows, columns = len(grid), len(grid[0])
    if tiles := fit_tiles(area, rows, columns, max(4, len(str(top_tile(grid)))), appearance):
        return Painter(rows, columns, tiles, appearance).still(grid, {})
    return _miniature(grid, area, appearance) if appearance.coloured and not appearance.ascii else []


def _miniature(grid: Grid, area: Size, appearance: Appearance) -> Picture:
    """With no room for numbers, each tile is a square of half blocks, and the empty cells are chequered."""
    palette, side = appearance.palette, min(area.width // len(grid[0]), 2 * area.height // len(grid))

    def colour(x: int, y: int) -> str:
        row, column = y // side, x // side
        if row == len(grid):
            return palette.page
        tile = grid[row][column]
        return appearance.colours(tile)[1] if tile else (palette.empty, palette.frame)[(row + column) % 2]

    return [
        [Char("▀", colour(x, y), colour(x, y + 1)) for x in range(side * len(grid[0]))]
        for y in range(0, side * len(grid), 2)
    ]
