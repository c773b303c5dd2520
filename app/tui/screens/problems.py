"""A round of positions in which the player went wrong: what practice and a review's second try share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from textual.content import Content

from ...engine import Direction, Grid, Rules, State, journeys, slide
from ...game import strings
from ...learning.practice import Feedback, Practice, Problem
from ...storage import Store
from ..bindings import key
from ..render.paragraphs import Bars, Paragraph, Text, heading, muted, offer, text, verdict
from ..widgets.coach_view import CoachView
from .coaching import CoachScreen

if TYPE_CHECKING:
    from ...coach.compare import Comparison

MOVES = [key(it, f"move('{it}')", "answer", "answer with a move") for it in Direction]
REVEAL = key("compare", "reveal", "show me", "give up, and see the coach's move")

_COUNT = "{place} of {total}"
_HEADING = "Your move"
_HOW = "Answer with an arrow key."
_TRY_AGAIN = "Try another move."
_REVEALED = "The coach would play {move}."
_NEXT, _FINISH = "the next position", "finish"


class ProblemsScreen(CoachScreen[None]):
    """Poses each problem, and judges an answer at once. Only a good move is made on the board."""

    def __init__(self, store: Store, practice: Practice, view: CoachView | None = None) -> None:
        super().__init__(store, view)
        self.practice = practice
        self.comparisons: Mapping[tuple[Grid, Rules], Comparison] = {}
        self.solution: Direction | None = None
        """The good move that has been found or shown."""

    @property
    def numbered(self) -> Sequence[Problem]:
        """The problems, in the order of their numbers on screen."""
        return self.practice.problems

    def state_of(self, problem: Problem) -> State:
        return State.start(problem.rules, 0, problem.grid)

    def present(self, state: State, *paragraphs: Paragraph, **details: Any) -> None:
        """`show`, under the subclass's title."""
        raise NotImplementedError

    def offers(self) -> list[Content]:
        """The keys that lead on from a solved problem."""
        return [offer("space", _NEXT if self.practice.place < self.practice.total else _FINISH)]

    def finish(self) -> None:
        """Called when no problem is left."""
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        posed = self.practice.problem is not None
        unsolved = posed and not self.solution
        offered = {"move": unsolved, "reveal": unsolved, "skip": unsolved, "next": posed and not unsolved}
        return offered.get(action, True) and super().check_action(action, parameters)

    def pose(self, news: str = "") -> None:
        self.solution = None
        if problem := self.practice.problem:
            self.present(
                self.state_of(problem), self._heading, text(problem.prompt), text(news or muted(_HOW))
            )
        else:
            self.finish()

    def action_next(self) -> None:
        self.practice.go_on()
        self.pose()

    action_skip = action_next

    def action_move(self, name: str) -> None:
        if problem := self.practice.problem:
            move = Direction(name)
            if not (feedback := self.practice.answer(move, self._comparison(problem))):
                self.pose(strings.blocked(move))
            elif feedback.good:
                self._solve(problem, move, feedback)
            else:
                said = text(verdict(feedback.verdict, good=False), feedback.reason), text(muted(_TRY_AGAIN))
                self.present(self.state_of(problem), self._heading, *said, lit=feedback.cells)

    def action_reveal(self) -> None:
        if (problem := self.practice.problem) and (comparison := self._comparison(problem)).ranked:
            self.practice.answer(problem.played, comparison)  # so that it counts as missed, and comes back
            best = comparison.ranked[0]
            said = _REVEALED.format(move=best.direction.title())
            self._solve(problem, best.direction, Feedback(True, said, best.reason, best.cells))

    def _solve(self, problem: Problem, move: Direction, feedback: Feedback) -> None:
        """The tiles slide, but no new one is dealt: it would tell nothing of the move."""
        self.solution, before, comparison = move, self.state_of(problem), self._comparison(problem)
        played = comparison.moves[problem.played]
        self.present(
            replace(before, grid=slide(before.grid, move)[0], moves=before.moves + 1, newest=None),
            self._heading,
            text(verdict(feedback.verdict, good=True), feedback.reason),
            Bars(comparison, move, problem.played, optional=True),
            text(muted(played.reason if played and not played.good else ""), optional=True),
            text(*self.offers()),
            direction=move,
            lit=[it.end for it in journeys(before.grid, move) if it.start in feedback.cells],
        )

    @property
    def _heading(self) -> Text:
        """A problem that has come back keeps its number."""
        problem = self.practice.problem
        numbers = [(it.grid, it.number) for it in self.numbered if not it.again]
        place = numbers.index((problem.grid, problem.number)) + 1 if problem else 0
        return text(heading(_HEADING, _COUNT.format(place=place, total=len(numbers))))

    def _comparison(self, problem: Problem) -> Comparison:
        return self.comparisons[problem.grid, problem.rules]
