"""A game in progress: moves, undo and redo, and how the game stands in the rankings."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, StrEnum, auto

from ..engine import Direction, Grid, Rules, State, top_tile
from .record import Record
from .timeline import DIRECTIONS, Timeline


class Origin(StrEnum):
    """Where a game came from, which decides whether it can rank."""

    RANDOM = "random"
    DAILY = "daily"  # the day's first attempt
    REPEAT = "repeat"  # a later one
    SEED = "seed"
    BOARD = "board"
    TAKEOVER = "takeover"  # from a replay or a review
    COPY = "copy"  # one game went on in two windows, and this is the second
    IMPORT = "import"  # a position or a game from another program
    PRACTICE = "practice"  # from a lesson or a practice position
    RACE = "race"

    @property
    def ranks(self) -> bool:
        """Only where the player could neither choose nor foresee the tiles."""
        return self in (Origin.RANDOM, Origin.DAILY)


class Help(StrEnum):
    UNDO = "undo"
    COACH = "coach"


class Ending(Enum):
    WIN = auto()
    LOSS = auto()


@dataclass(frozen=True)
class Tally:
    """The most that a game has reached, which undo does not take back."""

    score: int = 0
    tile: int = 0

    def including(self, state: State) -> Tally:
        return Tally(max(self.score, state.score), max(self.tile, top_tile(state.grid)))


@dataclass(frozen=True)
class Line:
    """A line of play: a timeline as far as `fork`, and then moves that the timeline no longer has."""

    fork: int = 0
    moves: str = ""

    def surviving(self, timeline: Timeline, position: int) -> Line:
        """The same line, for when the timeline has been rewritten from `position`."""
        if position >= self.fork:
            return self
        return Line(position, timeline.letters(position, self.fork) + self.moves)


def marks(origin: Origin, helps: frozenset[Help]) -> tuple[str, ...]:
    """Why a game is ranked apart, if it is."""
    return (*([] if origin.ranks else [origin.value]), *(kind.value for kind in Help if kind in helps))


@dataclass(eq=False)
class Game:
    timeline: Timeline
    state: State
    seed: int
    board: Grid | None
    origin: Origin
    day: date | None = None
    helps: frozenset[Help] = frozenset()
    kept_going: bool = False
    best: Tally = field(default_factory=Tally)
    unhelped: Tally = field(default_factory=Tally)
    unhelped_line: Line = field(default_factory=Line)
    on_change: Callable[[int | None], None] = lambda rewritten: None
    """Called after every change, with the position from which the timeline was rewritten, if it was."""

    def __post_init__(self) -> None:
        self._tally()

    @classmethod
    def new(
        cls, rules: Rules, seed: int, board: Grid | None = None, origin: Origin = Origin.SEED, score: int = 0
    ) -> Game:
        state = State.start(rules, seed, board, score)
        return cls(Timeline.starting(state), state, seed, board, origin)

    @classmethod
    def from_record(cls, record: Record, progress: Callable[[int], None] = lambda done: None) -> Game:
        timeline = record.play(progress)
        origin = Origin.IMPORT if record.tiles else Origin.TAKEOVER
        return cls(timeline, timeline.state(len(timeline)), record.seed, record.board, origin)

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def record(self) -> Record:
        """The game as far as its current state, without the moves that were undone."""
        moves = self.timeline.letters(0, self.state.moves)
        tiles = tuple(tile for _, tile in self.state.listed[: self.state.moves])
        return Record(self.rules, self.seed, self.board, moves, self.timeline.start.score, tiles)

    @property
    def directions(self) -> list[Direction]:
        """The moves that led to the current state."""
        return [DIRECTIONS[letter] for letter in self.timeline.letters(0, self.state.moves)]

    @property
    def marks(self) -> tuple[str, ...]:
        return marks(self.origin, self.helps)

    @property
    def secret(self) -> bool:
        """Whether knowing the seed would help to cheat: the game can still add to a ranked score."""
        return self.origin is Origin.RANDOM and not self.helps and not self.state.lost

    @property
    def reviewing_helps(self) -> bool:
        """Whether a review could still change how the game goes."""
        return self.state.moves > 0 and not self.ending

    @property
    def ending(self) -> Ending | None:
        """What stops play here, if anything. A win that leaves no move is a win."""
        if self.state.won and not self.kept_going:
            return Ending.WIN
        return Ending.LOSS if self.state.lost else None

    def move(self, direction: Direction) -> bool:
        """False if nothing moves that way."""
        position, after = self.state.moves, self.state.move(direction)
        if after is self.state:
            return False
        if direction is self.undone:
            self._reach(after)  # the same move gives the same tile, so the rest can still be redone
        else:
            self.unhelped_line = self.unhelped_line.surviving(self.timeline, position)
            self.timeline.write(direction, after)
            self._reach(after, rewritten=position)
        return True

    def play(self, direction: Direction) -> bool:
        """A move as every front end makes it: False, too, while a win waits for `keep_going`."""
        return not self.ending and self.move(direction)

    @property
    def undone(self) -> Direction | None:
        """The move that redo would make."""
        position = self.state.moves
        return self.timeline.direction(position) if position < len(self.timeline) else None

    def undo(self) -> bool:
        if not self.state.moves:
            return False
        self.helps |= {Help.UNDO}
        self._reach(self.timeline.state(self.state.moves - 1))
        return True

    def redo(self) -> bool:
        return self.undone is not None and self.move(self.undone)

    def keep_going(self) -> None:
        self.kept_going = True
        self.on_change(None)

    def consult_coach(self) -> None:
        if Help.COACH not in self.helps:
            self.helps |= {Help.COACH}
            self.on_change(None)

    def consult_review(self) -> None:
        """Call before any review. It counts as help only if it could still change how the game goes."""
        if self.reviewing_helps:
            self.consult_coach()

    def take_over(self, position: int, origin: Origin = Origin.TAKEOVER) -> Game:
        """A new game that carries on from one of this game's positions."""
        timeline = self.timeline.until(position)
        state = timeline.state(position)
        return Game(timeline, state, self.seed, self.board, origin, kept_going=state.won and not state.lost)

    def before_help(self) -> Game:
        """A copy that ends where the ranked score was made, whatever has been undone since."""
        game = replace(self.take_over(self.unhelped_line.fork), origin=self.origin, helps=self.helps)
        for letter in self.unhelped_line.moves:
            game.move(DIRECTIONS[letter])
        return game

    def _reach(self, state: State, rewritten: int | None = None) -> None:
        self.state = state
        self._tally()
        self.on_change(rewritten)

    def _tally(self) -> None:
        self.best = self.best.including(self.state)
        if not self.helps:
            self.unhelped, self.unhelped_line = self.best, Line(self.state.moves)
