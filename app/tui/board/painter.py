"""Pictures of the whole board: at rest, and in each frame of a move or a win."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from itertools import chain, product
from typing import NamedTuple

from textual.geometry import Size

from ...engine import State
from ...engine.grid import Cell, Direction, Grid, journeys, place, slide
from ..common.picture import Char, Line, Picture, chars, paste, to_line
from ..theme.appearance import Appearance, Shade
from .tile_size import Shape, Tiles, fit_tiles
from .tiles import draw_tile

ARROWS = {Direction.UP: "↑", Direction.LEFT: "←", Direction.DOWN: "↓", Direction.RIGHT: "→"}
# How far the tiles have come in each frame of a slide, quick at first and then slowing.
_SLIDE = (0.35, 0.7, 0.9)
_COARSE_SLIDE = (0.5, 0.85)
_SLOW_SLIDE = (0.27, 0.49, 0.67, 0.82, 0.92, 0.98)
_SLIDE_SECONDS = 0.054
_FLASH_SECONDS = 0.05
_WAVE_SECONDS = 0.7

_Rows = list[list[Char]]


class Frame(NamedTuple):
    """One picture of an animation. It is drawn only if it is shown, so a late one costs nothing."""

    painter: "Painter"
    draw: Callable[[], Picture]
    seconds: float


class Highlights(NamedTuple):
    """What is pointed out on a board."""

    arrow: Direction | None = None
    """A move, shown at that side of the board."""
    cells: frozenset[Cell] = frozenset()
    """Cells to outline."""


class Painter:
    """Draws boards of one shape, with tiles of one size, in one appearance."""

    def __init__(self, shape: Shape, tiles: Tiles, appearance: Appearance) -> None:
        self.tiles = tiles
        self.size = tiles.board_size(shape)
        self._shape = shape
        self._appearance = appearance
        self._frame_colour = appearance.palette.frame if appearance.coloured else appearance.palette.page
        self._corners = {
            cell: tiles.corner(cell) for cell in product(range(shape.rows), range(shape.columns))
        }
        self._tile = cache(lambda tile, shade: draw_tile(tile, tiles, appearance, shade))
        self._tile_lines = cache(self._draw_tile_lines)
        self._empty_board = self._draw_empty_board()
        self._foot = list(map(to_line, self._empty_board[shape.rows * tiles.height :]))

    def cell_at(self, x: int, y: int) -> Cell | None:
        cell = (y // self.tiles.height, (x - self.tiles.frame) // (self.tiles.width + self.tiles.gap))
        return cell if cell in self._corners else None

    # At rest

    def at_rest(self, grid: Grid, highlights: Highlights, newest: Cell | None = None) -> list[Line]:
        """The board between moves. The `newest` tile gets a dot, unless anything is highlighted."""
        if any(highlights):
            return list(map(to_line, self.highlighted(grid, highlights)))
        shades = {newest: Shade.NEWEST} if newest else {}
        # Every move ends in this picture, and painting it character by character takes twice as long.
        lines: list[Line] = []
        for row, values in enumerate(grid):
            tiles = [
                self._tile_lines(tile, shades.get((row, column), Shade.PLAIN), column)
                for column, tile in enumerate(values)
            ]
            lines += [tuple(chain(*parts)) for parts in zip(*tiles, strict=True)]
        return lines + self._foot

    def highlighted(self, grid: Grid, highlights: Highlights) -> Picture:
        rows = self._paint(grid, dict.fromkeys(highlights.cells, Shade.LIT))
        self._outline(rows, highlights.cells & self._corners.keys())
        if highlights.arrow and self.tiles.gutter:
            self._point(rows, highlights.arrow)
        return rows

    # Animations

    def move(self, before: State, after: State, *, coarse: bool) -> Iterator[Frame]:
        """The tiles slide, and then those that merged flash. No frames if no move leads there."""
        direction = direction_between(before, after)
        if not direction:
            return
        trips = journeys(before.grid, direction)
        moving = [trip for trip in trips if trip.start != trip.end]
        resting = self._paint(before.grid, {}, without=[trip.start for trip in moving])

        def sliding(share: float) -> Picture:
            rows = list(map(list.copy, resting))
            for trip in moving:
                from_x, from_y = self._corners[trip.start]
                to_x, to_y = self._corners[trip.end]
                x = round(from_x + (to_x - from_x) * share)
                y = round(from_y + (to_y - from_y) * share)
                paste(rows, self._tile(trip.tile, Shade.PLAIN), x, y)
            return rows

        speed = self._appearance.slide_speed
        shares = _COARSE_SLIDE if coarse else _SLIDE if speed >= 1 else _SLOW_SLIDE
        for share in shares:
            yield Frame(self, partial(sliding, share), _SLIDE_SECONDS / speed / len(shares))

        arrivals = Counter(trip.end for trip in trips)
        shades = {cell: Shade.FLASHING for cell, count in arrivals.items() if count > 1}
        if after.newest:
            shades[after.newest] = Shade.FAINT
        yield Frame(self, partial(self._paint, after.grid, shades), _FLASH_SECONDS / speed)
        if after.won and not before.won:
            yield from self._celebration(after.grid)

    def _celebration(self, grid: Grid) -> Iterator[Frame]:
        """A wave of light that spreads from the biggest tile."""
        top = max(self._corners, key=lambda cell: grid[cell[0]][cell[1]])
        distances = {cell: abs(cell[0] - top[0]) + abs(cell[1] - top[1]) for cell in self._corners}

        def wave(distance: int) -> Picture:
            crest = [cell for cell in distances if distances[cell] == distance]
            rows = self._paint(grid, dict.fromkeys(crest, Shade.FLASHING))
            self._outline(rows, [top, *crest])
            return rows

        steps = max(distances.values()) + 1
        for distance in range(steps):
            yield Frame(self, partial(wave, distance), _WAVE_SECONDS / steps)

    # Tiles

    def _paint(self, grid: Grid, shades: Mapping[Cell, Shade], without: Iterable[Cell] = ()) -> _Rows:
        rows = list(map(list.copy, self._empty_board))
        for row, column in self._corners.keys() - without:
            tile = grid[row][column]
            shade = shades.get((row, column), Shade.PLAIN)
            if tile or shade is Shade.LIT:
                paste(rows, self._tile(tile, shade), *self._corners[row, column])
        return rows

    def _draw_tile_lines(self, tile: int, shade: Shade, column: int) -> list[Line]:
        """A tile in a column, with the gap after it and any edge of the frame beside it."""
        space = chars(" ", "", self._frame_colour)
        before = space * (self.tiles.frame if column == 0 else 0)
        after = space * (self.tiles.frame if column == self._shape.columns - 1 else self.tiles.gap)
        return [to_line([*before, *row, *after]) for row in self._tile(tile, shade)]

    def _draw_empty_board(self) -> _Rows:
        width, height = self.size
        rows = [chars(" ", "", self._frame_colour) * width for _row in range(height)]
        if self.tiles.gutter == 1 and self._appearance.coloured:
            rows[-1] = chars("▀", self._frame_colour, self._appearance.palette.page) * width
        for x, y in self._corners.values():
            paste(rows, self._tile(0, Shade.PLAIN), x, y)
        return rows

    # Outlines and arrows

    def _outline(self, rows: _Rows, cells: Iterable[Cell]) -> None:
        """Colour the gutters around each cell. Where there are none, its shade has to serve."""
        if self.tiles.gutter and self._appearance.coloured:
            # Upwards, as a cell's lower edge is the next one's upper edge.
            for cell in sorted(cells, reverse=True):
                self._outline_cell(rows, cell)

    def _outline_cell(self, rows: _Rows, cell: Cell) -> None:
        tiles = self.tiles
        colour = self._appearance.palette.good
        left, top = self._corners[cell]
        right = left + tiles.width
        bottom = top + tiles.height
        for y, x in product(range(top, bottom + 1), range(left - tiles.gap, right + tiles.gap)):
            char = rows[y][x]
            if y == bottom and tiles.gutter == 1:  # only the upper half of this row is gutter
                lower_half = char.foreground if char.glyph == "▄" else char.background
                rows[y][x] = Char("▀", colour, lower_half)
            elif y in (top, bottom) or not left <= x < right:
                rows[y][x] = char._replace(background=colour)

    def _point(self, rows: _Rows, direction: Direction) -> None:
        """Colour the side of the frame to move towards, with an arrow beside each line of tiles."""
        tiles = self.tiles
        arrow = ARROWS[direction]
        if direction in (Direction.LEFT, Direction.RIGHT):
            middle = (tiles.height + 1) // 2
            beside_tiles = range(1, len(rows) - 1)
            bar = [(arrow if y % tiles.height == middle else "").ljust(tiles.gap) for y in beside_tiles]
            corner = (0 if direction is Direction.LEFT else len(rows[0]) - tiles.gap, 1)
        else:
            bar = [(" " * tiles.gap).join([arrow.center(tiles.width)] * self._shape.columns)]
            corner = (tiles.gap, 0 if direction is Direction.UP else len(rows) - 1)
        palette = self._appearance.palette
        paste(rows, [chars(line, palette.good, palette.page, "reverse") for line in bar], *corner)


@lru_cache(maxsize=4)
def painter_for(area: Size, shape: Shape, appearance: Appearance) -> Painter | None:
    """The painter of the largest board that fits an area, if any does."""
    tiles = fit_tiles(area, shape, appearance)
    return Painter(shape, tiles, appearance) if tiles else None


def direction_between(before: State, after: State) -> Direction | None:
    """The move that leads from one state to the other, if one does."""
    if after.moves != before.moves + 1 or not after.newest:
        return None
    slid = place(after.grid, after.newest, 0)
    return next((direction for direction in Direction if slide(before.grid, direction)[0] == slid), None)
