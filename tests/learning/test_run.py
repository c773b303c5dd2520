"""Playing a lesson."""

import pytest

from tests.helpers import DOWN, LEFT, RIGHT, UP
from tui2048.learning.exercise import Status
from tui2048.learning.lessons import LESSONS
from tui2048.learning.lessons.corner import HOME_ROW
from tui2048.learning.run import LessonRun


@pytest.fixture
def run():
    """On `. . . 2 / . . . 4 / . 16 . . / 128 64 16 .`, which takes Down, Right, Down."""
    return LessonRun(HOME_ROW, 2)


def test_each_hint_says_what_its_move_is_for(run):
    hints = []
    while run.playing:
        hints.append(run.hint().text)
        run = run.move(run.hint().direction)
    assert hints == [
        "Down locks the row of your 128, so that it cannot slide.",
        "Right lines up the 16s.",
        "Down merges the 16s into 32.",
    ]
    assert run.go_on() == LessonRun(HOME_ROW, 3)


def test_a_hint_says_how_many_moves_to_take_back(run):
    run = run.move(DOWN).move(LEFT)
    assert run.hint().text == "The goal is out of reach. Take back 1 move."
    assert run.hint().direction is None
    assert run.undo().hint().direction is RIGHT


def test_losing_the_corner_fails_and_can_be_taken_back(run):
    run = run.move(RIGHT)
    assert run.status is Status.LOST_CORNER
    assert run.outcome == "Right pulled your 128 out of its corner."
    assert run.outcome_cells == ((3, 1),)
    assert run.move(LEFT) is run
    assert run.undo().playing
    assert run.undo().state == run.exercise.start


def test_running_out_of_moves_names_the_move_that_went_wrong(run):
    run = run.move(DOWN).move(LEFT).move(RIGHT)
    assert run.status is Status.OUT_OF_MOVES
    assert run.outcome == "You are out of moves. It went wrong at move 2."


def test_a_blocked_move_costs_nothing():
    run = LessonRun(LESSONS[0])
    assert run.move(DOWN) is run


def test_two_misses_bring_hints_and_a_third_starts_the_lesson_again(run):
    for guided in (False, True):
        run = run.move(UP).go_on()
        assert run.guided is guided
        assert run.number == 2
    run = run.move(UP)
    assert run.what_follows == "After three misses, the lesson begins again."
    assert not run.can_undo
    assert run.go_on() == LessonRun(HOME_ROW)
