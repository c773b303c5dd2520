"""How a game stands in the rankings: where it came from, what help it had, and what it reached without."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from ..engine import State, top_tile
from .timeline import Timeline


class Origin(StrEnum):
    """Where a game came from, which decides whether it can rank."""

    RANDOM = "random"
    DAILY = "daily"  # the day's first attempt
    REPEAT = "repeat"  # a later one
    LATE = "late"  # an attempt at an earlier day's daily
    SEED = "seed"
    BOARD = "board"
    TAKEOVER = "takeover"  # from a replay or a review
    COPY = "copy"  # one game went on in two windows, and this is the second
    IMPORT = "import"  # a position or a game from another program
    PRACTICE = "practice"  # from a lesson or a practice position
    RACE = "race"

    @property
    def ranks(self) -> bool:
        """Whether such a game can rank: the player could neither choose nor foresee its tiles."""
        return self in (Origin.RANDOM, Origin.DAILY)

    @property
    def counts_as_played(self) -> bool:
        """Whether it counts in progress. One that was joined part-way says little about the player."""
        return self not in (Origin.TAKEOVER, Origin.IMPORT, Origin.PRACTICE)


class Help(StrEnum):
    """A kind of help. The first use of any ends the part of a game that ranks."""

    UNDO = "undo"
    COACH = "coach"
    TUTOR = "tutor"


@dataclass(frozen=True)
class Tally:
    """The highest score and tile that a game has reached, which undo does not take back."""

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
