import subprocess
import sys

import pytest

from tests.helpers import DOWN, LEFT, RIGHT, UP
from tui2048.learning.course import Course, LessonRun, Outcome
from tui2048.learning.lessons import lessons
from tui2048.storage import Store

BY_ID = {lesson.id: lesson for lesson in lessons()}


def solve(run):
    return [run.move(move).outcome for move in run.exercise.solution]


def test_there_are_six_to_eight_lessons_with_ids_of_their_own():
    assert 6 <= len(BY_ID) == len(lessons()) <= 8


@pytest.mark.parametrize("lesson", lessons(), ids=list(BY_ID))
def test_each_lesson_can_be_played_through(lesson):
    run = LessonRun(lesson)
    for exercise in lesson.exercises:
        assert (run.prompt, run.state, run.finished) == (exercise.say, exercise.start, False)
        assert {run.state.grid[row][column] for row, column in run.cells} == set(exercise.light)
        assert all(
            text.isascii() and len(text) <= 120 for text in (exercise.say, exercise.tip, exercise.praise)
        )
        *before, last = solve(run)
        assert (before, last) == ([Outcome.MOVED] * len(before), Outcome.PASSED)
        run.go_on()
    assert run.finished


def test_a_move_that_loses_the_corner_is_refused_and_explained():
    run = LessonRun(BY_ID["home-row"])
    result = run.move(RIGHT)
    assert (result.outcome, result.cells, run.state) == (Outcome.REFUSED, ((3, 0),), run.exercise.start)
    assert result.text.startswith("Right pulls your 128 out of its corner.")


def test_only_the_safe_move_passes_the_lesson_on_forced_moves():
    run = LessonRun(BY_ID["forced"])
    assert "the chance is 20%" in run.move(LEFT).text
    assert [run.move(move).outcome for move in (UP, RIGHT, DOWN)] == [Outcome.REFUSED] * 2 + [Outcome.PASSED]


def test_an_exercise_that_runs_out_of_moves_gives_a_tip_and_starts_again():
    run = LessonRun(BY_ID["return"])
    result = run.move(RIGHT)
    assert (result.outcome, run.waiting) == (Outcome.FAILED, True)
    assert result.text.endswith(run.exercise.tip)
    assert (run.move(DOWN), run.state.moves) == (result, 1)
    run.go_on()
    assert (run.number, run.state, run.waiting) == (1, run.exercise.start, False)


def test_a_lesson_is_remembered_once_its_last_exercise_is_passed(tmp_path):
    first, second, *_ = lessons()
    with Store(tmp_path / "games.db") as store:
        course = Course(store)
        for _ in range(2):
            run = course.start(first)
            while not run.finished:
                solve(run)
                run.go_on()
        solve(course.start(second))
    with Store(tmp_path / "games.db") as store:
        assert (store.settings.lessons_done, Course(store).next_lesson()) == ((first.id,), second)


def test_lessons_and_practice_load_without_numpy():
    code = """
import sys, tui2048.learning.course, tui2048.learning.practice, tui2048.learning.reviews
assert "numpy" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
