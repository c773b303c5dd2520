"""What one slide would do to a position, in the terms that reasons use."""

from collections import defaultdict
from functools import cached_property
from itertools import pairwise

from ...engine import Cell, Direction, Grid, Rules, empty_cells, journeys, legal_moves, place, slide, top_tile
from ..drafts import Pair, merging_pairs
from ..home import Home, home_of, neighbours, tile_at

LEAST_LARGE = 8  # a tile is large from this,
LARGE_SHARE = 32  # and from the biggest tile divided by this
TRAP_RATIO = 4  # a tile is trapped among tiles this many times its size


class Preview:
    """A slide that has not been played. Tiles are named by their cells before it, as the player sees them."""

    def __init__(self, grid: Grid, direction: Direction, home: Home, rules: Rules) -> None:
        self.grid = grid
        self.direction = direction
        self.home = home
        self.rules = rules
        self.afterstate = slide(grid, direction)[0]

    @cached_property
    def ends(self) -> dict[Cell, Cell]:
        """Where each tile goes."""
        return {journey.start: journey.end for journey in journeys(self.grid, self.direction)}

    @cached_property
    def starts(self) -> dict[Cell, list[Cell]]:
        """Where each tile of the afterstate came from: two cells, if it is a merge."""
        starts = defaultdict(list)
        for start, end in self.ends.items():
            starts[end].append(start)
        return dict(starts)

    @cached_property
    def merges(self) -> list[Pair]:
        """The pairs that merge, largest first."""
        return merging_pairs(self.grid, self.direction)

    @property
    def merged_tile(self) -> int:
        """The largest tile of which two merge, or 0."""
        return self.tile(self.merges[0][0]) if self.merges else 0

    @cached_property
    def ready(self) -> list[Pair]:
        """The pairs that the next move could merge, by their cells in the afterstate, largest first."""
        return merging_pairs(self.afterstate, *Direction)

    @property
    def ready_tile(self) -> int:
        """The largest tile of which the next move could merge two, or 0."""
        return tile_at(self.afterstate, self.ready[0][0]) if self.ready else 0

    @property
    def ready_cells(self) -> list[Cell]:
        """The tiles that become the largest ready pair."""
        return [start for end in self.ready[0] for start in self.starts[end]]

    @property
    def free(self) -> int:
        """How many cells it leaves empty."""
        return sum(row.count(0) for row in self.afterstate)

    @cached_property
    def least_large(self) -> int:
        """The smallest tile that is worth a sentence."""
        return max(LEAST_LARGE, top_tile(self.grid) // LARGE_SHARE)

    @cached_property
    def large(self) -> list[Cell]:
        """The cells of the large tiles, largest first."""
        cells = [cell for cell in self.ends if self.tile(cell) >= self.least_large]
        return sorted(cells, key=self.tile, reverse=True)

    @cached_property
    def at_home(self) -> bool:
        """Whether it leaves the biggest tile in the player's corner."""
        return self.home.holds(self.afterstate)

    @cached_property
    def forced_chance(self) -> float:
        """The chance that the new tile leaves only moves that pull the biggest tile out of its corner."""
        if not self.at_home or self._surely_moves_home():
            return 0
        empty = empty_cells(self.afterstate)
        fours = self.rules.fours_in_ten
        forcing = sum(
            tenths * must_leave(place(self.afterstate, cell, tile), self.home)
            for cell in empty
            for tile, tenths in ((2, 10 - fours), (4, fours))
        )
        return forcing / (10 * len(empty))

    def tile(self, cell: Cell) -> int:
        return tile_at(self.grid, cell)

    def locks(self, line: Home) -> bool:
        """Whether it leaves a line from the corner full, with the biggest tile home and nothing to merge."""
        tiles = line.tiles(self.afterstate)
        return self.at_home and all(tiles) and all(first != second for first, second in pairwise(tiles))

    def is_merged(self, cell: Cell) -> bool:
        return len(self.starts[self.ends[cell]]) == 2

    def side_by_side(self, first: Cell, second: Cell) -> bool:
        return self.ends[first] in neighbours(self.grid, self.ends[second])

    def _surely_moves_home(self) -> bool:
        """Whether a move towards the corner changes two lines, as one new tile can block only one."""
        for direction in (self.home.wall, self.home.inward):
            axis = direction in (Direction.UP, Direction.DOWN)
            moved = [
                journey.start
                for journey in journeys(self.afterstate, direction)
                if journey.start != journey.end
            ]
            if len({cell[axis] for cell in moved}) > 1:
                return True
        return False


def previews(grid: Grid, rules: Rules) -> dict[Direction, Preview]:
    """A preview of each slide that moves something."""
    home = home_of(grid)
    return {move: Preview(grid, move, home, rules) for move in legal_moves(grid)}


def must_leave(grid: Grid, home: Home) -> bool:
    """Whether there are moves, and each takes the corner's tile out of it."""
    held = tile_at(grid, home.corner)
    left = [tile_at(slide(grid, move)[0], home.corner) for move in legal_moves(grid)]
    return bool(left) and max(left) < held


def is_trapped(grid: Grid, cell: Cell) -> bool:
    """Whether a tile has only walls and much larger tiles around it."""
    least = TRAP_RATIO * tile_at(grid, cell)
    return all(tile_at(grid, other) >= least for other in neighbours(grid, cell))
