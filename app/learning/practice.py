"""Trying again the moves that went wrong in the player's own games."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from ..coach.reasons.strings import fill
from ..coach.terms import Kind, Style
from ..engine import Cell, Direction, Grid, Rules
from ..storage import PracticePosition, Store
from . import strings

if TYPE_CHECKING:
    from ..coach.compare import Comparison
    from ..coach.review import Review

DEALT = 10


@dataclass(frozen=True)
class Problem:
    """A position in which the player went wrong."""

    grid: Grid
    rules: Rules
    style: Style
    number: int  # of the move, in its game
    played: Direction
    record: Callable[[bool], None] = field(compare=False, repr=False)  # stores whether an answer was right
    again: bool = False  # it has come back, after a wrong answer

    @property
    def prompt(self) -> str:
        return fill(strings.ASK_AGAIN if self.again else strings.ASK, played=self.played, number=self.number)

    def compare(self) -> Comparison:
        """Compare the four moves. It is slow, so call it beforehand, and an answer is judged at once."""
        from ..coach.compare import compare

        return compare(self.grid, self.rules, self.style)


@dataclass(frozen=True)
class Feedback:
    """What to show after an answer."""

    good: bool
    verdict: str  # yes or no, in a short sentence
    reason: str
    cells: tuple[Cell, ...]  # those that the reason is about


class Practice:
    """A round of problems. The first answer to each counts, and a wrong one brings it back at the end."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self._problems = list(problems)
        self._answers: dict[int, bool] = {}  # by the problem's place
        self.place = 1

    @classmethod
    def deal(
        cls, store: Store, style: Style, kind: Kind | None = None, rules: Rules | None = None
    ) -> Practice:
        """A round from the stored reviews: first the positions last answered wrongly, then new ones."""
        return cls(
            Problem(it.grid, it.rules, style, it.number, it.played, partial(store.answer_position, it))
            for it in store.practice_positions(style, DEALT, kind, rules)
        )

    @classmethod
    def of_review(cls, store: Store, game_id: int | None, review: Review, first: int = 0) -> Practice:
        """A review's turning points, from the one at the index `first` round to the one before it."""

        def record(position: PracticePosition, correct: bool) -> None:
            if game_id is not None:
                store.answer_position(position, correct)

        problems = []
        for it in review.mistakes[first:] + review.mistakes[:first]:
            mistake = it.number, it.grid, it.played, it.better, it.kind, it.cost
            stored = PracticePosition(*mistake, game_id or 0, review.style, review.rules)
            problems.append(
                Problem(it.grid, review.rules, review.style, it.number, it.played, partial(record, stored))
            )
        return cls(problems)

    @property
    def problems(self) -> Sequence[Problem]:
        return self._problems

    @property
    def total(self) -> int:
        """The number of problems, which grows as missed ones come back."""
        return len(self._problems)

    @property
    def problem(self) -> Problem | None:
        """The problem to show, or None when the round is over."""
        return self._problems[self.place - 1] if self.place <= self.total else None

    @property
    def summary(self) -> str:
        """The sentence that ends a round; empty if it had problems and none was tried."""
        firsts = [good for place, good in self._answers.items() if not self._problems[place - 1].again]
        if not self._problems:
            return strings.NOTHING_TO_PRACTISE
        return strings.SCORE.format(right=sum(firsts), tried=len(firsts)) if firsts else ""

    def answer(self, direction: Direction, comparison: Comparison) -> Feedback | None:
        """Judge a move by the problem's comparison. None if it moves nothing, which is no answer."""
        problem, option = self.problem, comparison.moves[direction]
        if problem is None or option is None:
            return None
        good = option.good and direction != problem.played
        if self.place not in self._answers:
            self._answers[self.place] = good
            if not problem.again:  # an answer just seen proves nothing, so it comes back another day too
                problem.record(good)
                self._problems += [] if good else [replace(problem, again=True)]
        if good:
            verdict = strings.BEST if direction == comparison.best else strings.GOOD
        else:
            verdict = strings.SAME if direction == problem.played else strings.WRONG
        return Feedback(good, fill(verdict, best=comparison.best), option.reason, option.cells)

    def go_on(self) -> None:
        self.place = min(self.place, self.total) + 1
