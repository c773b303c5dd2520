"""The whole board: at rest, and in each frame of a move."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from textual.geometry import Offset

from ...engine import Cell, Direction, Grid, State, journeys
from .appearance import Appearance, Shade
from .canvas import Char, Picture, chars, paste
from .geometry import Tiles
from .tiles import draw_tile

Frames = Iterator[tuple[Picture, float]]
ARROWS = dict(zip(Direction, "↑←↓→", strict=True))
# How far the tiles have come in each frame of a slide, quick at first and then slowing.
_SLIDE, _COARSE_SLIDE = (0.35, 0.7, 0.9), (0.5, 0.85)
_SLIDE_SECONDS, _FLASH_SECONDS = 0.054, 0.05


@dataclass(frozen=True)
class Painter:
    rows: int
    columns: int
    tiles: Tiles
    appearance: Appearance

    def still(self, grid: Grid, shades: Mapping[Cell, Shade], hint: Direction | None = None) -> Picture:
        canvas = self._paint(
            (tile, self.tiles.corner((row, column)), shades.get((row, column), Shade.PLAIN))
            for row, line in enumerate(grid)
            for column, tile in enumerate(line)
            if tile
        )
        if hint:
            self._point(canvas, grid, hint)
        return canvas

    def move(self, before: Grid, direction: Direction, after: State, *, coarse: bool = False) -> Frames:
        """The frames between two states, drawn as they are asked for, each with its time on screen."""
        trips, corner = journeys(before, direction), self.tiles.corner
        shares = _COARSE_SLIDE if coarse else _SLIDE
        seconds = _SLIDE_SECONDS / len(shares)
        for share in shares:
            places = ((trip.tile, _between(corner(trip.start), corner(trip.end), share)) for trip in trips)
            yield self._paint((tile, place, Shade.PLAIN) for tile, place in places), seconds
        arrivals = Counter(trip.end for trip in trips)
        shades = {cell: Shade.FLASHING for cell, tiles in arrivals.items() if tiles > 1}
        if after.newest:
            shades[after.newest] = Shade.FAINT
        yield self.still(after.grid, shades), _FLASH_SECONDS

    def _paint(self, pieces: Iterable[tuple[int, Offset, Shade]]) -> list[list[Char]]:
        canvas = [list(row) for row in _empty_board(self)]
        for tile, place, shade in pieces:
            paste(canvas, draw_tile(tile, self.tiles, self.appearance, shade), *place)
        return canvas

    def _point(self, canvas: list[list[Char]], grid: Grid, hint: Direction) -> None:
        """Arrows along the side to move towards or, with no frame, in each line's nearest empty cell."""
        tiles, palette = self.tiles, self.appearance.palette
        middle = Offset((tiles.width - 1) // 2, (tiles.height + bool(tiles.gutter)) // 2)
        right, bottom = len(canvas[0]) - 1, len(canvas) - 1
        cells = [(row, column) for row in range(self.rows) for column in range(self.columns)]
        if not tiles.gutter:
            across = hint in (Direction.LEFT, Direction.RIGHT)
            order = -1 if hint in (Direction.LEFT, Direction.UP) else 1  # the last of a line is the one kept
            empty = [(row, column) for row, column in cells[::order] if not grid[row][column]]
            cells = list({cell[0 if across else 1]: cell for cell in empty}.values())
        for row, column in cells:
            x, y = tiles.corner((row, column)) + middle
            label = ARROWS[hint]
            if tiles.gutter and hint in (Direction.UP, Direction.DOWN):
                label, x, y = f" {label} ", x - 1, 0 if hint is Direction.UP else bottom
            elif tiles.gutter:
                x = 0 if hint is Direction.LEFT else right
            paste(canvas, [chars(label, palette.accent, palette.page, "reverse")], x, y)


@lru_cache(maxsize=4)
def _empty_board(painter: Painter) -> Picture:
    tiles, appearance, palette = painter.tiles, painter.appearance, painter.appearance.palette
    width, height = tiles.board_size(painter.rows, painter.columns)
    frame = palette.frame if appearance.coloured else palette.page
    canvas = [chars(" " * width, "", frame) for _ in range(height)]
    if tiles.gutter == 1 and appearance.coloured:
        canvas[-1] = chars("▀" * width, frame, palette.page)
    for row in range(painter.rows):
        for column in range(painter.columns):
            paste(canvas, draw_tile(0, tiles, appearance), *tiles.corner((row, column)))
    return canvas


def _between(start: Offset, end: Offset, share: float) -> Offset:
    return Offset(round(start.x + (end.x - start.x) * share), round(start.y + (end.y - start.y) * share))
