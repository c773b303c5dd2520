"""A board to look at, and not to play on."""

from textual.geometry import Size
from textual.reactive import reactive

from ...engine import Grid
from ..common.canvas import Canvas
from ..common.picture import Char, Picture, centred, chars
from ..theme.appearance import Appearance, appearance_of
from .digits import tile_text
from .painter import Highlights, painter_for
from .tile_size import MIN_TILE_WIDTH, Shape


class SmallBoard(Canvas):
    """Draws a grid in the middle of its region, as well as there is room for.

    With `height: auto` it has a row for each row of tiles, and with `width: auto` five columns for each tile.
    """

    grid: reactive[Grid | None] = reactive(None, layout=True)

    def __init__(self, grid: Grid | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(SmallBoard.grid, grid)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return min(container.width, 5 * len(self.grid[0])) if self.grid else 0

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.grid or ())

    def draw(self, width: int, height: int) -> Picture:
        if not self.grid:
            return []
        appearance = appearance_of(self)
        shape = Shape.of(self.grid)
        painter = painter_for(Size(width, height), shape, appearance)
        tile_width = min(width // shape.columns, shape.digits + 1)
        if painter and painter.tiles.gutter:
            picture = painter.highlighted(self.grid, Highlights())
        elif tile_width >= MIN_TILE_WIDTH - 1 and height >= shape.rows:
            picture = _flat(self.grid, tile_width, appearance)
        else:
            picture = _miniature(self.grid, Size(width, height), appearance)
        return centred(picture, width, height, appearance.palette.page)


def _flat(grid: Grid, width: int, appearance: Appearance) -> Picture:
    """Tiles of one row, which touch. A space after each number keeps it from running into the next."""

    def tile_at(row: int, column: int) -> list[Char]:
        palette = appearance.palette
        tile = grid[row][column]
        number = tile_text(tile, width - 1) if tile else "·" if appearance.ansi else ""
        text = number.center(width - 1) + " "
        if not appearance.coloured or not tile:
            return chars(text, palette.text, _colour(grid, row, column, appearance))
        return chars(text, *appearance.colours(tile), "bold" if appearance.bold_digits else "")

    columns = range(len(grid[0]))
    return [[char for column in columns for char in tile_at(row, column)] for row in range(len(grid))]


def _miniature(grid: Grid, area: Size, appearance: Appearance) -> Picture:
    """With no room for numbers, each tile is a square of half blocks."""
    side = min(area.width // len(grid[0]), 2 * area.height // len(grid))
    if appearance.ascii or not appearance.coloured:
        return []

    def colour(x: int, y: int) -> str:
        return _colour(grid, y // side, x // side, appearance)

    return [
        [Char("▀", colour(x, y), colour(x, y + 1)) for x in range(side * len(grid[0]))]
        for y in range(0, side * len(grid), 2)
    ]


def _colour(grid: Grid, row: int, column: int, appearance: Appearance) -> str:
    """A cell's background. The empty cells are chequered."""
    palette = appearance.palette
    if row == len(grid) or not appearance.coloured:
        return palette.page
    if tile := grid[row][column]:
        return appearance.colours(tile)[1]
    return palette.frame if (row + column) % 2 else palette.empty
