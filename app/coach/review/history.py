"""A game played through once, with a few figures kept for every position."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from ...engine import Direction, State, top_tile
from ..home import corner_tile, cornered, home_of, share_cornered
from ..reasons.preview import must_leave, previews
from ..search.boards import from_grids
from ..search.safety import safety
from ..search.tree import four_chance
from ..terms import Style
from ..thresholds import LEAST_KEPT, LOST_FOR
from .mistakes import Mistake, Turn, examine, suspicions
from .order import order

CHART_POINTS = 400
CELLS_AT_ONCE = 1600  # a batch is 100 positions on 4x4, and 4 on 20x20
CHECKPOINT = 50  # only every so many states are kept, since a long game's would fill the memory

Progress = Callable[[int], None]


class History:
    """The course of a game. Position `n` is the one after `n` moves, in which move `n + 1` is played."""

    def __init__(self, start: State, moves: Sequence[Direction], style: Style, progress: Progress) -> None:
        self.rules = start.rules
        self.moves = moves
        self.style = style
        self.end = start
        self.charted: list[int] = (
            np.linspace(0, len(moves), min(len(moves) + 1, CHART_POINTS)).round().astype(int).tolist()
        )
        self.safety: list[float] = []  # for each charted position
        self.order: list[float] = []  # for each position, as are the next two
        self.top_tiles: list[int] = []
        self.cornered: list[bool] = []
        self.suspicions: dict[int, float] = {}  # by the move's number
        self._checkpoints: list[State] = []
        self._examined: dict[int, Mistake | None] = {}
        self._progress = progress

        positions = enumerate(replay(start, moves))
        while batch := list(islice(positions, CELLS_AT_ONCE // (self.rules.rows * self.rules.columns))):
            self._note(batch)
            done, self.end = batch[-1]
            progress(done)

    @property
    def corner_share(self) -> float | None:
        return share_cornered(zip(self.top_tiles, self.cornered, strict=True), self.rules)

    def state(self, position: int) -> State:
        checkpoint, rest = divmod(position, CHECKPOINT)
        *_, state = replay(self._checkpoints[checkpoint], self.moves[position - rest : position])
        return state

    def turn(self, number: int) -> Turn:
        return Turn(number, self.state(number - 1).grid, self.moves[number - 1])

    def mistake(self, number: int) -> Mistake | None:
        """What a full look at this move finds."""
        if number not in self._examined:
            self._examined[number] = examine(self.turn(number), self.rules, self.style)
            self._progress(len(self.moves))
        return self._examined[number]

    def absence(self, number: int) -> int:
        """For how many positions the top tile is in no corner, if this move took it out of one."""
        if not self.cornered[number - 1]:
            return 0
        try:
            return self.cornered.index(True, number) - number
        except ValueError:
            return len(self.cornered) - number

    def lost_corner(self, number: int) -> bool:
        """Whether the top tile left its corner at this move, and stayed out while the corner mattered."""
        absence = self.absence(number)
        first, last = self.top_tiles[number - 1], self.top_tiles[number + absence - 1]
        return absence >= LOST_FOR and first >= LEAST_KEPT and last >= corner_tile(self.rules)

    def forced_out(self, number: int) -> bool:
        """Whether this move was played, and had to take the top tile out of its corner."""
        if number > len(self.moves):
            return False
        grid = self.turn(number).grid
        return cornered(grid) and must_leave(grid, home_of(grid))

    def forced_chance(self, number: int) -> float:
        """The chance that this move would leave only moves out of the corner."""
        turn = self.turn(number)
        return previews(turn.grid, self.rules.fours_in_ten)[turn.played].forced_chance

    def survived(self, mistake: Mistake) -> bool:
        """Whether the game outlasted the risk that this move ran."""
        return len(self.moves) - self.end.lost >= mistake.number + mistake.horizon - 1

    def _note(self, batch: list[tuple[int, State]]) -> None:
        grids = [state.grid for _, state in batch]
        self.order += order(from_grids(grids)).tolist()
        self.top_tiles += map(top_tile, grids)
        self.cornered += map(cornered, grids)
        self._checkpoints += [state for done, state in batch if done % CHECKPOINT == 0]
        if charted := [state.grid for done, state in batch if done in self.charted]:
            self.safety += safety(from_grids(charted), four_chance(self.rules)).tolist()
        turns = [
            Turn(done + 1, state.grid, self.moves[done]) for done, state in batch if done < len(self.moves)
        ]
        for turn, suspicion in zip(turns, suspicions(turns, self.rules, self.style), strict=True):
            self.suspicions[turn.number] = suspicion


def replay(state: State, moves: Sequence[Direction]) -> Iterator[State]:
    yield state
    for number, move in enumerate(moves, 1):
        state, before = state.move(move), state
        if state is before:
            raise ValueError(f"move {number}, {move}, moves nothing")
        yield state
