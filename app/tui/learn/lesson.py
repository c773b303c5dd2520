"""A lesson being played."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.screen import Screen

from ...engine import Direction
from ...game import strings
from ...language import N_, _, ngettext
from ...learning.course import remember_done, step_after
from ...learning.exercise import BottomRow
from ...learning.hints import LessonHint
from ...learning.lessons import LESSONS
from ...learning.run import LessonRun
from ...learning.steps import Lesson
from ..board.board import Board
from ..board.chips import chip
from ..board.layout import BoardLayout, Panel
from ..board.painter import Highlights
from ..common.bindings import FEATURE_KEYS, MORE_KEY, MOVE_KEYS, command, key
from ..common.key_bar import KeyBar
from ..common.rows import Choice
from ..common.styles import stylesheet
from ..common.text import Prose, bad, bold, good, lines, muted, paragraphs
from ..context import Context
from ..next_step import start_step
from ..theme.appearance import appearance_of
from .contents import Contents


class LessonScreen(Screen[None]):
    """Plays a lesson's boards, and then offers the step after it."""

    CSS_PATH = stylesheet("learn")
    TITLE = N_("Lesson")
    HELP = N_(
        "Reach each board's goal in the moves allowed, and keep your biggest tile in its corner. "
        "Hints and undo cost nothing. The same moves always bring the same new tiles."
    )
    BINDINGS = [
        *MOVE_KEYS,
        key("enter", "go_on", N_("go on"), show=True),
        key("space", "hint", N_("hint"), show=True),
        command("undo", "undo", N_("undo"), show=True),
        command("yes", "restart", N_("start this board again")),
        MORE_KEY,
        *FEATURE_KEYS,
    ]

    run: var[LessonRun] = var(LessonRun(LESSONS[0]), init=False, always_update=True, bindings=True)
    hint: var[LessonHint] = var(LessonHint(), init=False, always_update=True)
    """What is said under the goal, and pointed out on the board."""

    def __init__(self, context: Context, lesson: Lesson = LESSONS[0]) -> None:
        super().__init__()
        self.context = context
        self.lesson = lesson

    def compose(self) -> ComposeResult:
        with BoardLayout(wide_panel=True):
            yield Board()
            with Panel():
                yield Prose(id="heading")
                yield Prose(id="task")
                yield Prose(id="hint")
                with VerticalGroup(id="go-on", classes="choices"):
                    yield Choice("", "go_on", key="enter")
                contents = Contents(self.context)
                contents.can_focus = False
                yield contents
        yield KeyBar()

    def on_mount(self) -> None:
        self.query_one(Contents).open_at(self.lesson)
        self.run = LessonRun(self.lesson)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        run = self.run
        allowed = {
            "move": run.playing and not self.has_class("-too-small"),
            "hint": run.playing,
            "undo": run.can_undo,
            "go_on": not run.playing,
            "restart": not run.passed,
        }
        return allowed.get(action, True)

    def action_move(self, name: str) -> None:
        direction = Direction(name)
        if direction in self.run.state.legal_moves:
            self.run = self.run.move(direction)
        else:
            self.hint = LessonHint(strings.blocked(direction))

    def action_hint(self) -> None:
        self.hint = self.run.hint()

    def action_undo(self) -> None:
        self.run = self.run.undo()

    def action_restart(self) -> None:
        self.run = self.run.go_on()

    def action_go_on(self) -> None:
        if self.run.finished:
            start_step(self, self.context, step_after(self.context.store, self.lesson))
        else:
            self.action_restart()

    def watch_run(self, run: LessonRun) -> None:
        if run.finished:
            remember_done(self.context.store, run.lesson)
        self.query_one(Board).state = run.state
        self.query_one("#heading", Prose).words = _heading(run)
        self.query_one("#task", Prose).words = self._describe_task(run) if run.playing else _outcome(run)
        self.query_one(Choice).label.words = self._way_on(run)
        self.set_class(not run.playing, "-done")
        if run.playing and run.guided:
            self.hint = run.hint()
        elif run == LessonRun(LESSONS[0]):
            self.hint = LessonHint(_("Slide with the arrow keys."))
        else:
            self.hint = LessonHint(run.what_follows, cells=run.outcome_cells)

    def watch_hint(self, hint: LessonHint) -> None:
        self.query_one("#hint", Prose).words = hint.text
        self.query_one(Board).highlights = Highlights(hint.direction, frozenset(hint.cells))

    def _describe_task(self, run: LessonRun) -> Content:
        exercise = run.exercise
        goal = bold(exercise.goal.describe())
        if isinstance(exercise.goal, BottomRow) and len(exercise.goal.tiles) > 1:
            row = Content().join(chip(tile, appearance_of(self)) for tile in exercise.goal.tiles)
            goal = lines(bold(_("Goal for the bottom row:")), row)
        left = exercise.moves - len(run.moves)
        count = ngettext("{count} move left", "{count} moves left", left).format(count=left)
        idea = run.lesson.idea if run.number == 1 else ""
        return paragraphs(muted(idea), _(exercise.task), lines(goal, muted(count)))

    def _way_on(self, run: LessonRun) -> str:
        if run.finished:
            return step_after(self.context.store, run.lesson).label
        return _("Next board") if run.passed else _("Try again")


def _heading(run: LessonRun) -> Content:
    lesson = run.lesson
    place = _("Lesson {lesson}, board {number} of {count}")
    place = place.format(lesson=lesson.number, number=run.number, count=len(lesson.exercises))
    return lines(bold(lesson.title), muted(place))


def _outcome(run: LessonRun) -> Content:
    if run.finished:
        return lines(good(_("Lesson done.")), run.outcome)
    return lines(good(run.verdict) if run.passed else bad(run.verdict), run.outcome)
