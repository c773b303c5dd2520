"""Where Study stands in a game."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from textual.geometry import clamp

from ...engine import Direction, State
from ...game import Game

if TYPE_CHECKING:
    from ...coach.review import Review, TurningPoint

_SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)  # moves a second
_FASTEST_COMPARED = 2  # any faster, and the bars could not be read


class Page(Enum):
    """What the panel shows."""

    MOVES = auto()
    QUESTION = auto()  # a turning point, with its answer hidden
    SUMMARY = auto()
    REPLAY = auto()
    NO_COACH = auto()


@dataclass(frozen=True)
class Place:
    """A position in a game, and what is known there. The game itself is never moved."""

    game: Game
    step: int
    """How many moves have been made. One more than the game has stands for its summary."""
    review: Review | None = None
    answered: frozenset[int] = frozenset()
    """The positions of the turning points whose answers have been seen."""
    playing: bool = False
    speed: int = 4

    @property
    def last(self) -> int:
        return self.game.state.moves

    @property
    def position(self) -> int:
        return min(self.step, self.last)

    @cached_property
    def state(self) -> State:
        return self.game.timeline.state(self.position)

    @property
    def played(self) -> Direction | None:
        """The move that was made here."""
        return self.game.timeline.direction(self.step) if self.step < self.last else None

    @cached_property
    def turning_points(self) -> dict[int, TurningPoint]:
        """By position, in order."""
        return {point.number - 1: point for point in self.review.mistakes} if self.review else {}

    @property
    def point(self) -> TurningPoint | None:
        """The turning point that is on the board. A replay passes them by."""
        return None if self.playing else self.turning_points.get(self.step)

    @property
    def page(self) -> Page:
        if self.step > self.last and self.game.open_to_coach:
            return Page.SUMMARY
        if self.playing and self.speed > _FASTEST_COMPARED:
            return Page.REPLAY
        if not self.game.open_to_coach_at(self.position):
            return Page.NO_COACH
        if self.point and self.step not in self.answered:
            return Page.QUESTION
        return Page.MOVES

    def at(self, step: int) -> Place:
        """At another step, with any replay paused."""
        return replace(self, step=clamp(step, 0, self.last + 1), playing=False)

    def at_next_point(self, way: int) -> Place:
        """At the next turning point or, with -1, the one before. The summary comes after the last."""
        stops = [*self.turning_points, self.last + 1][::way]
        return self.at(next((stop for stop in stops if (stop - self.step) * way > 0), stops[0]))

    def with_answer(self) -> Place:
        return replace(self, answered=self.answered | {self.step})

    def with_speed(self, change: int) -> Place:
        index = clamp(_SPEEDS.index(self.speed) + change, 0, len(_SPEEDS) - 1)
        return replace(self, speed=_SPEEDS[index])

    def replayed(self, moves: int) -> Place:
        """So many moves further into a replay, which ends on the summary."""
        if self.step + moves >= self.last:
            return self.at(self.last + 1)
        return replace(self, step=self.step + moves, playing=True)
