"""A lesson being played."""

from collections.abc import Callable

from ..coach.home import cells_of
from ..engine import Cell, Direction, State, top_tile
from ..game.strings import direction_name
from ..language import _, ngettext
from .exercise import Exercise, Status
from .hints import LessonHint, explain
from .solver import solve
from .steps import Lesson

MISSES_BEFORE_GUIDING = 2
MISSES_BEFORE_STARTING_OVER = 3
"""With endless tries, random keys would pass a lesson. Every move of the last try is shown."""


class LessonRun:
    """A lesson being played. Call `move` while it is `playing`, and then `go_on`."""

    def __init__(self, lesson: Lesson, on_done: Callable[[], None] = lambda: None) -> None:
        self.lesson = lesson
        self._on_done = on_done
        self._begin(1)

    def _begin(self, number: int) -> None:
        self.number = number
        self._misses = 0
        self._reset_board()

    def _reset_board(self) -> None:
        self.status = Status.PLAYING
        self._states = [self.exercise.start]
        self._moves: list[Direction] = []

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.number - 1]

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def task(self) -> str:
        return _(self.exercise.task)

    @property
    def moves_left(self) -> int:
        return self.exercise.moves - len(self._moves)

    @property
    def playing(self) -> bool:
        return self.status is Status.PLAYING

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED

    @property
    def finished(self) -> bool:
        """Whether the last exercise has been passed."""
        return self.passed and self.number == len(self.lesson.exercises)

    @property
    def guided(self) -> bool:
        """Whether to show the hint at each move, unasked."""
        return self._misses >= MISSES_BEFORE_GUIDING

    @property
    def starts_over(self) -> bool:
        """Whether going on leads back to the lesson's first board."""
        return self._misses >= MISSES_BEFORE_STARTING_OVER and self.number > 1

    @property
    def can_undo(self) -> bool:
        return bool(self._moves) and not self.passed and not self.starts_over

    @property
    def outcome(self) -> str:
        """What the ended exercise shows, or why it failed. It is empty during play."""
        match self.status:
            case Status.PLAYING:
                return ""
            case Status.PASSED:
                return _(self.exercise.moral)
            case Status.LOST_CORNER:
                return _("{move} pulled your {tile} out of its corner.").format(
                    move=direction_name(self._moves[-1]), tile=top_tile(self.state.grid)
                )
            case Status.STUCK if self.state.lost:
                return _("The board is full, and nothing can merge.")
            case Status.STUCK:
                return _("Your tiles are a solid block. The only move left loses the corner.")
            case Status.OUT_OF_MOVES:
                message = _("No moves are left. Your move {number} put the goal out of reach.")
                return message.format(number=self._good_moves() + 1)

    @property
    def what_follows(self) -> str:
        """What changes in the next try after a failure; empty if nothing does."""
        if self.playing or self.passed:
            return ""
        if self.starts_over:
            return _("After three misses, the lesson begins again.")
        if self.guided:
            return _("This time each move will be shown.")
        return ""

    @property
    def outcome_cells(self) -> tuple[Cell, ...]:
        """The cells that `outcome` is about."""
        grid = self.state.grid
        if self.passed:
            return self.exercise.goal.cells(grid)
        if self.status is Status.LOST_CORNER:
            return cells_of(grid, top_tile(grid))
        return ()

    def move(self, direction: Direction) -> bool:
        """Make a move and judge it. False if nothing moves that way, or the exercise has ended."""
        before = self.state
        after = before.move(direction)
        if not self.playing or after is before:
            return False
        self._states.append(after)
        self._moves.append(direction)
        self.status = self.exercise.status_after(before, after)
        if self.finished:
            self._on_done()
        elif not self.playing and not self.passed:
            self._misses += 1
        return True

    def undo(self) -> Direction | None:
        """Take back the last move, even one that failed the exercise, and return it."""
        if not self.can_undo:
            return None
        self.status = Status.PLAYING
        self._states.pop()
        return self._moves.pop()

    def go_on(self) -> None:
        """Go to the next exercise if this one is passed, and otherwise try again."""
        if self.finished:
            return
        if self.passed:
            self._begin(self.number + 1)
        elif self.starts_over:
            self._begin(1)
        else:
            self._reset_board()

    def hint(self) -> LessonHint:
        """The next move towards the goal, or how many moves to take back first. Ask only while `playing`."""
        if solution := solve(self.exercise, self._moves):
            return explain(self.state, solution)
        count = len(self._moves) - self._good_moves()
        message = ngettext(
            "The goal is out of reach. Take back {count} move.",
            "The goal is out of reach. Take back {count} moves.",
            count,
        )
        return LessonHint(message.format(count=count))

    def _good_moves(self) -> int:
        """How many of the moves so far kept the goal within reach, given that the last did not."""
        return sum(1 for count in range(1, len(self._moves)) if solve(self.exercise, self._moves[:count]))
