import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.coach.positions import CHAIN, GAP, TRAP, casual_positions, merged_tiles, random_grid
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP
from tests.helpers import grid as grid_of
from tui2048.coach.hint import hint
from tui2048.coach.terms import Style
from tui2048.engine import Mode, Rules, State, legal_moves

CORNER = Style.CORNER


@pytest.fixture(scope="module")
def casual_hints():
    return {grid: hint(grid, CLASSIC, CORNER) for grid in casual_positions()}


@pytest.mark.parametrize(
    ("board", "headline", "reason"),
    [
        (
            "0 0 0 0 / 0 0 2 0 / 8 8 32 0 / 512 64 8 2",
            "One move makes 16",
            "The new 16 lands beside the 32, where it can grow and join it.",
        ),
        (
            "2 2 0 0 / 2 16 4 0 / 16 64 4 0 / 2 256 32 8",
            "Two moves to the corner",
            "Your 256 belongs in a corner, where it is out of the way of the small tiles.",
        ),
        (
            "0 0 0 0 / 0 2 0 0 / 8 4 2 0 / 128 64 32 2",
            "Play Left",
            "Left keeps the 128 in place while small tiles gather. Use them to get two 32s side by side.",
        ),
    ],
)
def test_a_hint_gives_one_move_or_plan_and_says_what_it_is_for(board, headline, reason):
    advice = hint(grid_of(board), CLASSIC, CORNER)
    assert (advice.headline, advice.reason) == (headline, reason)


def test_a_large_merge_is_made_at_once():
    advice = hint(grid_of("16 4 0 0 / 16 4 0 0 / 64 2 0 0 / 128 0 2 0"), CLASSIC, CORNER)
    assert advice.direction is DOWN


def test_of_two_ways_to_merge_a_hint_takes_the_one_that_lands_in_order():
    assert hint(grid_of("0 2 0 0 / 0 0 0 0 / 0 0 4 4 / 128 64 32 16"), CLASSIC, CORNER).direction is RIGHT


def test_a_hint_with_nothing_to_show_says_what_the_other_move_would_ruin():
    advice = hint(grid_of("2 0 0 0 / 4 0 0 0 / 8 16 2 0 / 512 128 8 0"), CLASSIC, CORNER)
    assert advice.direction is UP
    assert advice.reason.startswith("Right pulls the 512 out of its corner")


def test_no_plan_waits_for_a_merge_that_a_good_move_makes_at_once(casual_hints):
    planned = {grid: advice for grid, advice in casual_hints.items() if advice.plan and advice.plan.makes}
    assert planned
    for grid, advice in planned.items():
        at_once = any(advice.plan.makes // 2 in merged_tiles(grid, move) for move in advice.also)
        assert len(advice.plan.steps) == 1 or not at_once


def test_a_hint_is_followed_to_the_end_of_its_plan_and_dropped_at_another_move():
    advice = hint(CHAIN, CLASSIC, CORNER)
    state = State.start(CLASSIC, 1, CHAIN)
    assert advice.follow(UP, state.move(UP).grid) is None
    while move := advice.next_move:
        state = state.move(move)
        advice = advice.follow(move, state.grid)
    assert advice.plan.finished
    assert state.grid[3][1] == 256


def test_a_hint_names_the_moves_that_are_as_good():
    advice = hint(GAP, CLASSIC, CORNER)
    assert {advice.direction, *advice.also} == {DOWN, LEFT}


@pytest.mark.parametrize(
    ("also", "sentence"),
    [
        ((), "No other move is as good."),
        ((DOWN,), "Down is as good."),
        ((DOWN, UP), "Down and Up are as good."),
        ((DOWN, UP, LEFT), "The other moves are as good."),
    ],
)
def test_the_sentence_on_other_good_moves(also, sentence):
    assert replace(hint(CHAIN, CLASSIC, CORNER), also=also).also_sentence == sentence


@pytest.mark.parametrize("style", Style)
def test_a_hint_avoids_a_losing_move_and_warns_of_it(style):
    advice = hint(TRAP, CLASSIC, style)
    assert advice.direction is RIGHT
    assert "is 100% after Down" in advice.reason


def test_an_open_board_has_no_warning():
    assert "losing" not in hint(State.start(CLASSIC, seed=1).grid, CLASSIC, Style.BEST).reason


def test_every_reason_is_whole_sentences(casual_hints):
    safest = hint(grid_of("2 64 0 4 / 8 128 8 2 / 32 2 32 16 / 2 128 4 512"), CLASSIC, CORNER)
    for advice in (*casual_hints.values(), safest):
        assert re.fullmatch(r"([A-Z][^.]+ [^.]+\. ?)+", advice.reason)
        assert len(advice.reason) <= 200
        assert "as good" not in advice.reason


def test_a_winning_move_is_the_hint_even_if_it_leaves_the_corner():
    advice = hint(grid_of("0 0 0 2 / 0 0 0 0 / 0 0 1024 1024 / 1024 512 8 4"), CLASSIC, CORNER)
    assert {advice.direction, *advice.also} == {LEFT, RIGHT}
    assert advice.reason.endswith("makes 2048, and wins the game.")
    assert advice.plan.headline == "One move makes 2048"


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_there_is_no_hint_without_a_move(size):
    rules = Rules(Mode.CLASSIC, size, size)
    stuck = tuple(tuple(2 << (row + column) % 2 for column in range(size)) for row in range(size))
    empty = ((0,) * size,) * size
    assert hint(stuck, rules, CORNER) is None
    assert hint(empty, rules, Style.BEST) is None


@pytest.mark.parametrize("size", [(2, 2), (2, 4), (3, 3), (4, 3), (4, 4), (5, 5), (20, 20)])
@pytest.mark.parametrize("tiles", [(0, 2, 4, 8), (0, 2, 16384, 16384)], ids=["small", "large"])
def test_every_board_without_fours_gets_a_legal_move(size, tiles):
    rules = Rules(Mode.TWOS, *size)
    grid = random_grid(rules, tiles, seed=3)
    assert hint(grid, rules, Style.BEST).direction in legal_moves(grid)


def test_huge_tiles_do_not_outweigh_losing():
    grid = tuple(tuple(tile << 200 if tile > 8 else tile for tile in row) for row in TRAP)
    assert hint(grid, CLASSIC, Style.BEST).direction is RIGHT


def test_threads_get_the_same_hints(casual_hints):
    grids = list(casual_hints)[:8]
    with ThreadPoolExecutor(4) as pool:
        hints = list(pool.map(lambda grid: hint(grid, CLASSIC, CORNER), grids))
    assert hints == [casual_hints[grid] for grid in grids]


def test_numpy_waits_until_it_is_wanted_and_numba_is_never_wanted():
    code = """
import sys
from tui2048.coach import home, plan, terms, tutor
assert "numpy" not in sys.modules
from tui2048.coach import hint, review
assert "numba" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_plan_that_doubles_the_biggest_tile_twice_is_not_said_to_double_it():
    advice = hint(grid_of("4 2 0 0 / 4 2 0 0 / 8 8 0 0 / 8 4 2 0"), CLASSIC, CORNER)
    assert advice.plan.makes == 32
    assert "doubles" not in advice.reason
