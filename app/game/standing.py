"""How a game stands in the rankings: where it came from, what help it had, and what it reached without."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..engine import State
from ..engine.grid import top_tile
from .timeline import Timeline


class Origin(StrEnum):
    """Where a game came from, which decides whether it can rank."""

    RANDOM = "random"
    DAILY = "daily"  # the day's first attempt
    REPEAT = "repeat"  # a later one
    LATE = "late"  # a daily whose first move came after its day
    SEED = "seed"
    BOARD = "board"
    TAKEOVER = "takeover"  # played on from a position of another game
    COPY = "copy"  # one game went on in two windows, and this is the second
    IMPORT = "import"  # a position or a game from another program
    PRACTICE = "practice"  # from a lesson or a practice position
    RACE = "race"
    AUTOPLAY = "autoplay"  # the coach played on from a position of another game

    @property
    def ranks(self) -> bool:
        """Whether such a game can rank: the player could neither choose nor foresee its tiles."""
        return self in (Origin.RANDOM, Origin.DAILY)

    @property
    def counts_as_played(self) -> bool:
        """Whether it counts as the player's best or progress, which one that was joined part-way does not."""
        return self not in (Origin.TAKEOVER, Origin.IMPORT, Origin.PRACTICE, Origin.AUTOPLAY)


class Help(StrEnum):
    """A kind of help. The first use of any ends the part of a game that ranks."""

    UNDO = "undo"
    COACH = "coach"
    TUTOR = "tutor"
    PREVIEW = "preview"  # the player took it over, and so saw its coming tiles


Mark = Origin | Help
"""A reason why a game is ranked apart."""


@dataclass(frozen=True)
class Tally:
    """The highest score and tile that a game has reached, which undo does not take back."""

    score: int = 0
    tile: int = 0

    def including(self, state: State) -> Tally:
        return Tally(max(self.score, state.score), max(self.tile, top_tile(state.grid)))


@dataclass(frozen=True)
class Variation:
    """A sequence of moves: a timeline as far as `fork`, and then moves that the timeline no longer has."""

    fork: int = 0
    moves: str = ""

    def copied_from(self, timeline: Timeline, position: int) -> Variation:
        """Copy out the moves that a new move at `position` is about to overwrite."""
        if position >= self.fork:
            return self
        return Variation(position, timeline.letters(position, self.fork) + self.moves)


class Result(NamedTuple):
    """What one game reached, for a chart or a calendar."""

    score: int
    tile: int
    finished: bool


def marks(origin: Origin, helps: frozenset[Help]) -> tuple[Mark, ...]:
    """Why a game is ranked apart, if it is."""
    used = tuple(kind for kind in Help if kind in helps)
    if origin.ranks:
        return used
    return (origin, *used)
