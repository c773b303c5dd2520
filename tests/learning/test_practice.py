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
from tui2048.coach.terms import Kind, Mistake, Style
from tui2048.engine import Direction
from tui2048.learning.attempt import Attempt, Phase, Problem
from tui2048.learning.habit import find_habit
from tui2048.learning.practice import Practice, deal, due_count, prepare
from tui2048.learning.reviews import keep_review, unreviewed
from tui2048.storage import Store

SEED = 0  # a short game that gives up the corner
WITH_A_PLAN = grid("0 0 0 0 / 0 0 0 0 / 8 32 0 0 / 512 128 64 32")  # Right, Down, Left, Left
TWO_MOVES = grid("2 4 8 2 / 4 8 2 4 / 8 16 32 64 / 512 128 4 4")  # Left, or Right out of the corner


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
    return Problem(Mistake(1, board, played, comparison.best, Kind.CORNER), CLASSIC, comparison)


@pytest.fixture
def answers():
    return []


@pytest.fixture
def attempt(answers):
    attempt = Attempt(problem_on(WITH_A_PLAN, UP), answers.append)
    attempt.plans = attempt.problem.find_plans()
    return attempt


@pytest.fixture
def practice(store):
    keep_review(store, add_game(store), reviewed()[1])
    return Practice(store, prepare(deal(store)))


def test_a_right_answer_goes_on_through_its_plan(attempt, answers):
    assert attempt.move(RIGHT).verdict == "Yes, Right is the coach's move."
    assert attempt.phase is Phase.FOLLOWING
    assert not attempt.shows_steps
    for direction in (DOWN, LEFT, LEFT):
        attempt.move(direction)
    assert attempt.phase is Phase.DONE
    assert attempt.state.grid[3][:2] == (512, 256)
    assert answers == [True]


def test_a_step_off_the_plan_is_not_made_and_is_no_miss(attempt, answers):
    attempt.move(RIGHT)
    assert attempt.move(UP).verdict == "This plan goes on with Down."
    assert attempt.moves == [RIGHT]
    assert attempt.shows_steps
    assert answers == [True]


def test_a_first_miss_gets_a_nudge_and_a_second_the_reason(attempt, answers):
    first = attempt.move(UP)
    assert first.good is False
    assert first.detail == Kind.CORNER.advice
    assert attempt.move(UP).detail == attempt.problem.comparison.moves[UP].reason
    assert attempt.move(RIGHT).good
    assert answers == [False]


@pytest.mark.parametrize("kind", list(Kind))
def test_no_nudge_names_a_move(kind):
    assert not any(direction.title() in kind.advice for direction in Direction)


def test_a_reveal_counts_as_a_miss_and_then_plays_the_plan(attempt, answers):
    assert attempt.reveal().verdict == "The coach's move was Right."
    while attempt.phase is not Phase.DONE:
        attempt.reveal()
    assert attempt.moves == [RIGHT, DOWN, LEFT, LEFT]
    assert answers == [False]


def test_a_move_that_moves_nothing_is_no_answer(attempt, answers):
    assert attempt.move(DOWN).good is None
    assert attempt.phase is Phase.ASKING
    assert answers == []


def test_the_move_of_the_game_is_named_only_after_the_answer(store):
    practice = Practice(store, [problem_on(TWO_MOVES, RIGHT)])
    assert practice.attempt.state.legal_moves == [LEFT, RIGHT]
    assert "Right" not in practice.question
    practice.attempt.move(LEFT)
    assert practice.attempt.in_the_game.startswith("The move in the game was Right.")


def test_a_new_player_has_nothing_to_practise(store):
    practice = Practice(store, prepare(deal(store)))
    assert practice.attempt is None
    assert practice.summary.startswith("There is nothing to practise yet.")
    assert find_habit(store) is None
    assert due_count(store) == 0


def test_a_finished_game_is_reviewed_once_and_its_main_mistake_is_dealt_first(store):
    add_game(store)
    (game,) = unreviewed(store, Style.CORNER, 5)
    found = game.review()
    keep_review(store, game.game_id, found)
    assert unreviewed(store, Style.CORNER, 5) == []
    assert due_count(store) == len(found.mistakes)
    assert deal(store)[0].number == found.gravest


def test_the_review_the_habit_and_practice_name_one_cause(store):
    found = reviewed()[1]
    keep_review(store, add_game(store), found)
    habit = find_habit(store, CLASSIC)
    assert habit.kind is found.cause
    assert habit.lesson.cures is found.cause
    assert {position.kind for position in deal(store, habit.kind, CLASSIC)} == {found.cause}


def test_a_missed_position_comes_back_in_this_round_and_first_in_the_next(store, practice):
    dealt = practice.total
    practice.attempt.move(practice.attempt.problem.comparison.best)
    practice.go_on()
    missed = practice.attempt.problem
    practice.attempt.move(missed.mistake.played)
    for _ in range(dealt - 1):
        practice.go_on()
    assert practice.repeating
    assert practice.attempt.problem is missed
    practice.attempt.move(missed.comparison.best)
    practice.go_on()
    assert practice.attempt is None
    assert practice.summary == "You found a good move at the first try in 1 of 2."
    assert deal(store)[0].grid == missed.mistake.grid
    assert due_count(store) == dealt - 1


def test_a_stored_move_that_the_coach_now_accepts_is_not_asked(store):
    found = reviewed()[1]
    main = next(mistake for mistake in found.mistakes if mistake.number == found.gravest)
    keep_review(store, add_game(store), replace(found, mistakes=(replace(main, played=main.better),)))
    assert Practice(store, prepare(deal(store))).attempt is None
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
