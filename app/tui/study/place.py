"""Where Study stands in a game, and what is known there."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...engine import Direction, State
from ...game import Game
from ...learning.lessons import Lesson, lesson_for

if TYPE_CHECKING:
    from ...coach.review import Review, TurningPoint


@dataclass
class Place:
    """A position in a game that is being studied. The game itself is never moved."""

    game: Game
    player: str
    """Whose game it is, if it is another's."""
    position: int
    sums_up: bool
    """Whether the last position shows the whole game, in place of its four moves."""
    review: Review | None = None
    revealed: set[int] = field(default_factory=set)
    """The positions of the turning points whose answers have been seen."""

    @property
    def last(self) -> int:
        return self.game.state.moves

    @property
    def state(self) -> State:
        return self.game.timeline.state(self.position)

    @property
    def played(self) -> Direction | None:
        """The move that was made here."""
        return self.game.timeline.direction(self.position) if self.position < self.last else None

    @property
    def turning_points(self) -> dict[int, TurningPoint]:
        """By position, in order."""
        return {point.number - 1: point for point in self.review.mistakes} if self.review else {}

    @property
    def first_stop(self) -> int:
        """The first turning point's position or, in a game with none, the last."""
        return min(self.turning_points, default=self.last)

    def next_stop(self, step: int) -> int:
        """The position of the turning point after this or, with -1, before. The last is a stop too."""
        stops = [*self.turning_points, self.last][::step]
        return next((stop for stop in stops if (stop - self.position) * step > 0), stops[0])

    @property
    def coach_may_look(self) -> bool:
        return self.game.open_to_coach_at(self.position)

    @property
    def at_summary(self) -> bool:
        return self.position == self.last and self.sums_up and self.game.open_to_coach

    @property
    def lesson(self) -> Lesson | None:
        """At the summary of the player's own game, the lesson that it calls for."""
        if self.at_summary and self.review and not self.player:
            return lesson_for(self.review.cause)
        return None
