"""Reviews that are kept, the habit that they show, and practice on their mistakes."""

import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from tests.coach.casual import casual_game
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP, grid, ranked_game
from tui2048.coach.compare import compare
from tui2048.coach.review import review
from tui2048.coach.terms import Kind, Style
from tui2048.engine import Direction
from tui2048.learning.attempt import Problem
from tui2048.learning.course import called_for
from tui2048.learning.habit import find_habit
from tui2048.learning.practice import Practice, deal, due_count, prepare
from tui2048.learning.reviews import keep_review, to_review_first
from tui2048.storage import PracticePosition, Store

SEED = 0  # a short game that gives up the corner
WITH_A_PLAN = grid("0 0 0 0 / 0 0 0 0 / 8 32 0 0 / 512 128 64 32")  # Right, Down, Left


@cache
def reviewed():
    _, start, moves = casual_game(CLASSIC, SEED)
    return moves, review(start, moves, Style.CORNER)


def add_game(store):
    game = ranked_game(CLASSIC, SEED)
    for move in reviewed()[0]:
        game.move(move)
    return store.id_of(store.add(game))


@cache
def problem_on(board, played):
    comparison = compare(board, CLASSIC, Style.CORNER)
    position = PracticePosition(1, board, played, comparison.best, Kind.CORNER, None, "corner", CLASSIC)
    return Problem(position, comparison)


@pytest.fixture
def attempt():
    problem = problem_on(WITH_A_PLAN, UP)
    problem.find_plans()
    return problem.start()


@pytest.fixture
def practice(store):
    keep_review(store, add_game(store), reviewed()[1])
    return Practice(store, prepare(deal(store)))


def test_a_right_answer_goes_on_through_its_plan(attempt):
    attempt = attempt.move(RIGHT)
    assert attempt.feedback.verdict == "Yes, Right is the coach's move."
    assert not attempt.done
    assert not attempt.shows_steps
    attempt = attempt.move(DOWN).move(LEFT)
    assert attempt.done
    assert attempt.state.grid[3][:3] == (512, 128, 128)
    assert attempt.right


def test_a_step_off_the_plan_is_not_made_and_is_no_miss(attempt):
    attempt = attempt.move(RIGHT).move(UP)
    assert attempt.feedback.verdict == "This plan goes on with Down."
    assert attempt.moves == (RIGHT,)
    assert attempt.shows_steps
    assert attempt.right


def test_a_first_miss_gets_a_nudge_and_a_second_the_reason(attempt):
    first = attempt.move(UP)
    assert first.feedback.good is False
    assert first.feedback.detail == Kind.CORNER.advice
    assert first.move(UP).feedback.detail == attempt.problem.comparison.moves[UP].reason
    assert first.move(RIGHT).feedback.good
    assert first.move(RIGHT).right is False


@pytest.mark.parametrize("kind", list(Kind))
def test_no_nudge_names_a_move(kind):
    assert not any(direction.title() in kind.advice for direction in Direction)


def test_a_reveal_counts_as_a_miss_and_then_plays_the_plan(attempt):
    assert attempt.reveal().feedback.verdict == "The coach would play Right."
    while not attempt.done:
        attempt = attempt.reveal()
    assert attempt.moves == (RIGHT, DOWN, LEFT)
    assert attempt.right is False


def test_a_move_that_moves_nothing_is_no_answer(attempt):
    attempt = attempt.move(DOWN)
    assert attempt.feedback.good is None
    assert attempt.right is None
    assert not attempt.moves


def test_a_new_player_has_nothing_to_practise(store):
    practice = Practice(store, prepare(deal(store)))
    assert practice.next_attempt() is None
    assert practice.summary.startswith("There is nothing to practise yet.")
    assert find_habit(store) is None
    assert due_count(store) == 0


def test_a_finished_game_is_reviewed_once_and_its_main_mistake_is_dealt_first(store):
    add_game(store)
    (game,) = to_review_first(store)
    found = reviewed()[1]
    keep_review(store, store.id_of(game), found)
    assert store.unreviewed_games("corner", 5) == []
    assert due_count(store) == len(found.mistakes)
    assert deal(store)[0].number == found.main.number


def test_the_review_the_habit_and_practice_name_one_cause(store):
    found = reviewed()[1]
    keep_review(store, add_game(store), found)
    habit = find_habit(store, CLASSIC)
    assert habit.kind is found.cause
    assert called_for(store).cures is found.cause
    assert {position.kind for position in deal(store, habit.kind, CLASSIC)} == {found.cause}


def test_a_missed_position_comes_back_in_this_round_and_first_in_the_next(store, practice):
    due = due_count(store)
    first = practice.next_attempt()
    assert practice.heading == f"Practice: 1 of {due}"
    practice.record(first.move(first.problem.comparison.best))
    missed = practice.next_attempt()
    practice.record(missed.move(missed.problem.mistake.played))
    assert practice.heading == f"Practice: 2 of {due}"
    for _ in range(due - 2):
        practice.next_attempt()
    again = practice.next_attempt()
    assert again.problem is missed.problem
    assert practice.heading == "Practice: once more"
    practice.record(again.move(again.problem.comparison.best))
    assert practice.next_attempt() is None
    assert practice.summary == "You got 1 of 2 right at the first try."
    assert deal(store)[0].grid == missed.state.grid
    assert len(deal(store)) == due_count(store) == due - 1


def test_with_none_due_a_round_has_positions_that_were_answered_well(store, practice):
    due = due_count(store)
    for attempt in iter(practice.next_attempt, None):
        practice.record(attempt.move(attempt.problem.comparison.best))
    assert due_count(store) == 0
    assert len(deal(store)) == due


def test_no_review_adds_to_a_round_that_is_due(store, practice):
    add_game(store)
    assert to_review_first(store) == []


def test_a_stored_move_that_the_coach_now_accepts_is_not_asked(store):
    found = reviewed()[1]
    accepted = replace(found.main, played=found.main.better)
    keep_review(store, add_game(store), replace(found, mistakes=(accepted,)))
    assert Practice(store, prepare(deal(store))).next_attempt() is None
    assert due_count(store) == 0


def test_the_habit_is_the_commonest_cause_counted_against_the_ten_games_before(store):
    oldest_first = [Kind.GAP] * 9 + [None] * 4 + [Kind.GAP] * 4 + [Kind.TRAP] * 3
    for cause in oldest_first:
        keep_review(store, add_game(store), replace(reviewed()[1], cause=cause))
    habit = find_habit(store, CLASSIC)
    assert habit.kind is Kind.GAP
    assert habit.how_often == "in 4 of your last 10 games"
    assert habit.trend == "down from 9"
    assert habit.improving


def test_a_review_that_release_2_stored_gives_a_habit_and_a_position(tmp_path):
    released = Path(__file__).parents[1] / "storage/released/2/games.db"
    with Store(Path(shutil.copy(released, tmp_path))) as store:
        store.remember(style="corner")
        assert find_habit(store).kind is Kind.CORNER
        assert due_count(store) == 1
        (problem,) = prepare(deal(store, Kind.CORNER))
        assert problem.mistake.number == 50
