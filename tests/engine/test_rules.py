import dataclasses

import pytest

from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP, grid, play, setup_on
from tui2048.engine import Journey, Mode, Rules, RulesError, State, journeys, slide
from tui2048.engine.rng import draw
from tui2048.engine.rules import parse_seed, parse_size, parse_target
from tui2048.game import Game


@pytest.mark.parametrize(
    ("before", "direction", "after", "points"),
    [
        ("8 8 16", LEFT, "16 16 0", 16),
        ("2 2 2 2", RIGHT, "0 0 4 4", 8),
        ("4 4 4", RIGHT, "0 4 8", 8),
        ("4 4 4", LEFT, "8 4 0", 8),
        ("2 0 0 2", LEFT, "4 0 0 0", 4),
        ("2 4 2 0", RIGHT, "0 2 4 2", 0),
        ("4 2 2 0", LEFT, "4 4 0 0", 4),
        ("131072 131072", LEFT, "262144 0", 262144),
        ("2 4 / 2 0 / 2 4", UP, "4 8 / 2 0 / 0 0", 12),
        ("2 4 / 2 0 / 2 4", DOWN, "0 0 / 2 0 / 4 8", 12),
    ],
)
def test_slide(before, direction, after, points):
    assert slide(grid(before), direction) == (grid(after), points)


def test_journeys_say_where_each_tile_went():
    assert set(journeys(grid("2 0 2 / 0 4 0"), RIGHT)) == {
        Journey(2, (0, 0), (0, 2)),
        Journey(2, (0, 2), (0, 2)),
        Journey(4, (1, 1), (1, 2)),
    }


def test_a_blocked_move_adds_no_tile_and_is_not_counted():
    state = setup_on("2 4 / 0 0").start().state
    assert state.move(UP) is state


@pytest.mark.parametrize(("board", "lost"), [("2 4 / 4 2", True), ("2 4 / 2 8", False), ("2 2 / 4 8", False)])
def test_a_full_board_is_lost_only_with_no_merge_left(board, lost):
    assert setup_on(board).start().state.lost is lost


@pytest.mark.parametrize(("target", "won"), [(100, True), (128, True), (129, False), (1, True)])
def test_any_tile_from_the_winning_number_up_wins(target, won):
    assert setup_on("128 0 / 0 0", target).start().state.won is won


def test_each_mode_has_its_own_start():
    def tiles(mode):
        return [tile for row in State.start(Rules(mode, 3, 4), 7).grid for tile in row if tile]

    assert State.start(Rules(Mode.CORNER, 2, 3), 7).grid == grid("0 0 0 / 0 0 2")
    assert tiles(Mode.TWOS) == [2]
    assert len(tiles(Mode.CLASSIC)) == 2


def test_a_board_of_zeros_gets_the_start_tiles():
    assert State.start(CLASSIC, 5, ((0,) * 4,) * 4) == State.start(CLASSIC, 5)


@pytest.mark.parametrize(("mode", "share"), [(Mode.CLASSIC, 0.1), (Mode.TWOS, 0), (Mode.CORNER, 0)])
def test_share_of_fours(mode, share):
    states = [State.start(Rules(mode, 2, 2), seed, grid("0 8 / 0 0")).move(LEFT) for seed in range(3000)]
    fours = sum(state.grid[state.newest[0]][state.newest[1]] == 4 for state in states)
    assert fours / 3000 == pytest.approx(share, rel=0.15)
    assert {state.newest for state in states} == {(0, 1), (1, 0), (1, 1)}


def test_the_generator_is_splitmix64():
    """The algorithm's reference values for the seed 1234567."""
    first, rng = draw(1234567)
    second, rng = draw(rng)
    assert first == 6457827717110365317
    assert second == 3203168211198807973


@pytest.mark.parametrize(
    ("rules", "board", "score"),
    [
        (Rules(), "4 2 64 4 0 / 16 8 0 0 0 / 16 0 0 0 0 / 4 2 0 0 0 / 2 0 0 0 0", 444),
        (Rules(Mode.CORNER, 4, 4), "2 4 2 4 / 8 4 16 4 / 64 2 2 0 / 2 8 0 0", 416),
        (CLASSIC, "4 16 32 2 / 2 4 2 16 / 0 16 32 8 / 0 0 0 0", 404),
        (Rules(Mode.CLASSIC, 3, 6), "2 0 2 16 4 2 / 0 0 0 4 64 32 / 0 0 2 0 2 4", 488),
    ],
)
def test_a_seed_gives_the_same_game_in_every_release(rules, board, score):
    state = play(Game.new(rules, 2048), 60).state
    assert state.grid == grid(board)
    assert state.score == score


def test_a_state_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        State.start(CLASSIC, 1).score = 10


def test_largest_tile():
    assert Rules(Mode.TWOS, 2, 2).largest_tile == 16
    assert CLASSIC.largest_tile == 131072


def test_sizes_and_targets_as_people_type_them():
    assert [parse_size(text) for text in ("5", "3x4", " 3 X 4 ", "2×20")] == [(5, 5), (3, 4), (3, 4), (2, 20)]
    assert [parse_target(text) for text in ("1", " 100 ", "2,048")] == [1, 100, 2048]


@pytest.mark.parametrize("text", ["1", "21", "4x1", "4x", "four", "-4", "4.5", "", "9" * 5000])
def test_bad_sizes(text):
    with pytest.raises(RulesError, match="2 to 20"):
        parse_size(text)


@pytest.mark.parametrize("text", ["0", "-8", "2.048", "20,48", "2k", "", "9" * 5000])
def test_bad_targets(text):
    with pytest.raises(RulesError, match="winning number"):
        parse_target(text)


def test_seeds():
    assert parse_seed(" -7 ") == -7
    for text in ("", "1.5", "--7", "seven", "9" * 5000):
        with pytest.raises(RulesError, match="not a seed"):
            parse_seed(text)
