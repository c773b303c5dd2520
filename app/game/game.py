"""A game in progress: moves, undo and redo, help and time."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto

from ..engine import Direction, Grid, Rules, State
from .clock import FIRST_SPLIT, Clock
from .record import Record
from .standing import Help, Mark, Origin, Tally, Variation, marks
from .timeline import DIRECTIONS, Timeline

_SEED_BITS = 53  # so that a record's seed survives tools that read JSON numbers as doubles


class Ending(Enum):
    """What stops play."""

    WIN = auto()
    LOSS = auto()


@dataclass(eq=False)
class Game:
    """A game in progress. Front ends and the store read its fields, and change it only by its methods."""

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
    """What the game had reached before any help, which is the part that can rank."""
    ranked_moves: Variation = field(default_factory=Variation)
    seconds_before_help: float | None = None
    clock: Clock = field(default_factory=Clock)
    splits: dict[int, float] = field(default_factory=dict)
    """The clock's seconds when each biggest tile, from 128, was first made."""
    changes: int = field(default=0, init=False)
    """How often the game has changed, so that saving an unchanged game costs nothing."""

    def __post_init__(self) -> None:
        self._tally()
        self.clock.set_in_play(bool(self.clock.seconds) and not self.ending)

    @classmethod
    def new(
        cls, rules: Rules, seed: int, board: Grid | None = None, origin: Origin = Origin.SEED, score: int = 0
    ) -> Game:
        state = State.start(rules, seed, board, score)
        return cls(Timeline.starting(state), state, seed, board, origin)

    @classmethod
    def from_record(
        cls,
        record: Record,
        progress: Callable[[int], None] = lambda done: None,
        origin: Origin | None = None,
    ) -> Game:
        """The game at a record's last move. A record has no times, so neither has its game."""
        timeline = record.play(progress)
        if origin is None:
            origin = Origin.IMPORT if record.tiles else Origin.TAKEOVER
        state = timeline.state(len(timeline))
        return cls(timeline, state, record.seed, record.board, origin, clock=Clock(None))

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def record(self) -> Record:
        """The game as far as its current state, without the moves that were undone."""
        moves = self.timeline.letters(0, self.state.moves)
        tiles = tuple(tile for _direction, tile in self.state.listed[: self.state.moves])
        return Record(self.rules, self.seed, self.board, moves, self.timeline.start.score, tiles)

    @property
    def directions(self) -> list[Direction]:
        """The moves that led to the current state."""
        return [DIRECTIONS[letter] for letter in self.timeline.letters(0, self.state.moves)]

    @property
    def marks(self) -> tuple[Mark, ...]:
        return marks(self.origin, self.helps)

    @property
    def still_ranks(self) -> bool:
        """Whether further moves could add to a ranked score."""
        return not self.marks and not self.state.lost

    @property
    def has_secret_seed(self) -> bool:
        """Whether knowing the seed would help to cheat. Everyone knows a daily's."""
        return self.origin is Origin.RANDOM and self.still_ranks

    @property
    def reviewing_helps(self) -> bool:
        """Whether a review could still change how the game goes."""
        return self.state.moves > 0 and not self.ending

    @property
    def open_to_coach(self) -> bool:
        """Whether the coach may review the game without giving it a first mark."""
        return not self.still_ranks or not self.reviewing_helps

    def open_to_coach_at(self, position: int) -> bool:
        """The same for comparing the moves of one position. A won game's last may yet be played for rank."""
        if self.still_ranks and position == self.state.moves:
            return False
        return self.open_to_coach

    @property
    def ending(self) -> Ending | None:
        """What stops play here, if anything. A win that leaves no move is a win."""
        if self.state.won and not self.kept_going:
            return Ending.WIN
        if self.state.lost:
            return Ending.LOSS
        return None

    def move(self, direction: Direction) -> bool:
        """Make a move. False if nothing moves that way, or the game has an ending."""
        if self.ending:
            return False
        after = self.state.move(direction)
        if after is self.state:
            return False
        if direction is not self.undone:  # the same move gives the same tile, so the rest can still be redone
            self.ranked_moves = self.ranked_moves.copied_from(self.timeline, self.state.moves)
            self.timeline.write(direction, after)
        self._reach(after)
        return True

    @property
    def undone(self) -> Direction | None:
        """The move that redo would make."""
        position = self.state.moves
        if position == len(self.timeline):
            return None
        return self.timeline.direction(position)

    def undo(self) -> bool:
        if not self.state.moves:
            return False
        self._add_help(Help.UNDO)
        self._reach(self.timeline.state(self.state.moves - 1))
        return True

    def redo(self) -> bool:
        if self.undone is None:
            return False
        return self.move(self.undone)

    def keep_going(self) -> None:
        self.kept_going = True
        self.clock.set_in_play(self.state.moves > 0 and not self.ending)
        self.changes += 1

    def note_help(self, kind: Help) -> None:
        """Mark the game as helped from here on."""
        if kind not in self.helps:
            self._add_help(kind)
            self.changes += 1

    def consult_coach(self) -> None:
        self.note_help(Help.COACH)

    def consult_tutor(self) -> None:
        """Note that the tutor watches this game. Its silence is help too, so call this before each move."""
        self.note_help(Help.TUTOR)

    def consult_review(self) -> None:
        """Note that a review is asked for. It is help only if it could still change how the game goes."""
        if self.reviewing_helps:
            self.consult_coach()

    def take_over(self, position: int, origin: Origin = Origin.TAKEOVER) -> Game:
        """A new game that carries on from one of this game's positions, with random tiles."""
        timeline = self.timeline.until(position)
        state = timeline.state(position)
        return Game(timeline, state, self.seed, self.board, origin, kept_going=state.won and not state.lost)

    def before_help(self) -> Game:
        """A copy that ends where the ranked score was made, whatever has been undone since."""
        timeline = self.timeline.until(self.ranked_moves.fork, keep_listed=True)
        state = timeline.state(len(timeline))
        game = Game(timeline, state, self.seed, self.board, self.origin)
        game.helps = self.helps
        game.kept_going = True
        for letter in self.ranked_moves.moves:
            game.move(DIRECTIONS[letter])
        game.kept_going = game.state.won and not game.state.lost
        return game

    # For the store, which alone knows of the player's other games and windows

    def adopt_help(self, other: Game) -> None:
        """Count the help that was asked for in another window on this game."""
        if other.helps and not self.helps:
            self.unhelped = other.unhelped
            self.ranked_moves = other.ranked_moves
            self.seconds_before_help = other.seconds_before_help
        self.helps |= other.helps

    def become_copy(self) -> None:
        """Stop ranking, as another window has moved in this game. Two that ranked would be a free undo."""
        self.origin = Origin.COPY

    def become_repeat(self) -> None:
        """Stop ranking, as this is not the day's first attempt at the daily."""
        self.origin = Origin.REPEAT

    def become_late(self) -> None:
        """Stop ranking, as this daily had its first move after its day."""
        self.origin = Origin.LATE

    def _add_help(self, kind: Help) -> None:
        if not self.helps:
            self.seconds_before_help = self.clock.seconds
        self.helps |= {kind}

    def _reach(self, state: State) -> None:
        top_before = self.best.tile
        self.state = state
        self._tally()
        self.clock.set_in_play(not self.ending)
        self.clock.resume()  # whoever moves can see the board
        if self.best.tile > top_before:
            self._time_split(self.best.tile)
        self.changes += 1

    def _time_split(self, tile: int) -> None:
        seconds = self.clock.seconds
        if tile >= FIRST_SPLIT and seconds is not None:
            self.splits = self.splits | {tile: seconds}

    def _tally(self) -> None:
        self.best = self.best.including(self.state)
        if not self.helps:
            self.unhelped = self.best
            self.ranked_moves = Variation(self.state.moves)


def random_seed() -> int:
    """A seed that nobody can foresee."""
    return random.SystemRandom().getrandbits(_SEED_BITS)
