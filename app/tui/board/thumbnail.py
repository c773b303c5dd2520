"""A board to look at, as large as its region allows."""

from textual.geometry import Size
from textual.reactive import var

from ...engine import Grid, top_tile
from ..common.drawing import Drawing
from ..common.picture import Char, Picture, chars
from ..theme.appearance import Appearance, appearance_of
from .painter import Painter
from .tile_size import fit_tiles


class Thumbnail(Drawing):
    """Draws a grid at rest, in the middle of its region."""

    grid: var[Grid | None] = var(None, init=False)

    def watch_grid(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> Picture:
        appearance = appearance_of(self)
        picture = _picture(self.grid, Size(width, height), appearance) if self.grid else []
        if not picture:
            return []
        margin = chars(" " * ((width - len(picture[0])) // 2), "", appearance.palette.page)
        above = [margin] * ((height - len(picture)) // 2)
        return above + [[*margin, *row] for row in picture]


def _picture(grid: Grid, area: Size, appearance: Appearance) -> Picture:
    rows = len(grid)
    columns = len(grid[0])
    digits = len(str(max(2048, top_tile(grid))))
    tiles = fit_tiles(area, rows, columns, digits, appearance)
    has_frame = tiles is not None and tiles.gutter > 0
    if not has_frame and appearance.coloured and not appearance.ascii:
        return _miniature(grid, area, appearance)
    if not tiles:
        return []
    return Painter(rows, columns, tiles, appearance).still(grid, {})


def _miniature(grid: Grid, area: Size, appearance: Appearance) -> Picture:
    """With no room for framed tiles, each is a square of half blocks, and the empty cells are chequered."""
    palette = appearance.palette
    side = min(area.width // len(grid[0]), 2 * area.height // len(grid))

    def colour(x: int, y: int) -> str:
        row = y // side
        column = x // side
        if row == len(grid):
            return palette.page
        if tile := grid[row][column]:
            return appearance.colours(tile)[1]
        return palette.frame if (row + column) % 2 else palette.empty

    return [
        [Char("▀", colour(x, y), colour(x, y + 1)) for x in range(side * len(grid[0]))]
        for y in range(0, side * len(grid), 2)
    ]
