"""What one slide would do to a position, in the terms that reasons use."""

from collections import defaultdict
from functools import cached_property

from ...engine import Cell, Direction, Grid, empty_cells, journeys, place, slide, top_tile
from ..home import Home, home_of, neighbours, tile_at
from ..thresholds import LARGE_SHARE, LEAST_LARGE, TRAP_RATIO

Pair = tuple[Cell, Cell]


class Preview:
    """A slide that has not been played. Tiles are named by their cells before it, as the player sees."""

    def __init__(self, grid: Grid, direction: Direction, home: Home, fours_in_ten: int) -> None:
        self.grid = grid
        self.direction = direction
        self.home = home
        self.slid = slide(grid, direction)[0]
        self._fours_in_ten = fours_in_ten

    @cached_property
    def ends(self) -> dict[Cell, Cell]:
        """Where each tile goes."""
        return {journey.start: journey.end for journey in journeys(self.grid, self.direction)}

    @cached_property
    def starts(self) -> dict[Cell, list[Cell]]:
        """Where each tile of the slid board came from: two cells, if it is a merge."""
        starts = defaultdict(list)
        for start, end in self.ends.items():
            starts[end].append(start)
        return dict(starts)

    @cached_property
    def merges(self) -> list[Pair]:
        """The pairs that merge, largest first."""
        pairs = [(min(cells), max(cells)) for cells in self.starts.values() if len(cells) == 2]
        return sorted(pairs, key=lambda pair: -self.tile(pair[0]))

    @cached_property
    def large(self) -> list[Cell]:
        """The tiles that are worth a sentence, largest first."""
        least = max(LEAST_LARGE, top_tile(self.grid) // LARGE_SHARE)
        return sorted((cell for cell in self.ends if self.tile(cell) >= least), key=self.tile, reverse=True)

    @cached_property
    def pairs(self) -> list[Pair]:
        """The equal tiles that lie side by side on the slid board, by their cells there, largest first."""
        pairs = [
            ((row, column), beside)
            for row, column in self.starts
            for beside in ((row + 1, column), (row, column + 1))
            if beside in self.starts and tile_at(self.slid, beside) == self.slid[row][column]
        ]
        return sorted(pairs, key=lambda pair: -tile_at(self.slid, pair[0]))

    @cached_property
    def lined_up(self) -> Pair | None:
        """The largest two equal large tiles that this slide brings together."""
        for ends in self.pairs:
            first, second, *merged = (start for end in ends for start in self.starts[end])
            if not merged and first in self.large and second not in neighbours(self.grid, first):
                return first, second
        return None

    @cached_property
    def forced_chance(self) -> float:
        """The chance that the new tile leaves only moves that pull the top tile out of its corner."""
        if not self.home.holds(self.slid) or self._surely_moves_home():
            return 0
        empty = empty_cells(self.slid)
        odds = {2: 10 - self._fours_in_ten, 4: self._fours_in_ten}
        forcing = sum(
            tenths
            for cell in empty
            for tile, tenths in odds.items()
            if tenths and must_leave(place(self.slid, cell, tile), self.home)
        )
        return forcing / (10 * len(empty))

    def tile(self, cell: Cell) -> int:
        return tile_at(self.grid, cell)

    def together(self, first: Cell, second: Cell) -> bool:
        """Whether two tiles end side by side, or merged."""
        (row, column), (other_row, other_column) = self.ends[first], self.ends[second]
        return abs(row - other_row) + abs(column - other_column) <= 1

    def _surely_moves_home(self) -> bool:
        """Whether a move towards the corner changes two lines, as one new tile can block only one."""
        for direction in (self.home.wall, self.home.inward):
            before, after = self.slid, slide(self.slid, direction)[0]
            if direction in (Direction.UP, Direction.DOWN):
                before, after = tuple(zip(*before, strict=True)), tuple(zip(*after, strict=True))
            if sum(old != new for old, new in zip(before, after, strict=True)) > 1:
                return True
        return False


def previews(grid: Grid, fours_in_ten: int) -> dict[Direction, Preview]:
    """A preview of each slide that moves something."""
    home = home_of(grid)
    every = (Preview(grid, direction, home, fours_in_ten) for direction in Direction)
    return {preview.direction: preview for preview in every if preview.slid != grid}


def must_leave(grid: Grid, home: Home) -> bool:
    """Whether there are moves, and each takes the corner's tile out of it."""
    held = tile_at(grid, home.corner)
    moved = [slid for direction in Direction if (slid := slide(grid, direction)[0]) != grid]
    return bool(moved) and all(tile_at(slid, home.corner) < held for slid in moved)


def trapped(grid: Grid) -> list[Cell]:
    """The tiles that have only walls and much larger tiles around them."""
    return [
        (row, column)
        for row, line in enumerate(grid)
        for column, tile in enumerate(line)
        if tile and all(tile_at(grid, cell) >= TRAP_RATIO * tile for cell in neighbours(grid, (row, column)))
    ]
