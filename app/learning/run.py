"""A lesson being played."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ..coach.home import cells_of
from ..coach.reasons.wording import fill
from ..engine import Cell, Direction, State, top_tile
from ..language import _, ngettext
from .exercise import Exercise, Status
from .hints import LessonHint, explain
from .solver import solve
from .steps import Lesson

MISSES_BEFORE_GUIDING = 2
MISSES_BEFORE_STARTING_OVER = 3
"""With endless tries, random keys would pass a lesson. Every move of the last try is shown."""


@dataclass(frozen=True)
class LessonRun:
    """Where a player is in a lesson. It is immutable: each action gives a new one."""

    lesson: Lesson
    number: int = 1
    """The exercise, from 1."""
    misses: int = 0
    moves: tuple[Direction, ...] = ()

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.number - 1]

    @cached_property
    def state(self) -> State:
        return self.exercise.state_after(self.moves)

    @cached_property
    def status(self) -> Status:
        return self.exercise.status_after(self.exercise.state_after(self.moves[:-1]), self.state)

    @property
    def playing(self) -> bool:
        return self.status is Status.PLAYING

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED

    @property
    def failed(self) -> bool:
        return not self.playing and not self.passed

    @property
    def finished(self) -> bool:
        """Whether the last exercise has been passed."""
        return self.passed and self.number == len(self.lesson.exercises)

    @property
    def guided(self) -> bool:
        """Whether to show the hint at each move, unasked."""
        return self.misses >= MISSES_BEFORE_GUIDING

    @property
    def starts_over(self) -> bool:
        """Whether going on leads back to the lesson's first board."""
        return self.misses >= MISSES_BEFORE_STARTING_OVER and self.number > 1

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) and not self.passed and not self.starts_over

    @property
    def verdict(self) -> str:
        """A word of praise or comfort, for an exercise that has ended."""
        return _("Well done.") if self.passed else _("Not this time.")

    @property
    def outcome(self) -> str:
        """What an exercise that has ended teaches, or why it failed."""
        match self.status:
            case Status.PASSED:
                return _(self.exercise.moral)
            case Status.LOST_CORNER:
                message = _("{move} pulled your {tile} out of its corner.")
                return fill(message, move=self.moves[-1], tile=top_tile(self.state.grid))
            case Status.STUCK if self.state.lost:
                return _("The board is full, and nothing can merge.")
            case Status.STUCK:
                return _("Your tiles are a solid block. The only move left loses the corner.")
        message = _("You are out of moves. It went wrong at move {number}.")
        return message.format(number=self._good_moves() + 1)

    @property
    def outcome_cells(self) -> tuple[Cell, ...]:
        """The cells that `outcome` is about."""
        grid = self.state.grid
        if self.passed:
            return self.exercise.goal.cells(grid)
        if self.status is Status.LOST_CORNER:
            return cells_of(grid, top_tile(grid))
        return ()

    @property
    def what_follows(self) -> str:
        """What changes in the next try after a failure; empty if nothing does."""
        if self.failed and self.starts_over:
            return _("After three misses, the lesson begins again.")
        if self.failed and self.guided:
            return _("This time each move will be shown.")
        return ""

    def move(self, direction: Direction) -> LessonRun:
        """The run after a move, or this very one if nothing moves that way or the exercise has ended."""
        if not self.playing or direction not in self.state.legal_moves:
            return self
        after = replace(self, moves=(*self.moves, direction))
        return replace(after, misses=self.misses + 1) if after.failed else after

    def undo(self) -> LessonRun:
        """Take back the last move, even one that failed the exercise. Check `can_undo` first."""
        return replace(self, moves=self.moves[:-1])

    def go_on(self) -> LessonRun:
        """The next exercise if this one is passed, and otherwise another try. It must not be `finished`."""
        if self.passed:
            return LessonRun(self.lesson, self.number + 1)
        if self.starts_over:
            return LessonRun(self.lesson)
        return replace(self, moves=())

    def hint(self) -> LessonHint:
        """The next move towards the goal, or how many moves to take back first. Ask only while `playing`."""
        if solution := solve(self.exercise, self.moves):
            return explain(self.state, solution)
        count = len(self.moves) - self._good_moves()
        message = ngettext(
            "The goal is out of reach. Take back {count} move.",
            "The goal is out of reach. Take back {count} moves.",
            count,
        )
        return LessonHint(message.format(count=count))

    def _good_moves(self) -> int:
        """How many of the moves so far kept the goal within reach, given that the last did not."""
        return sum(1 for count in range(1, len(self.moves)) if solve(self.exercise, self.moves[:count]))
