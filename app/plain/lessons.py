"""The lessons as text."""

from ..game import strings
from ..language import _, join_sentences
from ..learning.course import done_steps, remember_done
from ..learning.lessons import CHAPTERS, LESSONS
from ..learning.run import LessonRun
from ..learning.steps import Lesson
from ..storage import Store
from .console import lesson_in, moves_in, read_command, say
from .looking import look
from .narration import Narrator


def learn(store: Store, narrator: Narrator, number: int | None = None) -> None:
    """Play from a lesson, or from the first that is not done, until the last or until the player leaves."""
    say(_help())
    lesson = _numbered(number)
    if number is not None and lesson is None:
        say(_list(store))
    lesson = lesson or _first_not_done(store, LESSONS)
    while lesson:
        lesson = _play_lesson(store, lesson, narrator)


def _play_lesson(store: Store, lesson: Lesson, narrator: Narrator) -> Lesson | None:
    """Play one lesson. Return the one to play next, or None to leave."""
    heading = _("Lesson {number} of {count}: {title}")
    say("\n" + heading.format(number=lesson.number, count=len(LESSONS), title=lesson.title))
    say(lesson.idea)
    run = LessonRun(lesson)
    _show_exercise(run, narrator)
    while not run.finished:
        line = read_command()
        number = lesson_in(line)
        if line == "back":
            return None
        if line == "skip":
            break
        if chosen := _numbered(number):
            return chosen
        if number is not None or line == "lessons":
            say(_list(store))
        else:
            run = _obey(line, run, narrator)
    if run.finished:
        remember_done(store, lesson)
        say(_("Lesson done."))
    following = _first_not_done(store, LESSONS[lesson.number :])
    if following is None:
        say(_("That was the last lesson."))
    return following


def _obey(line: str, run: LessonRun, narrator: Narrator) -> LessonRun:
    """Answer a line that is about the board in play."""
    if line == "hint":
        say(run.hint().text)
    elif line == "again":
        run = run.go_on()
        _show_exercise(run, narrator)
    elif line in ("u", "undo") and run.can_undo:
        undone = run.moves[-1]
        run = run.undo()
        say(narrator.undo(undone, run.state))
    elif line in ("u", "undo"):
        say(_(strings.NOTHING_TO_UNDO))
    elif moves_in(line):
        run = _move(line, run, narrator)
    else:
        say(look(line, run.state) or _help())
    return run


def _move(line: str, run: LessonRun, narrator: Narrator) -> LessonRun:
    """Make a line's moves. A run of letters stops as soon as there is something to read."""
    for direction in moves_in(line):
        before = run
        run = run.move(direction)
        if run is before:
            say(strings.blocked(direction))
            return run
        say(narrator.move(before.state, direction, run.state))
        if not run.playing:
            return _end_exercise(run, narrator)
    if run.guided:
        say(run.hint().text)
    return run


def _end_exercise(run: LessonRun, narrator: Narrator) -> LessonRun:
    say(join_sentences(run.verdict, run.outcome))
    if run.what_follows:
        say(run.what_follows)
    if not run.finished:
        run = run.go_on()
        say("")
        _show_exercise(run, narrator)
    return run


def _show_exercise(run: LessonRun, narrator: Narrator) -> None:
    say(_(run.exercise.task))
    allowed = _("Moves allowed: {moves}.").format(moves=run.exercise.moves)
    say(join_sentences(run.exercise.goal.describe(), allowed))
    say(narrator.grid(run.state.grid))
    if run.guided:
        say(run.hint().text)


def _first_not_done(store: Store, lessons: tuple[Lesson, ...]) -> Lesson | None:
    """The first of these that is not done, or simply the first if all are."""
    return min(lessons, key=lambda lesson: lesson.id in store.settings.lessons_done, default=None)


def _numbered(number: int | None) -> Lesson | None:
    return next((lesson for lesson in LESSONS if lesson.number == number), None)


def _list(store: Store) -> str:
    done = done_steps(store)
    lines = []
    for chapter in CHAPTERS:
        lines.append(_("To {tile}: {title}").format(tile=chapter.game.tile, title=chapter.title))
        for lesson in chapter.lessons:
            entry = _("{number}. {title} (done)") if lesson in done else "{number}. {title}"
            lines.append(entry.format(number=lesson.number, title=lesson.title))
    return "\n".join(lines)


def _help() -> str:
    # Translators: the words that the player types stay English.
    return _(
        "Type up, down, left or right. Also: hint, undo, again, skip, lessons, lesson 3, board, row 2, "
        "and back to leave the lessons."
    )
