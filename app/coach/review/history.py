"""A game played through once, with a few figures kept for every position."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate, groupby, islice

from ...engine import Direction, Grid, State, top_tile
from ..home import cornered, home_of
from ..reasons.preview import must_leave
from ..regret import Assessment, assess, assess_fully
from ..search.boards import from_grids
from ..search.effort import QUICK
from ..terms import Style
from .order import order

CELLS_AT_ONCE = 1600  # a batch is 100 positions on 4×4, and 4 on 20×20
CHECKPOINT = 50  # only every so many states are kept, since a long game's would fill the memory
LOST_FOR = 10  # the corner is lost if the biggest tile is in none for this many positions
LONG_RUN = 40  # so many moves in a row with the biggest tile in a corner are no accident
LEAST_STAKE = 8  # a move matters only if its biggest tile was at least the game's last, divided by this

Progress = Callable[[int], None]


class History:
    """The course of a game. Position `n` is the one after `n` moves, in which move `n + 1` is played."""

    def __init__(
        self, start: State, moves: Sequence[Direction], style: Style, progress: Progress | None
    ) -> None:
        self.rules = start.rules
        self.moves = moves
        self.style = style
        self.end = start

        # For each position.
        self.order: list[float] = []
        self.top_tiles: list[int] = []
        self.totals: list[int] = []  # the sum of the tiles
        self.cornered: list[bool] = []

        self.quick_regrets: dict[int, float] = {}  # by the move's number
        self._checkpoints: list[State] = []
        self._assessments: dict[int, Assessment] = {}
        self._progress = progress

        states = accumulate(moves, State.move, initial=start)
        batch_size = CELLS_AT_ONCE // (self.rules.rows * self.rules.columns)
        while batch := list(islice(states, batch_size)):
            self._add(batch)
            self._report_progress()

    @property
    def numbers(self) -> range:
        """The number of each move."""
        return range(1, len(self.moves) + 1)

    @property
    def longest_run(self) -> int:
        """The most moves in a row after which the biggest tile was in a corner."""
        runs = [len(list(run)) for in_corner, run in groupby(self.cornered[1:]) if in_corner]
        return max(runs, default=0)

    @property
    def keeps_no_corner(self) -> bool:
        """Whether the biggest tile was mostly in no corner, and never in one for long."""
        seldom = 2 * sum(self.cornered) < len(self.cornered)
        return self.style == Style.CORNER and seldom and self.longest_run < LONG_RUN < len(self.moves)

    def played(self, number: int) -> Direction:
        return self.moves[number - 1]

    def grid_before(self, number: int) -> Grid:
        checkpoint = (number - 1) // CHECKPOINT
        moves = self.moves[checkpoint * CHECKPOINT : number - 1]
        return reduce(State.move, moves, self._checkpoints[checkpoint]).grid

    def assessment(self, number: int) -> Assessment:
        """A full look at the position in which this move was played."""
        if number not in self._assessments:
            self._assessments[number] = assess_fully(self.grid_before(number), self.rules, self.style)
            self._report_progress()
        return self._assessments[number]

    def regret(self, number: int) -> float:
        """This move's regret at a full look."""
        return self.assessment(number).regret(self.played(number))

    def absence(self, number: int) -> int:
        """For how many positions the biggest tile is in no corner, if this move took it out of one."""
        if not self.cornered[number - 1]:
            return 0
        try:
            return self.cornered.index(True, number) - number
        except ValueError:
            return len(self.cornered) - number

    def mattered(self, number: int) -> bool:
        """Whether enough had been built by this move for it to be part of the game's story."""
        return LEAST_STAKE * self.top_tiles[number] >= self.top_tiles[-1]

    def forced_out(self, number: int) -> bool:
        """Whether this move was played, and had to take the biggest tile out of its corner."""
        if number > len(self.moves):
            return False
        grid = self.grid_before(number)
        return cornered(grid) and must_leave(grid, home_of(grid))

    def lost_soon_after(self, number: int) -> bool:
        """Whether the game was lost within the moves that this one's risk is about."""
        return self.end.lost and len(self.moves) < number + self.assessment(number).horizon

    def _add(self, states: list[State]) -> None:
        first = len(self.order)
        grids = [state.grid for state in states]
        self.order += order(from_grids(grids)).tolist()
        for position, state in enumerate(states, first):
            self.top_tiles.append(top_tile(state.grid))
            self.totals.append(sum(map(sum, state.grid)))
            self.cornered.append(cornered(state.grid))
            if position % CHECKPOINT == 0:
                self._checkpoints.append(state)
        self.end = states[-1]

        played_in = grids[: len(self.moves) - first]
        for number, assessment in enumerate(assess(played_in, self.rules, self.style, QUICK), first + 1):
            move = self.played(number)
            if move not in assessment.costs:
                raise ValueError(f"move {number}, {move}, moves nothing")
            self.quick_regrets[number] = assessment.regret(move)

    def _report_progress(self) -> None:
        if self._progress:
            self._progress(len(self.order) - 1)
