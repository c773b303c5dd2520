"""A round of positions from the player's own games, to try again."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..coach.loading import load_coach
from ..coach.terms import Kind, Style
from ..engine import Rules
from ..language import _
from ..storage import PracticePosition, Store
from .attempt import Attempt, Problem

if TYPE_CHECKING:
    from ..coach.review import Review, TurningPoint

ROUND = 10  # positions


def due_count(store: Store) -> int:
    """How many positions of the next round have never been tried, or were missed the last time."""
    return min(store.due_count(store.settings.style), ROUND)


def deal(
    store: Store,
    kind: Kind | None = None,
    rules: Rules | None = None,
    just_found: Sequence[PracticePosition] = (),
) -> Sequence[PracticePosition]:
    """The positions for a round: those that are due or, with none due, those answered longest ago.

    `just_found` are those of the reviews just made, which the store lacks while saving is off.
    """
    positions = store.practice_positions(store.settings.style, ROUND, kind, rules)
    return [position for position in positions if not position.correct] or just_found[:ROUND] or positions


def prepare(positions: Iterable[PracticePosition]) -> list[Problem]:
    """Ask the coach about each position, so that no answer has to wait. It is slow, and needs no store."""
    load_coach()
    from ..coach.compare import compare

    return [
        Problem(position, compare(position.grid, position.rules, Style(position.style)))
        for position in positions
    ]


def position_of(point: TurningPoint, review: Review, game_id: int | None) -> PracticePosition:
    """A review's turning point as a position to try. No answer is kept unless its game is stored."""
    return PracticePosition(
        point.number, point.grid, point.played, point.better, point.kind, game_id, review.style, review.rules
    )


class Practice:
    """A round of problems. One that is missed comes back at the end, and first in the next round."""

    def __init__(self, store: Store, problems: Iterable[Problem]) -> None:
        self._store = store
        self._problems: list[Problem] = []
        self._place = 0
        for problem in problems:
            if problem.played.good:  # an earlier release's coach called it a mistake
                store.answer_position(problem.mistake, True)
            else:
                self._problems.append(problem)
        self.results: list[bool | None] = [None] * len(self._problems)
        """Whether the first answer to each problem was right, or None if there has been none."""

    def next_attempt(self) -> Attempt | None:
        """Pose the next problem, or None at the end of the round."""
        if self._place == len(self._problems):
            return None
        self._place += 1
        return self._problems[self._place - 1].start()

    def record(self, attempt: Attempt) -> None:
        """Call this after each action. Only the first answer to a problem counts."""
        if attempt.right is None or self._repeating or self.results[self._place - 1] is not None:
            return
        self.results[self._place - 1] = attempt.right
        self._store.answer_position(attempt.problem.mistake, attempt.right)
        if not attempt.right:
            self._problems.append(attempt.problem)

    @property
    def _repeating(self) -> bool:
        return self._place > len(self.results)

    @property
    def heading(self) -> str:
        if self._repeating:
            return _("Practice: once more")
        return _("Practice: {place} of {total}").format(place=self._place, total=len(self.results))

    @property
    def summary(self) -> str:
        """The sentence that ends a round; empty if it had problems and none was tried."""
        if not self.results:
            return _("There is nothing to practise yet. Play a game, and its mistakes will come up here.")
        right = self.results.count(True)
        tried = right + self.results.count(False)
        message = _("You got {right} of {tried} right at the first try.")
        return message.format(right=right, tried=tried) if tried else ""
