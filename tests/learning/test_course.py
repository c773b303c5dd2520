"""Playing a lesson, and remembering it."""

import subprocess
import sys

import pytest

from tests.helpers import DOWN, LEFT, RIGHT, UP
from tui2048.learning.course import Course
from tui2048.learning.exercise import Status
from tui2048.learning.lessons import LESSONS
from tui2048.learning.run import LessonRun
from tui2048.storage import Store

BY_ID = {lesson.id: lesson for lesson in LESSONS}
RELEASED_IDS = ("slide", "corner", "home-row", "order", "trap", "forced", "return")


def follow_hints(run):
    """Solve the board in play, and return the hints' words."""
    hints = []
    while run.playing:
        hint = run.hint()
        hints.append(hint.text)
        run.move(hint.direction)
    return hints


def finish(run):
    while not run.finished:
        follow_hints(run)
        run.go_on()


@pytest.fixture
def run():
    """On `. . . 2 / . . . 4 / . 16 . . / 128 64 16 .`, which takes Down, Right, Down."""
    run = LessonRun(BY_ID["home-row"])
    follow_hints(run)
    run.go_on()
    return run


def test_each_hint_says_what_its_move_is_for(run):
    assert follow_hints(run) == [
        "Down locks the row of your 128, so that it cannot slide.",
        "Right lines up the 16s.",
        "Down merges the 16s into 32.",
    ]


def test_a_hint_says_how_many_moves_to_take_back(run):
    run.move(DOWN)
    run.move(LEFT)
    assert run.hint().text == "The goal is out of reach. Take back 1 move."
    assert run.hint().direction is None
    assert run.undo() is LEFT
    assert run.hint().direction is RIGHT


def test_losing_the_corner_fails_and_can_be_taken_back(run):
    run.move(RIGHT)
    assert run.status is Status.LOST_CORNER
    assert run.outcome == "Right pulled your 128 out of its corner."
    assert run.outcome_cells == ((3, 1),)
    assert not run.move(LEFT)
    run.undo()
    assert run.playing
    assert run.state == run.exercise.start


def test_running_out_of_moves_names_the_move_that_went_wrong(run):
    for direction in (DOWN, LEFT, RIGHT):
        run.move(direction)
    assert run.status is Status.OUT_OF_MOVES
    assert run.outcome == "No moves are left. Your move 2 put the goal out of reach."


def test_a_blocked_move_costs_nothing():
    run = LessonRun(LESSONS[0])
    assert not run.move(DOWN)
    assert run.moves_left == run.exercise.moves


def test_two_misses_bring_hints_and_a_third_starts_the_lesson_again(run):
    for guided in (False, True):
        run.move(UP)
        run.go_on()
        assert run.guided is guided
        assert run.number == 2
    run.move(UP)
    assert run.what_follows == "After three misses, the lesson begins again."
    assert run.undo() is None
    run.go_on()
    assert run.number == 1
    assert not run.guided


def test_a_lesson_is_remembered_once_its_last_exercise_is_passed(database):
    first, second = LESSONS[:2]
    with Store(database) as store:
        course = Course(store)
        finish(course.start(first))
        finish(course.start(first))
        follow_hints(course.start(second))
    with Store(database) as store:
        assert store.settings.lessons_done == (first.id,)
        assert Course(store).next_lesson() is second


def test_lessons_done_in_the_released_course_stay_done(store):
    store.remember(lessons_done=(*RELEASED_IDS, "from-a-later-release"))
    course = Course(store)
    assert course.done_count == 7
    assert course.next_lesson() is BY_ID["line-up"]


def test_the_lesson_after_one_passes_over_those_that_are_done(store):
    store.remember(lessons_done=RELEASED_IDS)
    course = Course(store)
    assert course.lesson_after(BY_ID["chain"]) is BY_ID["last-merges"]
    assert course.lesson_after(LESSONS[-1]) is None


def test_lessons_and_practice_load_without_numpy():
    code = """
import sys, tui2048.learning.course, tui2048.learning.habit, tui2048.learning.practice
import tui2048.learning.reviews
assert "numpy" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
