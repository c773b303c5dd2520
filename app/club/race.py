"""The rules of a race. Nothing here reads a clock, a file or a socket."""

import math
from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from ..engine import Direction, Grid, Rules, State, top_tile
from ..game import Record
from ..game.timeline import DIRECTIONS, LETTERS
from ..language import N_
from .errors import RefusedError

FEWEST_RACERS = 2
MOST_RACERS = 8
COUNTDOWN_SECONDS = 3
OPEN_SECONDS = 600  # for which an open race waits after the last racer joined
QUIET_SECONDS = 120  # with no move by anyone, after which a race ends on score


class RacePhase(StrEnum):
    """How far a race has got."""

    OPEN = auto()
    COUNTDOWN = auto()
    RUNNING = auto()
    OVER = auto()
    CANCELLED = auto()  # it never started


class Status(StrEnum):
    """How a racer stands. `club results --json` prints these values."""

    PLAYING = auto()
    AWAY = auto()  # playing, but with no window on the race; only views have it
    STUCK = auto()  # no move is left, but the score still counts
    QUIT = auto()
    WON = auto()
    UNFINISHED = auto()  # could still move when the race ended


class Event(NamedTuple):
    """Something that happened in a started race. The seed and the events are enough to play it again."""

    time: float
    player: int
    action: str
    """A move's letter, `GIVE_UP` or `TIME_UP`."""


GIVE_UP = "give up"
TIME_UP = "time up"


@dataclass(eq=False)
class Racer:
    """A player in a race."""

    player: int
    name: str
    status: Status = Status.PLAYING
    score: int = 0
    grid: Grid = ()
    moves: str = ""
    seconds: float | None = None
    """When the score was made, from the start."""
    stored: bool = False
    """Whether the game is among the player's own already."""
    told: bool = False
    """Whether the player has been shown the result."""

    @property
    def tile(self) -> int:
        return top_tile(self.grid) if self.grid else 0


@dataclass(eq=False)
class Race:
    """A race to the tile `rules.target`. Times are seconds since 1970."""

    number: int
    series: int
    """The number of the first of the races that rematches join together."""
    rules: Rules
    racers: list[Racer] = field(default_factory=list)
    """In the order in which they joined."""
    deadline: float = 0
    """When it ends if nothing more happens."""
    seed: int = 0
    started: float | None = None
    """When the countdown ends."""
    ended: float | None = None
    states: dict[int, State] = field(default_factory=dict)
    """Each racer's game, by player. A result that was read from the database has none."""
    events: list[Event] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return self.started is None and self.ended is None

    @property
    def is_over(self) -> bool:
        """Whether it has a result."""
        return self.started is not None and self.ended is not None

    @property
    def winner(self) -> Racer | None:
        return next((racer for racer in self.racers if racer.status is Status.WON), None)

    def phase(self, now: float) -> RacePhase:
        if self.started is None:
            return RacePhase.OPEN if self.ended is None else RacePhase.CANCELLED
        if self.ended is not None:
            return RacePhase.OVER
        return RacePhase.COUNTDOWN if now < self.started else RacePhase.RUNNING

    def countdown(self, now: float) -> int:
        """Whole seconds to the start, or 0 if no countdown is running."""
        if self.started is None or self.phase(now) is not RacePhase.COUNTDOWN:
            return 0
        return min(COUNTDOWN_SECONDS, math.ceil(self.started - now))

    def next_change(self, now: float) -> float:
        """When time alone will next change a race that has not ended."""
        if self.started is not None and now < self.started:
            return self.started - self.countdown(now) + 1
        return self.deadline

    def racer(self, player: int) -> Racer | None:
        return next((racer for racer in self.racers if racer.player == player), None)

    def is_playing(self, player: int) -> bool:
        """Whether a player is in this race and has yet to finish it."""
        racer = self.racer(player)
        return self.ended is None and racer is not None and racer.status is Status.PLAYING

    def standings(self) -> list[Racer]:
        """The racers from the first place down. Of equal scores, the one that was made first leads."""

        def rank(racer: Racer) -> tuple[bool, bool, int, float]:
            won = racer.status is Status.WON
            return not won, racer.status is Status.QUIT, -racer.score, racer.seconds or 0

        return sorted(self.racers, key=rank)

    def places(self, banned: Container[int]) -> list[tuple[int, Racer]]:
        """The standings, each with its place. A banned racer is left out, and nobody moves up for it."""
        return [
            (place, racer) for place, racer in enumerate(self.standings(), 1) if racer.player not in banned
        ]

    def time_to_tile(self, racer: Racer) -> float | None:
        return racer.seconds if racer.tile >= self.rules.target else None

    def record(self, racer: Racer) -> Record:
        """A racer's game. It has the seed, so it stays in the hub until the race is over."""
        if not self.is_over:
            raise RefusedError(N_("This race is not over yet."))
        return Record(self.rules, self.seed, None, racer.moves)

    def join(self, player: int, name: str, now: float) -> None:
        if not self.is_open:
            raise RefusedError(N_("That race has started without you."))
        self.racers.append(Racer(player, name))
        self.deadline = now + OPEN_SECONDS

    def start(self, seed: int, when: float) -> None:
        """Deal the first board. Moves count from `when`."""
        state = State.start(self.rules, seed)
        self.seed = seed
        self.started = when
        self.deadline = when + QUIET_SECONDS
        for racer in self.racers:
            racer.grid = state.grid
            self.states[racer.player] = state

    def move(self, player: int, direction: Direction, now: float) -> bool:
        """Make a racer's move. False if nothing moves that way, or the racer cannot move now."""
        racer = self.racer(player)
        if not racer or not self.is_playing(player) or self.started is None or now < self.started:
            return False
        before = self.states[player]
        state = before.move(direction)
        if state is before:
            return False
        self.states[player] = state
        self.events.append(Event(now, player, LETTERS[direction]))
        self.deadline = now + QUIET_SECONDS
        racer.score = state.score
        racer.grid = state.grid
        racer.moves += LETTERS[direction]
        if state.score > before.score:
            racer.seconds = now - self.started
        if state.won:
            self._end(racer, now)
        elif state.lost:
            racer.status = Status.STUCK
            self._end_if_nobody_plays(now)
        return True

    def give_up(self, player: int, now: float) -> None:
        """Take a player out of the race. Once it has started, they stay in the standings, and come last."""
        racer = self.racer(player)
        if not racer or self.ended is not None:
            return
        if self.started is None:
            self.racers.remove(racer)
        else:
            racer.status = Status.QUIT
            self.events.append(Event(now, player, GIVE_UP))
        self._end_if_nobody_plays(now)

    def time_up(self, now: float) -> None:
        """End a race that has passed its deadline."""
        self.events.append(Event(now, 0, TIME_UP))
        self._end_on_score(now)

    def replay(self, event: Event) -> None:
        """Make a recorded event happen again."""
        if event.action == TIME_UP:
            self.time_up(event.time)
        elif event.action == GIVE_UP:
            self.give_up(event.player, event.time)
        else:
            self.move(event.player, DIRECTIONS[event.action], event.time)

    def _end_if_nobody_plays(self, now: float) -> None:
        if not any(racer.status is Status.PLAYING for racer in self.racers):
            self._end_on_score(now)

    def _end_on_score(self, now: float) -> None:
        scorers = [racer for racer in self.standings() if racer.score and racer.status is not Status.QUIT]
        self._end(scorers[0] if scorers else None, now)

    def _end(self, winner: Racer | None, now: float) -> None:
        self.ended = now
        for racer in self.racers:
            if racer is winner:
                racer.status = Status.WON
            elif racer.status is Status.PLAYING:
                racer.status = Status.UNFINISHED
