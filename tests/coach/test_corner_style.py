import json
import random
from itertools import pairwise

import pytest

from tests.coach.casual import casual_game
from tests.coach.players import outcomes, play
from tests.coach.test_hint import TRAP, random_grid
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP, foreign_record
from tests.helpers import grid as grid_of
from tui2048.coach.compare import compare
from tui2048.coach.hint import hint, quick_move
from tui2048.coach.home import corner_kept, home_of
from tui2048.coach.review import review
from tui2048.coach.review.order import order
from tui2048.coach.search.boards import from_grids
from tui2048.coach.terms import Kind, Style
from tui2048.engine import Mode, Rules, State, legal_moves, slide, top_tile
from tui2048.game import Game

CORNER = Style.CORNER
GAP = grid_of("2 8 4 2 / 16 2 0 0 / 2 16 64 0 / 256 64 2 0")


def following(grid, rules):
    return hint(grid, rules, CORNER).direction


def reviewed(seed, rules=CLASSIC):
    _, start, moves = casual_game(rules, seed)
    return review(start, moves, style=CORNER)


@pytest.mark.parametrize("down", [1, -1])
@pytest.mark.parametrize("across", [1, -1])
def test_the_coach_builds_in_the_players_own_corner(down, across):
    board = tuple(row[::across] for row in grid_of("64 8 0 4 / 2 0 2 0 / 0 0 0 0 / 0 0 0 0")[::down])
    assert home_of(board).holds(slide(board, quick_move(board, CLASSIC, CORNER))[0])
    end, _ = play(State.start(CLASSIC, 1, board), following, most_moves=60)
    assert end.grid[::down][0][::across][0] == top_tile(end.grid) >= 128


def test_the_home_row_may_be_a_column_and_is_found_while_the_top_tile_is_out():
    assert home_of(grid_of("0 0 0 0 / 2 0 256 64")).corner == (1, 3)
    assert home_of(grid_of("0 0 0 2 / 0 0 256 64")).corner == (1, 0)
    home = home_of(grid_of("0 0 2 / 0 4 128 / 0 0 64 / 0 0 32"))
    assert (home.corner, home.wall, home.inward, home.outward) == ((3, 2), RIGHT, DOWN, UP)


@pytest.mark.parametrize("size", [(2, 2), (3, 2), (3, 3), (5, 5), (2, 20), (20, 20)])
@pytest.mark.parametrize("tiles", [(0, 2, 4, 8), (0, 2, 2**200, 2**13000)], ids=range(2))
@pytest.mark.parametrize("style", Style)
def test_on_every_board_the_comparison_agrees_with_the_hint(size, tiles, style):
    rules = Rules(Mode.CLASSIC, *size)
    grid = random_grid(rules, tiles, seed=3)
    advice, comparison = hint(grid, rules, style), compare(grid, rules, style)
    first = comparison.ranked[0]
    assert (first.direction, first.cost, first.bar, first.good) == (advice.direction, 0, 1, True)
    assert [move for move, option in comparison.moves.items() if option] == legal_moves(grid)
    for option in comparison.ranked:
        assert option.good == (option.bar > 0.5)
        assert 0 < len(option.reason) <= 200
        assert 2 <= len(option.label.split()) <= 3


def test_a_hint_says_why_and_which_tiles_it_means():
    advice = hint(grid_of("0 0 0 0 / 0 0 0 0 / 2 0 0 0 / 128 32 32 4"), CLASSIC, CORNER)
    assert (advice.direction, advice.reason, advice.cells) == (LEFT, "merges the 32s", ((3, 1), (3, 2)))
    assert hint(TRAP, CLASSIC, CORNER).reason == "the safest move"


def test_the_four_moves_compared():
    comparison = compare(GAP, CLASSIC, CORNER)
    right = comparison.moves[RIGHT]
    assert (right.good, right.kind, right.cells) == (False, Kind.CORNER, ((3, 0),))
    assert (right.label, comparison.moves[DOWN].label) == ("loses the corner", "fills bottom row")
    result = json.loads(json.dumps(comparison.as_json()))
    assert (result["style"], result["best"], result["moves"]["left"]) == ("corner", "down", None)
    assert list(result["moves"]["right"]) == ["cost", "risk", "reason"]


def test_a_winning_move_is_the_hint_and_is_never_blamed_even_if_it_leaves_the_corner():
    grid = grid_of("0 0 0 2 / 0 0 0 0 / 0 0 1024 1024 / 1024 512 8 4")
    advice = hint(grid, CLASSIC, CORNER)
    assert (advice.reason, advice.cells) == ("wins the game", ((2, 2), (2, 3)))
    assert quick_move(grid, CLASSIC, CORNER) in (LEFT, RIGHT)
    assert compare(grid, CLASSIC, CORNER).best == advice.direction
    for move in (LEFT, RIGHT):
        assert review(State.start(CLASSIC, 1, grid), [move], style=CORNER).clean


def test_a_stuck_board_has_nothing_to_compare():
    result = compare(grid_of("2 4 / 4 2"), Rules(Mode.TWOS, 2, 2), CORNER).as_json()
    assert (result["best"], set(result["moves"].values())) == (None, {None})


def test_the_risk_in_a_reason_is_the_engines():
    grid = grid_of("2 8 4 2 / 32 16 8 2 / 64 32 16 8 / 256 64 32 2")
    stuck = sum(chance for after, chance in outcomes(slide(grid, DOWN)[0], CLASSIC) if not legal_moves(after))
    down = compare(grid, CLASSIC, CORNER).moves[DOWN]
    assert down.kind is Kind.RISK
    assert f"The chance of losing at once is {stuck:.0%} after Down" in down.reason


def test_a_review_names_the_move_that_lost_the_corner_and_what_came_of_it():
    result = reviewed(26)
    first = result.mistakes[0]
    assert (first.number, first.kind, first.title) == (67, Kind.CORNER, "You gave up the corner")
    assert first.reason.endswith("A new 4 took its place. You never got the corner back.")
    assert result.verdict == "Move 67: you gave up the corner."
    assert result.habit.startswith("Up leads away from your bottom row.")
    assert result.praise == "You kept your top tile in a corner for 66 moves in a row."
    assert len(result.order) == len(result.top_tiles) == len(result.safety)
    assert min(result.order[30:38]) > 0.8 > 0.5 >= max(result.order[41:])
    assert result.as_json()["mistakes"][0]["kind"] == "corner"


def test_a_forced_move_is_never_blamed_but_the_move_that_invited_it_is():
    result = reviewed(20)
    assert (result.gravest, result.mistakes[0].kind) == (468, Kind.FORCED)
    assert result.mistakes[0].reason.endswith("the chance is 20%. You were unlucky: it happened.")
    assert result.luck.startswith("The end was bad luck")


def test_a_risk_that_passed_is_not_the_verdict():
    result = reviewed(43)
    assert result.mistakes[-1].reason.endswith("You got away with it.")
    assert result.gravest != result.mistakes[-1].number


def test_a_corner_lost_to_an_unlikely_tile_is_called_bad_luck():
    result = reviewed(5)
    assert result.luck.startswith("Move 276 was bad luck")
    assert 276 not in [mistake.number for mistake in result.mistakes]


@pytest.mark.parametrize(("rules", "seed"), [(CLASSIC, 0), (CLASSIC, 24), (Rules(target=512), 2)], ids=str)
def test_turning_points_are_few_apart_and_real(rules, seed):
    mistakes = reviewed(seed, rules).mistakes
    assert 3 <= len(mistakes) <= 5
    assert all(later.number - it.number >= 12 for it, later in pairwise(mistakes))
    for mistake in mistakes:
        assert mistake.better == following(mistake.grid, rules) != mistake.played
        assert not mistake.comparison.moves[mistake.played].good
        assert mistake.reason.isascii()
        assert len(mistake.reason) <= 200


def test_a_game_that_follows_the_hints_is_told_that_it_was_clean():
    start = State.start(Rules(Mode.CLASSIC, 4, 4, 256), seed=1)
    _, moves = play(start, following, until_won=True)
    result = review(start, moves, style=CORNER)
    assert (result.clean, result.habit, result.gravest) == (True, "", None)
    assert result.verdict.startswith("A clean game")
    assert result.corner_kept == corner_kept(start, moves) > 0.9
    assert result.praise.startswith("From 32 up, you kept your top tile in a corner for")


def test_a_player_with_no_corner_is_told_to_pick_one():
    start, chance = State.start(CLASSIC, seed=2), random.Random(2)
    _, moves = play(start, lambda grid, rules: chance.choice(legal_moves(grid)))
    assert "Pick one corner" in review(start, moves, style=CORNER).habit


@pytest.mark.parametrize("length", [0, 1, 120])
def test_a_game_with_listed_tiles_is_reviewed_on_those_tiles(length):
    game = Game.from_record(foreign_record(length, Rules(Mode.CLASSIC, 5, 5)))
    result = review(game.timeline.start, game.directions, style=CORNER)
    assert (result.grid, result.score) == (game.state.grid, game.state.score)
    assert all(it.grid == game.timeline.state(it.number - 1).grid for it in result.mistakes)


def test_order_falls_when_tiles_are_cut_off_and_when_the_corner_is_lost():
    snake, cut, out = "2 4 8 / 64 32 16", "32 4 8 / 64 2 16", "2 4 8 / 32 64 16"
    assert order(from_grids([grid_of(it) for it in (snake, cut, out)])) == pytest.approx([1, 66 / 91, 0.5])
