"""The lessons as text."""

import re

from ..learning.course import Course, LessonRun, Outcome
from ..storage import Store
from .console import hear, moves_in, say
from .looking import look
from .narration import Boards

_CHOICE = re.compile(r"lesson\s*(\d{1,3})")

_HELP = (
    "Type up, down, left or right. Also: hint, again, skip, lessons, lesson 3, board, row 2, "
    "and back to leave the lessons."
)
_LESSON = "Lesson {number} of {count}: {title}"
_LISTED = "{number}. {title}"
_LISTED_DONE = "{number}. {title} (done)"
_EXERCISE = "{prompt} Moves allowed: {moves}."
_DONE = "Lesson done."
_ALL_DONE = "That was the last lesson."


def learn(store: Store, narration: Boards) -> None:
    """Play from the first lesson that is not done, until the last or until the player types back."""
    course = Course(store)
    count = len(course.lessons)
    number: int | None = course.lessons.index(course.next_lesson() or course.lessons[0]) + 1
    say(_HELP)
    while number and number <= count:
        lesson = course.lessons[number - 1]
        say("\n" + _LESSON.format(number=number, count=count, title=lesson.title))
        number = _play_lesson(course, number, narration)
    if number:
        say(_ALL_DONE)


def _play_lesson(course: Course, number: int, narration: Boards) -> int | None:
    """Play one lesson. Return the number of the next, or None to leave."""
    run = course.start(course.lessons[number - 1])
    _show_exercise(run, narration)
    while not run.finished:
        line = hear()
        choice = _CHOICE.fullmatch(line)
        if line == "back":
            return None
        if line == "skip":
            return number + 1
        if choice and 1 <= int(choice[1]) <= len(course.lessons):
            return int(choice[1])
        if choice or line == "lessons":
            say(_list(course))
        elif line == "hint":
            say(run.exercise.tip)
        elif line == "again":
            run.go_on()
            _show_exercise(run, narration)
        elif moves_in(line):
            _move(run, line, narration)
        else:
            say(look(line, run.state) or _HELP)
    say(_DONE)
    return number + 1


def _move(run: LessonRun, line: str, narration: Boards) -> None:
    """Make a line's moves. A run of letters stops as soon as there is something to read."""
    for direction in moves_in(line):
        before, result = run.state, run.move(direction)
        if run.state is not before:
            say(narration.move(before, direction, run.state))
        if result.outcome is not Outcome.MOVED:
            say(result.text)
            break
    if run.waiting and not run.finished:
        run.go_on()
        say("")
        _show_exercise(run, narration)


def _show_exercise(run: LessonRun, narration: Boards) -> None:
    say(_EXERCISE.format(prompt=run.prompt, moves=run.moves_left))
    say(narration.grid(run.state.grid))


def _list(course: Course) -> str:
    return "\n".join(
        (_LISTED_DONE if course.is_done(lesson) else _LISTED).format(number=number, title=lesson.title)
        for number, lesson in enumerate(course.lessons, 1)
    )
