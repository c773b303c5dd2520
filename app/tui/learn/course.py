"""Learn: the course, practice, and a game with the tutor."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size, clamp

from ...engine import Grid
from ...game import Setup
from ...language import N_, _, format_count, ngettext
from ...learning.course import Course
from ...learning.habit import find_habit
from ...learning.lessons import LESSONS, Lesson
from ...learning.practice import due_count
from ...storage import Store
from .. import messages
from ..board.chips import mini_board
from ..board.thumbnail import Thumbnail
from ..board.view import place
from ..common.bindings import command, key
from ..common.fitting import cell, wrap
from ..common.key_bar import KeyBar
from ..common.panel import Panel
from ..common.paragraphs import CHOSEN, Paragraph, Priority, clickable, heading, muted, status, text
from ..common.screens import BaseScreen, stylesheet
from ..theme.appearance import Appearance
from .contents import Contents
from .lesson import LessonScreen

PRACTICE = len(LESSONS)  # the cursor's places after the lessons
TUTOR = PRACTICE + 1

_TWO_COLUMNS = Size(66, 14)
_THREE_COLUMNS = Size(140, 30)
_TALLEST = 56
_WIDEST = 190
_ROWS_FOR_TALL_TILES = 30
_NOWHERE = Region()


class Regions(NamedTuple):
    """Where the screen's parts go."""

    title: Region
    contents: Region
    about: Region
    board: Region = _NOWHERE


@dataclass(frozen=True)
class SmallBoard(Paragraph):
    """A lesson's first board, where there is no room for a large one."""

    grid: Grid

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        if room.height >= _ROWS_FOR_TALL_TILES:
            return mini_board(self.grid, 7, appearance, 3)
        return mini_board(self.grid, 5, appearance)


@dataclass(frozen=True)
class CourseTitle(Paragraph):
    """The screen's name, and at the far end how much is done."""

    name: str
    progress: str

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        progress = muted(self.progress)
        return [heading(cell(self.name, room.width - progress.cell_length)) + progress]


@dataclass(frozen=True)
class Extras(Paragraph):
    """Practice and the tutor, under a line beside the lessons."""

    cursor: int
    due: int

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        due = wrap(muted(_due_words(self.due)), room.width - 1) if self.due else []
        return [
            muted("─" * room.width),
            self._row(PRACTICE, _("Practice"), room.width),
            *(Content(" ") + line for line in due),
            Content(),
            self._row(TUTOR, _("Play with the tutor"), room.width),
        ]

    def _row(self, index: int, label: str, width: int) -> Content:
        row = Content.styled(cell(f" {label}", width), CHOSEN if index == self.cursor else "bold")
        return clickable(row, f"pick({index})")


class LearnScreen(BaseScreen[None]):
    """The lessons by the tile that they lead to. It opens on the one that is most worth taking."""

    CSS_PATH = stylesheet("learn")
    HELP = N_(
        "Each lesson is a few boards on one idea, and you can take any of them at any time. "
        "The one that your own games call for is marked."
    )
    BINDINGS = [
        command("up", "step(-1)", N_("choose"), show=True),
        command("down", "step(1)"),
        command("left", "cross"),
        command("right", "cross"),
        key("enter", "begin", N_("begin"), show=True),
    ]

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._course = Course(store)
        self._title = Panel()
        self._contents = Panel()
        self._about = Panel()
        self._board = Thumbnail()
        self._habit = find_habit(store)
        self._due = due_count(store)
        self._cursor = self._most_worth_doing()
        self._last_lesson = min(self._cursor, PRACTICE - 1)

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._contents
        yield self._board
        yield self._about
        yield KeyBar()

    @property
    def _called_for(self) -> Lesson | None:
        return self._habit.lesson if self._habit else None

    def _most_worth_doing(self) -> int:
        lesson = self._called_for
        if lesson is None or self._course.is_done(lesson):
            lesson = self._course.next_lesson()
        if lesson:
            return lesson.number - 1
        return PRACTICE if self._due else TUTOR

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self._habit = find_habit(self._store)
        self._due = due_count(self._store)
        self.redraw()

    def action_step(self, step: int) -> None:
        self._move_cursor((self._cursor + step) % (TUTOR + 1))

    def action_cross(self) -> None:
        """From the lessons to what stands beside them, and back."""
        self._move_cursor(PRACTICE if self._cursor < PRACTICE else self._last_lesson)

    def action_pick(self, index: int) -> None:
        self._move_cursor(index)
        self.action_begin()

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def _move_cursor(self, index: int) -> None:
        self._cursor = index
        if index < PRACTICE:
            self._last_lesson = index
        self.redraw()

    def action_begin(self) -> None:
        if self._cursor == PRACTICE:
            self.post_message(messages.Practise())
        elif self._cursor == TUTOR:
            self.post_message(messages.Remember({"tutor": True}))
            self.post_message(messages.Play(Setup(self._store.settings.rules)))
        else:
            done_before = self._course.done_count

            def go_on(_result: None) -> None:
                if self._course.done_count > done_before:
                    self._move_cursor(self._most_worth_doing())

            self.app.push_screen(LessonScreen(self._store, LESSONS[self._cursor]), go_on)

    def redraw(self) -> None:
        regions = _arrange(self.app.size - (0, 1))
        for widget, region in zip(
            (self._title, self._contents, self._about, self._board), regions, strict=True
        ):
            place(widget, region)
        beside = regions.about.x > regions.contents.x

        progress = _("{done} of {count} done").format(done=self._course.done_count, count=len(LESSONS))
        self._title.show([CourseTitle(_("Learn"), progress)])
        extras = () if beside else (_("Practice"), _("Play with the tutor"))
        self._contents.show([Contents(self._course.done, self._called_for, self._cursor, extras)])
        self._board.grid = LESSONS[self._last_lesson].exercises[0].start.grid
        about = self._describe_choice(with_board=not regions.board)
        if beside:
            about.append(Extras(self._cursor, self._due, at_foot=True))
        self._about.show(about)

    def _describe_choice(self, *, with_board: bool) -> list[Paragraph]:
        if self._cursor == PRACTICE:
            title = _("Practice")
            about = _("Try again the positions in which your own games went wrong.")
        elif self._cursor == TUTOR:
            title = _("Play with the tutor")
            about = _("The tutor holds back a grave move once, and says why. Such games rank apart.")
        else:
            return self._describe_lesson(LESSONS[self._cursor], with_board=with_board)
        return [text(heading(title), priority=Priority.DETAIL), text(about)]

    def _describe_lesson(self, lesson: Lesson, *, with_board: bool) -> list[Paragraph]:
        paragraphs: list[Paragraph] = [
            text(heading(lesson.title), priority=Priority.DETAIL),
            text(lesson.idea),
        ]
        if with_board:
            paragraphs.append(SmallBoard(lesson.exercises[0].start.grid, priority=Priority.USEFUL))
        if self._habit and lesson is self._called_for:
            call = status(_("Your own games call for this lesson."))
            habit = muted(self._habit.kind.noun)
            paragraphs.append(text(call, habit, muted(self._habit.how_often), priority=Priority.USEFUL))
        return paragraphs


def _due_words(due: int) -> str:
    message = ngettext("{count} of your positions is due", "{count} of your positions are due", due)
    return message.format(count=format_count(due))


def _arrange(area: Size) -> Regions:
    """One column in a small window, two in a usual one, and a large board between them in a huge one."""
    if area.width < _TWO_COLUMNS.width or area.height < _TWO_COLUMNS.height:
        title, rest = area.region.shrink((0, 1, 0, 1)).split_horizontal(1)
        about_rows = clamp(area.height // 4, 2, 6)
        contents, about = rest.split_horizontal(max(1, rest.height - about_rows))
        return Regions(title, contents, about)

    width = min(area.width - 4, _WIDEST)
    height = min(area.height - 2, _TALLEST)
    page = Region((area.width - width) // 2, (area.height - height) // 2, width, height)
    title, body = page.split_horizontal(2)
    if area.width < _THREE_COLUMNS.width or area.height < _THREE_COLUMNS.height:
        contents, about = body.split_vertical(width // 2 + 2)
        return Regions(title, contents.shrink((0, 2, 0, 0)), about)
    contents, rest = body.split_vertical(width * 2 // 5)
    board, about = rest.split_vertical(rest.width * 3 // 5)
    return Regions(title, contents.shrink((0, 4, 0, 0)), about, board.shrink((0, 4, 0, 2)))
