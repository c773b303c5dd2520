"""The whole board: at rest, and in each frame of a move or a win."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import product

from ...engine import Cell, Direction, Grid, State, journeys
from ..common.picture import Char, Picture, chars, paste
from ..theme.appearance import Appearance, Shade
from .tile_size import Tiles
from .tiles import draw_tile

Frames = Iterator[tuple[Callable[[], Picture], float]]
"""What draws each frame, and its seconds on screen. A frame that comes too late need never be drawn."""

ARROWS = dict(zip(Direction, "↑←↓→", strict=True))
# How far the tiles have come in each frame of a slide, quick at first and then slowing.
_SLIDE, _COARSE_SLIDE = (0.35, 0.7, 0.9), (0.5, 0.85)
_SLIDE_SECONDS, _FLASH_SECONDS = 0.054, 0.05
_WAVE_SECONDS = 0.7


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
        self._outline(canvas, outlined, self.appearance.palette.accent)
        if arrow and self.tiles.gutter:
            self._point_at_side(canvas, arrow)
        elif arrow:
            self._point_in_cells(canvas, grid, shades, arrow)
        return canvas

    def move(
        self, before: Grid, direction: Direction, after: State, *, coarse: bool = False, speed: float = 1
    ) -> Frames:
        """The tiles slide, and then those that merged flash. At a `speed` of 0.5 it takes twice as long."""
        trips, corner = journeys(before, direction), self.tiles.corner
        shares: Sequence[float] = _COARSE_SLIDE if coarse else _SLIDE
        if speed < 1 and not coarse:  # a longer slide needs more frames to look smooth
            steps = round(len(_SLIDE) / speed)
            shares = tuple(1 - (1 - step / (steps + 1)) ** 2 for step in range(1, steps + 1))

        moving = [(it.tile, corner(it.start), corner(it.end)) for it in trips if it.start != it.end]
        left = {it.start for it in trips if it.start != it.end}
        stays = tuple(
            tuple(0 if (y, x) in left else it for x, it in enumerate(row)) for y, row in enumerate(before)
        )
        resting = cache(lambda: self._paint(stays, {}))

        def sliding(share: float) -> Picture:
            canvas = [row.copy() for row in resting()]
            for tile, (x, y), (to_x, to_y) in moving:
                paste(canvas, self._tile(tile), round(x + (to_x - x) * share), round(y + (to_y - y) * share))
            return canvas

        for share in shares:
            yield partial(sliding, share), _SLIDE_SECONDS / speed / len(shares)
        arrivals = Counter(trip.end for trip in trips)
        shades = {cell: Shade.FLASHING for cell, tiles in arrivals.items() if tiles > 1}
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

    @cached_property
    def _tile(self) -> Callable[..., Picture]:
        return lru_cache(maxsize=128)(lambda tile, *how: draw_tile(tile, self.tiles, self.appearance, *how))

    @cached_property
    def _empty_board(self) -> list[list[Char]]:
        tiles, coloured, palette = self.tiles, self.appearance.coloured, self.appearance.palette
        width, height = tiles.board_size(self.rows, self.columns)
        frame = palette.frame if coloured else palette.page
        canvas = [chars(" " * width, "", frame) for _ in range(height)]
        if tiles.gutter == 1 and coloured:
            canvas[-1] = chars("▀" * width, frame, palette.page)
        for cell in self.cells:
            paste(canvas, self._tile(0), *tiles.corner(cell))
        return canvas

    def _paint(self, grid: Grid, shades: Mapping[Cell, Shade]) -> list[list[Char]]:
        canvas = [row.copy() for row in self._empty_board]
        for cell in self.cells:
            tile, shade = grid[cell[0]][cell[1]], shades.get(cell, Shade.PLAIN)
            if tile or shade is Shade.LIT:
                paste(canvas, self._tile(tile, shade), *self.tiles.corner(cell))
        return canvas

    def _outline(self, canvas: list[list[Char]], cells: Iterable[Cell], colour: str) -> None:
        """Colour the gutters around each cell. Where there are none, its shade has to serve."""
        tiles = self.tiles
        if not (tiles.gutter and self.appearance.coloured):
            return
        for cell in sorted(
            cells, reverse=True
        ):  # upwards, as a cell's lower edge is the next one's upper edge
            left, top = tiles.corner(cell)
            right, bottom = left + tiles.width, top + tiles.height
            for y, x in product(range(top, bottom + 1), range(left - tiles.gap, right + tiles.gap)):
                char = canvas[y][x]
                if y == bottom and tiles.gutter == 1:  # only the upper half of this row is gutter
                    canvas[y][x] = Char(
                        "▀", colour, char.foreground if char.glyph == "▄" else char.background
                    )
                elif y in (top, bottom) or not left <= x < right:
                    canvas[y][x] = char._replace(background=colour)

    def _point_in_cells(
        self, canvas: list[list[Char]], grid: Grid, shades: Mapping[Cell, Shade], direction: Direction
    ) -> None:
        """An arrow in each line, in its empty cell nearest the side to move towards. It needs no frame."""
        across = direction in (Direction.LEFT, Direction.RIGHT)
        backwards = direction in (Direction.LEFT, Direction.UP)
        nearest_first = self.cells if backwards else self.cells[::-1]
        for line in range(self.rows if across else self.columns):
            cells = [cell for cell in nearest_first if cell[0 if across else 1] == line]
            row, column = min(cells, key=lambda cell: bool(grid[cell[0]][cell[1]]))
            shade = shades.get((row, column), Shade.PLAIN)
            picture = self._tile(grid[row][column], shade, ARROWS[direction])
            paste(canvas, picture, *self.tiles.corner((row, column)))

    def _point_at_side(self, canvas: list[list[Char]], direction: Direction) -> None:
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
