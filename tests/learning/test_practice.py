from functools import cache

import pytest

from tests.coach.casual import casual_game
from tests.helpers import CLASSIC, ranked_game
from tui2048.coach.review import review
from tui2048.coach.terms import Kind, Style
from tui2048.engine import Direction
from tui2048.learning.practice import Practice
from tui2048.learning.reviews import costliest_habit, keep_review, unreviewed
from tui2048.storage import Store

SEED = 0  # a short game that gives up the corner


@cache
def reviewed():
    _, start, moves = casual_game(CLASSIC, SEED)
    return moves, review(start, moves, style=Style.CORNER)


def add_game(store):
    game = ranked_game(CLASSIC, SEED)
    for move in reviewed()[0]:
        game.move(move)
    return store.id_of(store.add(game))


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "games.db") as store:
        yield store


def answer(practice, right):
    comparison = practice.problem.compare()
    return practice.answer(comparison.best if right else practice.problem.played, comparison)


def test_a_new_player_has_nothing_to_practise(store):
    practice = Practice.deal(store, Style.CORNER)
    assert (practice.problem, costliest_habit(store, Style.CORNER, CLASSIC)) == (None, None)
    assert practice.summary.startswith("There is nothing to practise yet.")


def test_a_finished_game_is_reviewed_once_and_its_turning_points_are_dealt(store):
    add_game(store)
    (game,) = unreviewed(store, Style.CORNER, 5)
    keep_review(store, game.game_id, found := game.review())
    assert (found, unreviewed(store, Style.CORNER, 5)) == (reviewed()[1], [])
    practice = Practice.deal(store, Style.CORNER)
    assert (practice.total, practice.problem.number) == (len(found.mistakes), found.gravest)
    corners = [mistake for mistake in found.mistakes if mistake.kind is Kind.CORNER]
    assert 0 < Practice.deal(store, Style.CORNER, Kind.CORNER).total == len(corners) < practice.total


def test_a_wrong_answer_comes_back_in_this_round_and_first_in_the_next(store):
    keep_review(store, add_game(store), reviewed()[1])
    practice = Practice.deal(store, Style.CORNER)
    dealt = practice.total
    assert answer(practice, right=True).good
    practice.go_on()
    missed = practice.problem
    feedback = answer(practice, right=False)
    assert (feedback.good, feedback.verdict) == (False, "No, that is the move that you played.")
    assert missed.played.title() in feedback.reason
    assert answer(practice, right=True).good  # too late to count
    for _ in range(dealt - 1):
        practice.go_on()
    assert (practice.problem.grid, practice.problem.again) == (missed.grid, True)
    answer(practice, right=True)
    practice.go_on()
    assert practice.problem is None
    assert practice.summary == "You found a good move at the first try in 1 of 2."
    assert Practice.deal(store, Style.CORNER).problem == missed


def test_a_move_that_moves_nothing_is_no_answer(store):
    practice = Practice.of_review(store, None, reviewed()[1])
    while all((comparison := practice.problem.compare()).moves.values()):
        practice.go_on()
    blocked = next(move for move in Direction if not comparison.moves[move])
    assert (practice.answer(blocked, comparison), practice.summary) == (None, "")


def test_a_review_is_practised_from_the_chosen_turning_point_and_its_answers_are_kept(store):
    found = reviewed()[1]
    keep_review(store, game_id := add_game(store), found)
    practice = Practice.of_review(store, game_id, found, first=len(found.mistakes) - 1)
    last = found.mistakes[-1].number
    assert practice.problem.number == last != found.gravest
    answer(practice, right=False)
    assert Practice.deal(store, Style.CORNER).problem.number == last


def test_the_costliest_habit_is_counted_against_the_ten_games_before(store):
    found = reviewed()[1]
    clean = review(ranked_game().state, [], style=Style.CORNER)
    for kept in [found] * 9 + [clean] * 7 + [found] * 4:
        keep_review(store, add_game(store), kept)
    habit = costliest_habit(store, Style.CORNER, CLASSIC)
    assert (habit.kind, habit.improving) == (Kind.CORNER, True)
    assert (habit.how_often, habit.trend) == ("in 4 of your last 10 games", "down from 9")
