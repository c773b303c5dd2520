"""A lesson being played."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from textual import work
from textual.content import Content
from textual.geometry import Size

from ...coach.loading import CoachMissingError
from ...engine import Cell, Direction
from ...game import strings
from ...language import N_, _, ngettext
from ...learning.course import Course
from ...learning.exercise import RULES, AnyCell, BottomRow, Exercise
from ...learning.hints import LessonHint
from ...learning.lessons import Lesson
from ...learning.solver import solutions
from ...storage import Store
from ..board.chips import mini_board
from ..board.scene import Scene
from ..board.screen import BoardScreen
from ..board.view import BoardView
from ..coach.layout import for_words
from ..common.bindings import command, key, moves
from ..common.fitting import wrap
from ..common.paragraphs import Offer, Offers, Paragraph, Priority, heading, muted, status, text, verdict
from ..theme.appearance import Appearance
from ..worker import think
from .contents import Outline

_GOAL_TILE_WIDTH = 7
_ROWS_FOR_A_PICTURE = 12
_ROWS_FOR_A_TALL_PICTURE = 30


@dataclass(frozen=True)
class Goal(Paragraph):
    """An exercise's goal, in words and as a row of tiles, and the moves that are left for it."""

    goal: AnyCell | BottomRow
    moves_left: int

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        if room.height < _ROWS_FOR_A_PICTURE or isinstance(self.goal, AnyCell):
            return [*wrap(heading(self.goal.describe()), room.width), self._count()]
        height = 3 if room.height >= _ROWS_FOR_A_TALL_PICTURE else 1
        picture = mini_board((self.goal.tiles,), _GOAL_TILE_WIDTH, appearance, height)
        if len(self.goal.tiles) < RULES.columns:
            picture[height // 2] += muted(" …")  # the rest of the row does not matter
        caption = self.goal.describe() if len(self.goal.tiles) == 1 else _("Goal for the bottom row")
        return [*wrap(heading(caption), room.width), *picture, self._count()]

    def in_one_run(self, appearance: Appearance) -> Content:
        return Content(" ").join([heading(self.goal.describe()), self._count()])

    def _count(self) -> Content:
        message = ngettext("{count} move left", "{count} moves left", self.moves_left)
        return muted(message.format(count=self.moves_left))


class LessonScreen(BoardScreen[None]):
    """Plays a lesson, and then the ones after it."""

    HELP = N_(
        "Reach each board's goal in the moves allowed, and keep your top tile in its corner. "
        "Hints and undo cost nothing. The same moves always bring the same new tiles."
    )
    BINDINGS = [
        *moves(show=True),
        key("enter", "go_on", N_("go on"), show=True),
        key("enter", "try_again", N_("try again"), show=True),
        key("space", "hint", N_("hint"), show=True),
        command("undo", "undo", N_("undo"), show=True),
        command("yes", "restart", N_("again"), N_("start this board again")),
    ]

    def __init__(self, store: Store, lesson: Lesson) -> None:
        super().__init__(BoardView(for_words))
        self._course = Course(store)
        self._run = self._course.start(lesson)
        self._hint: LessonHint | None = None
        self._blocked: Direction | None = None

    @property
    def lesson(self) -> Lesson:
        return self._run.lesson

    def on_mount(self) -> None:
        self._open_board()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        run = self._run
        allowed = {
            "move": run.playing,
            "hint": run.playing,
            "undo": run.can_undo,
            "go_on": run.passed,
            "try_again": not run.playing and not run.passed,
            "restart": not run.passed,
        }
        return allowed.get(action, True) and super().check_action(action, parameters)

    def action_move(self, name: str) -> None:
        direction = Direction(name)
        if self._run.move(direction):
            self._board_changed(direction)
        else:
            self._blocked = direction
            self.redraw()

    def action_hint(self) -> None:
        self._hint = self._run.hint()
        self._blocked = None
        self.redraw()

    def action_undo(self) -> None:
        self._run.undo()
        self._board_changed()

    def action_restart(self) -> None:
        self._run.go_on()
        self._open_board()

    def action_try_again(self) -> None:
        self.action_restart()

    def action_go_on(self) -> None:
        if not self._run.finished:
            self._run.go_on()
        elif following := self._course.lesson_after(self.lesson):
            self._run = self._course.start(following)
        else:
            self.close()
            return
        self._open_board()

    def action_pick(self, index: int) -> None:
        self._run = self._course.start(self._course.lessons[index])
        self._open_board()

    def _open_board(self) -> None:
        self._solve_ahead(self._run.exercise)
        self._board_changed()

    @work(exclusive=True)
    async def _solve_ahead(self, exercise: Exercise) -> None:
        """Search while the player reads. The solutions are cached, so a hint then holds up no key."""
        with suppress(CoachMissingError):  # with no thread to spare, the first hint searches
            await think(partial(solutions, exercise))

    def _board_changed(self, direction: Direction | None = None) -> None:
        run = self._run
        self._blocked = None
        self._hint = run.hint() if run.playing and run.guided else None
        self.redraw(direction)
        self.refresh_bindings()

    def describe(self, direction: Direction | None) -> Scene:
        run = self._run
        lit: tuple[Cell, ...] = self._hint.cells if self._hint else run.outcome_cells
        outline = Outline(
            self._course.done, None, self.lesson.number - 1, priority=Priority.EXTRA, at_foot=True
        )
        return Scene(
            run.state,
            (*self._headings(), *self._paragraphs(), outline),
            direction=direction,
            arrow=self._hint.direction if self._hint else None,
            lit=frozenset(lit),
            celebrates=run.finished,
        )

    def _headings(self) -> list[Paragraph]:
        place = _("Lesson {lesson}, board {number} of {count}").format(
            lesson=self.lesson.number, number=self._run.number, count=len(self.lesson.exercises)
        )
        idea = self.lesson.idea if self._run.number == 1 else ""
        return [
            text(heading(self.lesson.title), muted(place), priority=Priority.DETAIL),
            text(muted(idea), priority=Priority.EXTRA),
        ]

    def _paragraphs(self) -> list[Paragraph]:
        run = self._run
        if run.playing:
            return self._during_play()
        if run.passed:
            return self._after_passing()
        offers = [Offer("enter", _("try again"), "try_again")]
        if run.can_undo:
            offers.append(Offer(self.key_for("undo"), _("undo"), "undo"))
        return [
            text(verdict(_("Not this time."), good=False), run.outcome),
            text(status(run.what_follows)),
            Offers(tuple(offers), priority=Priority.DETAIL),
        ]

    def _during_play(self) -> list[Paragraph]:
        run = self._run
        said = ""
        if self._blocked:
            said = strings.blocked(self._blocked)
        elif self._hint:
            said = self._hint.text
        elif self.lesson.number == 1 and run.number == 1 and not run.state.moves:
            said = _("Slide with the arrow keys.")
        return [
            text(run.task, priority=Priority.USEFUL if said else Priority.ESSENTIAL),
            Goal(run.exercise.goal, run.moves_left),
            text(status(said)),
        ]

    def _after_passing(self) -> list[Paragraph]:
        run = self._run
        praise = _("Lesson done.") if run.finished else _("Well done.")
        paragraphs: list[Paragraph] = [text(verdict(praise, good=True), run.outcome)]
        onwards = _("go on")
        if run.finished and (following := self._course.lesson_after(self.lesson)):
            onwards = _("next: {title}").format(title=following.title)
        elif run.finished and self._course.next_lesson() is None:
            paragraphs.append(text(verdict(_("You have done every lesson."), good=True)))
        return [*paragraphs, Offers((Offer("enter", onwards, "go_on"),), priority=Priority.DETAIL)]
