"""The course's boards: each can be solved by thought, and none by blind play."""

import itertools
import random
from dataclasses import replace

import pytest

from tests.helpers import DOWN, LEFT, RIGHT, UP
from tui2048.coach.terms import Kind
from tui2048.engine import top_tile
from tui2048.learning.exercise import Status, holds_corner
from tui2048.learning.lessons import CHAPTERS, LESSONS, lesson_for
from tui2048.learning.run import LessonRun
from tui2048.learning.solver import solutions, solve

CIRCLES = [
    circle[start:] + circle[:start]
    for circle in [(LEFT, DOWN, RIGHT, UP), (LEFT, UP, RIGHT, DOWN)]
    for start in range(4)
]
EXERCISES = {
    f"{lesson.id}-{number}": exercise
    for lesson in LESSONS
    for number, exercise in enumerate(lesson.exercises, 1)
}

each_later_lesson = pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda lesson: lesson.id)
each_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)


def passes(lesson, keys):
    """Whether these keys finish a lesson, for a player who tries again after each failure."""
    run = LessonRun(lesson)
    for direction in keys:
        run = run.move(direction)
        if run.finished:
            return True
        if not run.playing:
            run = run.go_on()
    return False


def run_of(exercise, moves=()):
    run = LessonRun(replace(LESSONS[0], exercises=(exercise,)))
    for direction in moves:
        run = run.move(direction)
    return run


def test_there_are_twelve_lessons_in_four_chapters():
    assert [chapter.game.tile for chapter in CHAPTERS] == [256, 1024, 2048, 4096]
    assert [lesson.number for lesson in LESSONS] == list(range(1, 13))
    assert len({lesson.id for lesson in LESSONS}) == 12


def test_the_course_ends_by_making_4096():
    exercise = LESSONS[-1].exercises[-1]
    run = run_of(exercise, solve(exercise))
    assert top_tile(run.state.grid) == 4096


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.OTHER])
def test_each_named_mistake_calls_for_one_lesson(kind):
    assert [lesson for lesson in LESSONS if lesson.cures is kind] == [lesson_for(kind)]


@pytest.mark.parametrize("kind", [None, Kind.OTHER])
def test_no_cause_calls_for_no_lesson(kind):
    assert lesson_for(kind) is None


@each_exercise
def test_hints_solve_an_exercise_from_wherever_it_can_be_solved(exercise):
    ways = solutions(exercise)
    assert ways
    for beginning in {way[:length] for way in ways for length in range(len(way))}:
        run = run_of(exercise, beginning)
        while run.playing:
            assert run.hint().direction in run.state.legal_moves
            assert " 0s" not in run.hint().text  # as it would say of a move that neither merges nor prepares
            run = run.move(run.hint().direction)
        assert run.passed


@each_exercise
def test_the_solution_needs_no_luck(exercise):
    solution = solve(exercise)
    passed = [run_of(replace(exercise, seed=seed), solution).passed for seed in range(100, 160)]
    assert sum(passed) >= 0.7 * len(passed)


@each_later_lesson
def test_each_board_takes_two_moves_and_ends_with_the_biggest_tile_in_the_corner(lesson):
    for exercise in lesson.exercises:
        solution = solve(exercise)
        assert len(solution) >= 2
        assert holds_corner(run_of(exercise, solution).state.grid)


def test_each_board_on_forced_moves_punishes_the_usual_left():
    for exercise in lesson_for(Kind.FORCED).exercises:
        run = run_of(exercise, [LEFT])
        assert run.status is Status.STUCK
        assert run.state.legal_moves == [UP]


def test_each_board_on_trapped_tiles_ends_with_its_row_in_order():
    def in_order(row):
        return list(row) == sorted(row, reverse=True)

    for exercise in lesson_for(Kind.TRAP).exercises:
        run = run_of(exercise, solve(exercise))
        assert not in_order(exercise.start.grid[-1])
        assert in_order(run.state.grid[-1])


@each_later_lesson
def test_circling_fails_a_lesson(lesson):
    for circle in [*CIRCLES, (LEFT, DOWN), (DOWN, LEFT)]:
        assert not passes(lesson, itertools.islice(itertools.cycle(circle), 120)), circle


@each_later_lesson
def test_random_keys_fail_a_lesson(lesson):
    for seed in range(6):
        assert not passes(lesson, random.Random(seed).choices([UP, LEFT, DOWN, RIGHT], k=300)), seed


def test_random_keys_pass_the_first_lesson():
    assert passes(LESSONS[0], random.Random(0).choices([UP, LEFT, DOWN, RIGHT], k=300))
