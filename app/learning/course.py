"""Playing the lessons. Nothing here searches, so every move is answered at once."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from ..coach.home import cells_of, cornered, home_of, tile_at
from ..coach.reasons.faults import Fault, invites_forced_move, leaves_corner
from ..coach.reasons.preview import previews
from ..engine import Cell, Direction, Grid, top_tile
from ..storage import Store
from . import strings
from .lessons import RULES, Exercise, Goal, Lesson, lessons


class Outcome(Enum):
    """What came of a move in a lesson."""

    MOVED = auto()  # and the exercise goes on
    REFUSED = auto()  # the board is as it was
    PASSED = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Result:
    """What to show after a move."""

    outcome: Outcome
    text: str = ""
    cells: tuple[Cell, ...] = ()  # to light up


class LessonRun:
    """A lesson being played. Show `state` and `prompt`; call `move`, and `go_on` when it is `waiting`."""

    def __init__(self, lesson: Lesson, on_done: Callable[[], None] = lambda: None) -> None:
        self.lesson = lesson
        self.number = 1  # of the exercise
        self.state = self.exercise.start
        self._ended: Result | None = None
        self._on_done = on_done

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.number - 1]

    @property
    def prompt(self) -> str:
        return self.exercise.say

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the prompt is about, until the first move."""
        light = () if self.state.moves else self.exercise.light
        return tuple(cell for tile in light for cell in cells_of(self.state.grid, tile))

    @property
    def moves_left(self) -> int:
        return self.exercise.moves - self.state.moves

    @property
    def waiting(self) -> bool:
        """Whether the exercise has been passed or failed, and the player is reading why."""
        return self._ended is not None

    @property
    def finished(self) -> bool:
        """Whether the last exercise has been passed."""
        return self._passed and self.number == len(self.lesson.exercises)

    def move(self, direction: Direction) -> Result:
        """Make a move and judge it. While `waiting`, nothing changes and the last result comes again."""
        if self._ended:
            return self._ended
        exercise, after = self.exercise, self.state.move(direction)
        if after is self.state:
            return Result(Outcome.REFUSED, strings.BLOCKED)
        if exercise.guard and (fault := _corner_fault(self.state.grid, direction)):
            return Result(Outcome.REFUSED, strings.TRY_ANOTHER.format(reason=fault.text), fault.cells)

        self.state = after
        if exercise.guard and not cornered(after.grid):
            self._ended = Result(Outcome.FAILED, strings.FORCED_OUT.format(tip=exercise.tip))
        elif self._reached():
            self._ended = Result(Outcome.PASSED, exercise.praise)
        elif not self.moves_left or after.lost:
            self._ended = Result(Outcome.FAILED, strings.OUT_OF_MOVES.format(tip=exercise.tip))
        if self.finished:
            self._on_done()
        return self._ended or Result(Outcome.MOVED)

    def go_on(self) -> None:
        """Go to the next exercise if this one is passed, and otherwise back to its start."""
        if not self.finished:
            self.number += self._passed
            self.state, self._ended = self.exercise.start, None

    @property
    def _passed(self) -> bool:
        return self._ended is not None and self._ended.outcome is Outcome.PASSED

    def _reached(self) -> bool:
        exercise, grid = self.exercise, self.state.grid
        match exercise.goal:
            case Goal.MAKE:
                return (tile_at(grid, exercise.at) if exercise.at else top_tile(grid)) >= exercise.tile
            case Goal.CORNER:
                return cornered(grid)
            case Goal.FILL:
                return all(home_of(exercise.start.grid).tiles(grid))
            case Goal.LAST:
                return not self.moves_left


class Course:
    """The lessons, and which of them this player has done."""

    def __init__(self, store: Store) -> None:
        self.lessons = lessons()
        self._store = store

    def is_done(self, lesson: Lesson) -> bool:
        return lesson.id in self._store.settings.lessons_done

    def next_lesson(self) -> Lesson | None:
        """The first lesson that is not done yet."""
        return next((lesson for lesson in self.lessons if not self.is_done(lesson)), None)

    def start(self, lesson: Lesson) -> LessonRun:
        """Begin a lesson. It is remembered as done when its last exercise is passed."""
        return LessonRun(lesson, partial(self._remember, lesson))

    def _remember(self, lesson: Lesson) -> None:
        if not self.is_done(lesson):
            self._store.remember(lessons_done=(*self._store.settings.lessons_done, lesson.id))


def _corner_fault(grid: Grid, direction: Direction) -> Fault | None:
    """How the move endangers the corner, where another move would not."""
    moves = previews(grid, RULES.fours_in_ten)
    safest = min(moves.values(), key=lambda move: (not move.home.holds(move.slid), move.forced_chance))
    return leaves_corner(moves[direction], safest) or invites_forced_move(moves[direction], safest)
