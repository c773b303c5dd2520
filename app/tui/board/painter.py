"""The whole board: at rest, and in each frame of a move or a win."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import chain, product

from textual.geometry import Offset, Size

from ...engine import Cell, Direction, Grid, State, empty_cells, journeys
from ..common.picture import Char, Line, Picture, chars, paste, to_line
from ..theme.appearance import Appearance, Shade
from .tile_size import Tiles
from .tiles import draw_tile

Frames = Iterator[tuple[Callable[[], Picture], float]]
"""What draws each frame, and its seconds on screen. A frame that comes too late need never be drawn."""

ARROWS = {Direction.UP: "↑", Direction.LEFT: "←", Direction.DOWN: "↓", Direction.RIGHT: "→"}
# How far the tiles have come in each frame of a slide, quick at first and then slowing.
_SLIDE = (0.35, 0.7, 0.9)
_COARSE_SLIDE = (0.5, 0.85)
_SLIDE_SECONDS = 0.054
_FLASH_SECONDS = 0.05
_WAVE_SECONDS = 0.7

_Canvas = list[list[Char]]


@dataclass(frozen=True)
class Painter:
    """Draws boards of one size, with tiles of one size, in one appearance."""

    rows: int
    columns: int
    tiles: Tiles
    appearance: Appearance

    @cached_property
    def cells(self) -> list[Cell]:
        return list(product(range(self.rows), range(self.columns)))

    @cached_property
    def size(self) -> Size:
        return self.tiles.board_size(self.rows, self.columns)

    def fits(self, grid: Grid) -> bool:
        return len(grid) == self.rows and len(grid[0]) == self.columns

    def still(
        self,
        grid: Grid,
        shades: Mapping[Cell, Shade],
        arrow: Direction | None = None,
        lit: frozenset[Cell] = frozenset(),
        cursor: Cell | None = None,
    ) -> Picture:
        """The board at rest. The cursor's cell and the lit ones are outlined."""
        outlined = lit | {cursor} if cursor else lit
        shades = {**shades, **dict.fromkeys(outlined, Shade.LIT)}
        canvas = self._paint(grid, shades)
        if outlined:
            self._outline(canvas, outlined, self.appearance.palette.accent)
        if arrow and self.tiles.gutter:
            self._point_at_side(canvas, arrow)
        elif arrow:
            self._point_in_cells(canvas, grid, shades, arrow)
        return canvas

    def plain_lines(self, grid: Grid, shades: Mapping[Cell, Shade]) -> list[Line]:
        """The lines of `still` with nothing pointed out, put together from those of each tile.

        Every move ends in this picture, and painting it character by character takes nearly twice as long.
        """
        lines: list[Line] = []
        for row, values in enumerate(grid):
            tiles = [
                self._tile_lines(tile, shades.get((row, column), Shade.PLAIN), column)
                for column, tile in enumerate(values)
            ]
            lines += [tuple(chain(*parts)) for parts in zip(*tiles, strict=True)]
        return lines + self._foot_lines

    def move(
        self, before: Grid, direction: Direction, after: State, *, coarse: bool = False, speed: float = 1
    ) -> Frames:
        """The tiles slide, and then those that merged flash. At a `speed` of 0.5 it takes twice as long."""
        trips = journeys(before, direction)
        moving = [trip for trip in trips if trip.start != trip.end]

        @cache
        def resting_tiles() -> _Canvas:
            canvas = self._copy_of_empty_board()
            for trip in trips:
                if trip.start == trip.end:
                    paste(canvas, self._tile(trip.tile, Shade.PLAIN), *self._corners[trip.start])
            return canvas

        def sliding(share: float) -> Picture:
            canvas = list(map(list.copy, resting_tiles()))
            for trip in moving:
                from_x, from_y = self._corners[trip.start]
                to_x, to_y = self._corners[trip.end]
                x = round(from_x + (to_x - from_x) * share)
                y = round(from_y + (to_y - from_y) * share)
                paste(canvas, self._tile(trip.tile, Shade.PLAIN), x, y)
            return canvas

        shares = _slide_shares(speed, coarse=coarse)
        for share in shares:
            yield partial(sliding, share), _SLIDE_SECONDS / speed / len(shares)

        arrivals = Counter(trip.end for trip in trips)
        shades = {cell: Shade.FLASHING for cell, count in arrivals.items() if count > 1}
        if after.newest:
            shades[after.newest] = Shade.FAINT
        yield partial(self._paint, after.grid, shades), _FLASH_SECONDS / speed

    def celebration(self, grid: Grid) -> Frames:
        """A wave of light that spreads from the largest tile."""
        top = max(self.cells, key=lambda cell: grid[cell[0]][cell[1]])
        distances = {cell: abs(cell[0] - top[0]) + abs(cell[1] - top[1]) for cell in self.cells}

        def wave(distance: int) -> Picture:
            crest = [cell for cell in distances if distances[cell] == distance]
            canvas = self._paint(grid, dict.fromkeys(crest, Shade.FLASHING))
            self._outline(canvas, [top, *crest], self.appearance.palette.good)
            return canvas

        steps = max(distances.values()) + 1
        for distance in range(steps):
            yield partial(wave, distance), _WAVE_SECONDS / steps

    # Tiles

    def _paint(self, grid: Grid, shades: Mapping[Cell, Shade]) -> _Canvas:
        canvas = self._copy_of_empty_board()
        for (row, column), (x, y) in self._corners.items():
            tile = grid[row][column]
            shade = shades.get((row, column), Shade.PLAIN)
            if tile or shade is Shade.LIT:
                paste(canvas, self._tile(tile, shade), x, y)
        return canvas

    @cached_property
    def _corners(self) -> dict[Cell, Offset]:
        return {cell: self.tiles.corner(cell) for cell in self.cells}

    @cached_property
    def _tile(self) -> Callable[..., Picture]:
        """Draws a tile in a shade, and keeps the picture."""
        return cache(lambda tile, shade: draw_tile(tile, self.tiles, self.appearance, shade))

    @cached_property
    def _tile_lines(self) -> Callable[[int, Shade, int], list[Line]]:
        return cache(self._draw_tile_lines)

    def _draw_tile_lines(self, tile: int, shade: Shade, column: int) -> list[Line]:
        """A tile in a column, with the gap after it and any edge of the frame beside it."""
        space = chars(" ", "", self._frame_colour)
        before = space * (self.tiles.frame if column == 0 else 0)
        after = space * (self.tiles.frame if column == self.columns - 1 else self.tiles.gap)
        return [to_line([*before, *row, *after]) for row in self._tile(tile, shade)]

    @cached_property
    def _foot_lines(self) -> list[Line]:
        return list(map(to_line, self._empty_board[self.rows * self.tiles.height :]))

    @cached_property
    def _frame_colour(self) -> str:
        palette = self.appearance.palette
        return palette.frame if self.appearance.coloured else palette.page

    def _copy_of_empty_board(self) -> _Canvas:
        return list(map(list.copy, self._empty_board))

    @cached_property
    def _empty_board(self) -> _Canvas:
        palette = self.appearance.palette
        width, height = self.size
        frame = self._frame_colour
        canvas = [chars(" ", "", frame) * width for _row in range(height)]
        if self.tiles.gutter == 1 and self.appearance.coloured:
            canvas[-1] = chars("▀", frame, palette.page) * width
        for x, y in self._corners.values():
            paste(canvas, self._tile(0, Shade.PLAIN), x, y)
        return canvas

    # Outlines and arrows

    def _outline(self, canvas: _Canvas, cells: Iterable[Cell], colour: str) -> None:
        """Colour the gutters around each cell. Where there are none, its shade has to serve."""
        if self.tiles.gutter and self.appearance.coloured:
            # Upwards, as a cell's lower edge is the next one's upper edge.
            for cell in sorted(cells, reverse=True):
                self._outline_cell(canvas, cell, colour)

    def _outline_cell(self, canvas: _Canvas, cell: Cell, colour: str) -> None:
        tiles = self.tiles
        left, top = self._corners[cell]
        right = left + tiles.width
        bottom = top + tiles.height
        for y, x in product(range(top, bottom + 1), range(left - tiles.gap, right + tiles.gap)):
            char = canvas[y][x]
            if y == bottom and tiles.gutter == 1:  # only the upper half of this row is gutter
                lower_half = char.foreground if char.glyph == "▄" else char.background
                canvas[y][x] = Char("▀", colour, lower_half)
            elif y in (top, bottom) or not left <= x < right:
                canvas[y][x] = char._replace(background=colour)

    def _point_in_cells(
        self, canvas: _Canvas, grid: Grid, shades: Mapping[Cell, Shade], direction: Direction
    ) -> None:
        """An arrow in each empty cell or, on a full board, along the side to move towards."""
        for row, column in empty_cells(grid) or self._side(direction):
            shade = shades.get((row, column), Shade.PLAIN)
            picture = draw_tile(grid[row][column], self.tiles, self.appearance, shade, ARROWS[direction])
            paste(canvas, picture, *self._corners[row, column])

    def _side(self, direction: Direction) -> list[Cell]:
        if direction in (Direction.LEFT, Direction.RIGHT):
            column = 0 if direction is Direction.LEFT else self.columns - 1
            return [(row, column) for row in range(self.rows)]
        row = 0 if direction is Direction.UP else self.rows - 1
        return [(row, column) for column in range(self.columns)]

    def _point_at_side(self, canvas: _Canvas, direction: Direction) -> None:
        """Colour the side of the frame to move towards, with an arrow beside each line of tiles."""
        tiles = self.tiles
        arrow = ARROWS[direction]
        width = len(canvas[0])
        if direction in (Direction.LEFT, Direction.RIGHT):
            middle = (tiles.height + 1) // 2
            rows = range(1, len(canvas) - 1)
            bar = [(arrow if y % tiles.height == middle else "").ljust(tiles.gap) for y in rows]
            corner = (0 if direction is Direction.LEFT else width - tiles.gap, 1)
        else:
            bar = [(" " * tiles.gap).join([arrow.center(tiles.width)] * self.columns)]
            corner = (tiles.gap, 0 if direction is Direction.UP else len(canvas) - 1)
        palette = self.appearance.palette
        paste(canvas, [chars(line, palette.accent, palette.page, "reverse") for line in bar], *corner)


def _slide_shares(speed: float, *, coarse: bool) -> Sequence[float]:
    """How far the tiles have come in each frame. A slow slide needs more frames to look smooth."""
    if coarse:
        return _COARSE_SLIDE
    if speed >= 1:
        return _SLIDE
    steps = round(len(_SLIDE) / speed)
    return [1 - (1 - step / (steps + 1)) ** 2 for step in range(1, steps + 1)]
