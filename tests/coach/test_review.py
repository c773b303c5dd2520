import json
import random
import re
from functools import cache
from itertools import pairwise

import pytest

from tests.coach.players import outcomes, play
from tests.coach.positions import GAP, TRAP, game
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, foreign_record
from tests.helpers import grid as grid_of
from tui2048.coach import best_move
from tui2048.coach.review import report, review
from tui2048.coach.review.order import order
from tui2048.coach.search.boards import from_grids
from tui2048.coach.terms import Kind, Style
from tui2048.engine import Mode, Rules, State, legal_moves, slide, top_tile
from tui2048.game import Game

CORNER = Style.CORNER
BEST = Style.BEST
SEEDS = [0, 7, 9, 19, 20]


def coach(style, quick=False):
    return lambda grid, rules: best_move(grid, rules, style, quick)


def careless(seed):
    chance = random.Random(seed)
    return lambda grid, rules: chance.choice(legal_moves(grid))


def fatal_moves(grid, rules):
    """The moves after which no new tile leaves a move."""
    return [
        move
        for move in legal_moves(grid)
        if not any(legal_moves(after) for after, _chance in outcomes(slide(grid, move)[0], rules))
    ]


def throwing(player):
    """Plays as `player` does, until there is a way to lose on purpose."""

    def thrower(grid, rules):
        fatal = fatal_moves(grid, rules)
        if 0 < len(fatal) < len(legal_moves(grid)):
            return fatal[0]
        return player(grid, rules)

    return thrower


@cache
def reviewed(seed):
    _player, start, moves = game(CLASSIC, seed)
    return review(start, moves, CORNER)


@pytest.mark.parametrize(
    ("rules", "player", "style"),
    [
        (Rules(Mode.TWOS, 3, 2), coach(BEST, quick=True), BEST),
        (Rules(Mode.CORNER, 2, 7), careless(1), BEST),
        (CLASSIC, careless(1), CORNER),
    ],
    ids=["3x2", "2x7", "4x4"],
)
def test_a_game_lost_on_purpose_names_the_move_that_lost_it(rules, player, style):
    start = State.start(rules, seed=1)
    _end, moves = play(start, throwing(player))
    blamed = review(start, moves, style).mistakes[-1]
    assert blamed.number == len(moves)
    assert blamed.played in fatal_moves(blamed.grid, rules)
    assert f"is 100% after {moves[-1].title()}" in blamed.reason
    assert blamed.reason.endswith("That is how the game ended.")


def test_the_move_to_blame_need_not_be_the_last():
    # Right leaves one more move, and nothing after it. Any other would have been safe.
    start = State.start(CLASSIC, 1, grid_of("128 32 128 64 / 32 128 32 4 / 8 2 128 4 / 4 4 256 64"))
    _end, rest = play(start.move(RIGHT), coach(BEST))
    (blamed,) = review(start, [RIGHT, *rest], BEST).mistakes
    assert rest
    assert blamed.number == 1
    assert blamed.option.risk == pytest.approx(1)


@pytest.mark.parametrize("seed", SEEDS)
def test_turning_points_are_few_and_real(seed):
    _player, start, moves = game(CLASSIC, seed)
    mistakes = reviewed(seed).mistakes
    assert 3 <= len(mistakes) <= 5
    for mistake in mistakes:
        state = start
        for move in moves[: mistake.number - 1]:
            state = state.move(move)
        assert mistake.grid == state.grid
        assert mistake.played == moves[mistake.number - 1]
        assert mistake.better == best_move(mistake.grid, CLASSIC, CORNER)
        assert not mistake.comparison.moves[mistake.played].good
        assert mistake.reason.isascii()
        assert len(mistake.reason) <= 200


@pytest.mark.parametrize("seed", SEEDS)
def test_a_collapse_is_told_once(seed):
    numbers = [mistake.number for mistake in reviewed(seed).mistakes]
    # The last may be the move that lost the game, which is always told.
    assert all(later - earlier >= 12 for earlier, later in pairwise(numbers[:-1]))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_has_one_cause_wherever_it_is_told(seed):
    result = reviewed(seed)
    assert result.cause is result.main.kind
    assert result.verdict.startswith(f"The game turned at move {result.main.number}. ")
    assert result.main in result.mistakes
    assert result.main.number <= result.moves - 5
    assert result.habit == result.cause.advice
    assert result.as_json()["cause"] == result.cause


def test_games_have_different_causes():
    assert len({reviewed(seed).cause for seed in SEEDS}) > 1


def test_the_cause_stays_when_the_last_move_is_taken_back():
    _player, start, moves = game(CLASSIC, 0)
    shorter = review(start, moves[:-1], CORNER)
    assert shorter.main.number == reviewed(0).main.number
    assert shorter.habit == reviewed(0).habit


@pytest.mark.parametrize("seed", SEEDS)
def test_a_review_says_nothing_to_the_player_so_that_anyones_game_can_be_shown(seed):
    result = reviewed(seed)
    texts = [result.summary, *(f"{mistake.title} {mistake.reason}" for mistake in result.mistakes)]
    assert not re.search(r"\byour?\b", " ".join(texts), re.IGNORECASE)


def test_no_kind_of_mistake_is_worded_to_the_player():
    for kind in Kind:
        assert not re.search(r"\byour?\b", f"{kind.heading} {kind.noun} {kind.advice}", re.IGNORECASE)


def test_the_corner_lost_with_most_at_stake_is_the_story():
    result = reviewed(9)
    corners = [mistake for mistake in result.mistakes if mistake.kind is Kind.CORNER]
    assert [top_tile(mistake.grid) for mistake in corners] == [128, 512]
    assert result.verdict == "The game turned at move 370. After Left, the 512 was out of its corner."
    assert result.main.reason.endswith("never got back.")


def test_a_corner_won_back_at_once_weighs_less_than_one_lost_for_good():
    start = State.start(CLASSIC, 3, GAP)
    lost = review(start, [RIGHT], CORNER)
    regained = review(start, [RIGHT, LEFT], CORNER)
    assert regained.grid[3][0] == 256
    assert regained.mistakes[0].weight < lost.mistakes[0].weight / 4


def test_the_last_move_never_stands_for_the_game():
    result = review(State.start(CLASSIC, 1, TRAP), [DOWN], CORNER)
    assert [mistake.number for mistake in result.mistakes] == [1]
    assert result.main is None
    assert result.verdict == Kind.RISK.advice


def test_a_small_tile_leaving_its_corner_never_stands_for_a_short_game():
    start = State.start(CLASSIC, 1, grid_of("0 0 0 0 / 0 0 0 0 / 0 2 0 0 / 16 4 0 0"))
    _end, rest = play(start.move(RIGHT), coach(CORNER), most_moves=10)
    result = review(start, [RIGHT, *rest], CORNER)
    assert result.main is None
    assert result.verdict == Kind.CORNER.advice


def test_a_small_tile_leaving_its_corner_is_not_the_story_of_a_long_game():
    start = State.start(Rules(Mode.CLASSIC, 4, 4, 256), 1, grid_of("0 0 0 0 / 0 0 0 0 / 0 2 0 0 / 16 4 0 0"))
    _end, rest = play(start.move(RIGHT), coach(CORNER, quick=True), until_won=True)
    assert review(start, [RIGHT], CORNER).cause is Kind.CORNER
    assert 1 not in [mistake.number for mistake in review(start, [RIGHT, *rest], CORNER).mistakes]


def test_a_forced_move_is_never_blamed_but_the_move_that_invited_it_is():
    result = reviewed(20)
    assert result.main.number == 468
    assert result.cause is Kind.FORCED
    assert "(20% chance)" in result.main.reason
    assert result.main.reason.endswith("The new tile did just that.")


def test_it_is_no_bad_luck_to_lose_a_game_that_every_move_was_losing():
    _player, start, moves = game(CLASSIC, 20)
    state = start
    for move in moves[:-1]:
        state = state.move(move)
    assert "bad luck" not in reviewed(20).luck
    assert review(state, moves[-1:], CORNER).luck == ""


def test_a_corner_lost_to_an_unlikely_tile_is_called_bad_luck():
    result = reviewed(17)
    assert result.luck.startswith("Move 153 was bad luck")
    assert 153 not in [mistake.number for mistake in result.mistakes]


def test_a_game_that_follows_the_hints_is_clean():
    start = State.start(Rules(Mode.CLASSIC, 4, 4, 256), seed=1)
    _end, moves = play(start, coach(CORNER), until_won=True)
    result = review(start, moves, CORNER)
    assert not result.mistakes
    assert result.cause is None
    assert result.summary.startswith("A clean game: no move stands out as a mistake. The biggest tile stayed")


def test_following_the_hints_is_never_a_mistake_even_in_a_lost_game():
    start = State.start(Rules(Mode.CLASSIC, 2, 4), seed=1)
    _end, moves = play(start, coach(BEST))
    assert not review(start, moves, BEST).mistakes


def test_near_ties_are_not_mistakes():
    start = State.start(CLASSIC, seed=1)
    _end, moves = play(start, careless(1), most_moves=15)
    assert not review(start, moves, BEST).mistakes


@pytest.mark.parametrize("move", [LEFT, RIGHT])
def test_a_winning_move_is_never_blamed(move):
    start = State.start(CLASSIC, 1, grid_of("0 0 0 2 / 0 0 0 0 / 0 0 1024 1024 / 1024 512 8 4"))
    assert not review(start, [move], CORNER).mistakes


def test_a_player_with_no_corner_is_told_to_pick_one():
    start = State.start(CLASSIC, seed=2)
    _end, moves = play(start, careless(2))
    result = review(start, moves, CORNER)
    assert result.main is None
    assert result.cause is Kind.CORNER
    assert result.verdict.startswith("Pick a corner")


@pytest.mark.parametrize("length", [0, 1, 120])
def test_a_game_with_listed_tiles_is_reviewed_on_those_tiles(length):
    listed = Game.from_record(foreign_record(length, Rules(Mode.CLASSIC, 5, 5)))
    result = review(listed.timeline.start, listed.directions, CORNER)
    assert result.grid == listed.state.grid
    assert result.score == listed.state.score
    for mistake in result.mistakes:
        assert mistake.grid == listed.timeline.state(mistake.number - 1).grid


@pytest.mark.parametrize("rules", [Rules(), Rules(Mode.CORNER, 2, 2), Rules(Mode.CLASSIC, 20, 20)], ids=str)
@pytest.mark.parametrize("length", [0, 3])
def test_the_chart_of_a_short_game_has_every_position(rules, length):
    start = State.start(rules, seed=1)
    _end, moves = play(start, careless(1), most_moves=length)
    result = review(start, moves, BEST)
    assert result.moves == length
    assert len(result.order) == len(result.top_tiles) == length + 1


def test_the_chart_of_a_long_game_is_thinned():
    result = reviewed(20)
    assert len(result.order) == len(result.top_tiles) == report.CHART_POINTS < result.moves
    assert result.top_tiles[-1] == top_tile(result.grid)
    assert result.order[-1] <= 0.5 < 0.8 < max(result.order)


def test_order_falls_when_tiles_are_cut_off_and_when_the_corner_is_lost():
    boards = [grid_of("2 4 8 / 64 32 16"), grid_of("32 4 8 / 64 2 16"), grid_of("2 4 8 / 32 64 16")]
    assert order(from_grids(boards)) == pytest.approx([1, 66 / 91, 0.5])


def test_progress_counts_up_to_the_last_move():
    start = State.start(Rules(Mode.TWOS, 10, 10), seed=1)
    _end, moves = play(start, careless(1), most_moves=50)
    seen = []
    review(start, moves, BEST, seen.append)
    assert seen == sorted(seen)
    assert 0 < seen[0] < seen[-1] == 50


def test_progress_can_cancel():
    def cancel(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(State.start(CLASSIC, 1, TRAP), [RIGHT], BEST, cancel)


@pytest.mark.parametrize(("moves", "message"), [([LEFT], "move 1, left"), ([DOWN, DOWN], "move 2, down")])
def test_a_move_that_moves_nothing_is_refused(moves, message):
    with pytest.raises(ValueError, match=f"{message}, moves nothing"):
        review(State.start(CLASSIC, 1, TRAP), moves, BEST)


def test_the_json_keys_are_stable():
    result = json.loads(json.dumps(review(State.start(CLASSIC, 1, TRAP), [DOWN], BEST).as_json()))
    (mistake,) = result.pop("mistakes")
    assert list(result) == ["moves", "style", "score", "grid", "order", "cause", "summary"]
    assert list(mistake) == [
        *("number", "grid", "played", "better", "reason"),
        *("cost", "played_risk", "better_risk", "horizon", "kind", "regret", "title"),
    ]
    assert mistake["grid"] == list(map(list, TRAP))
    assert mistake["played"] == "down"
    assert mistake["better"] == "right"
