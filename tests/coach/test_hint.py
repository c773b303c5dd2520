import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.coach.positions import CHAIN, GAP, TRAP, casual_positions, random_grid
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP
from tests.helpers import grid as grid_of
from tui2048.coach.hint import hint
from tui2048.coach.home import cornered
from tui2048.coach.terms import Style
from tui2048.engine import Mode, Rules, State, legal_moves, top_tile

CORNER = Style.CORNER


@pytest.fixture(scope="module")
def casual_hints():
    return {grid: hint(grid, CLASSIC, CORNER) for grid in casual_positions()}


def test_a_hint_says_why_a_move_away_from_the_corner_is_safe():
    advice = hint(CHAIN, CLASSIC, CORNER)
    assert advice.direction is RIGHT
    assert advice.reason.startswith("Your bottom row is full, so Right cannot move your 512.")


def test_a_hint_names_the_moves_that_are_as_good():
    advice = hint(GAP, CLASSIC, CORNER)
    assert {advice.direction, *advice.also} == {DOWN, LEFT}


@pytest.mark.parametrize(
    ("also", "sentence"),
    [
        ((), ""),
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
    assert advice.reason.endswith("Down risks losing at once (100%).")


def test_a_hint_owns_up_when_its_own_move_is_no_safer():
    advice = hint(grid_of("32 16 / 8 0"), Rules(Mode.CLASSIC, 2, 2), Style.BEST)
    assert advice.reason.endswith(f"{advice.direction.title()} risks losing within 5 moves (100%).")


def test_a_risky_hint_never_suggests_that_a_safe_move_is_risky():
    advice = hint(grid_of("1024 4 128 2 / 32 128 64 128 / 4 32 16 2 / 4 2 8 2"), CLASSIC, CORNER)
    assert DOWN in (advice.direction, *advice.also)
    assert "Even" not in advice.reason
    assert "Down risks" not in advice.reason


def test_a_first_move_is_not_excused_for_leaving_the_corner():
    advice = hint(grid_of("0 0 0 / 0 0 0 / 0 0 2"), Rules(Mode.CORNER, 3, 3), CORNER)
    assert advice.reason == "It is early: gather your tiles in one corner."


def test_an_open_board_has_no_warning():
    assert "losing" not in hint(State.start(CLASSIC, seed=1).grid, CLASSIC, Style.BEST).reason


def test_a_merge_that_every_move_makes_is_no_reason():
    advice = hint(grid_of("2 0 0 2 / 2 8 0 0 / 8 32 64 32 / 256 512 256 128"), CLASSIC, CORNER)
    assert "2s" not in advice.reason
    assert advice.reason.startswith("The 256 keeps your 512 out of the corner")


def test_a_hint_with_nothing_to_make_says_that_it_waits():
    advice = hint(grid_of("0 0 0 2 / 0 0 0 2 / 2 0 8 2 / 512 256 64 16"), CLASSIC, CORNER)
    assert advice.plan is None
    assert "No large tiles can merge yet" in advice.reason


def test_a_hint_says_what_its_move_does_and_not_only_what_a_wild_one_would_ruin():
    advice = hint(grid_of("0 0 0 2 / 8 0 0 0 / 64 4 0 4 / 256 128 64 8"), CLASSIC, CORNER)
    assert "two 64s in line" in advice.reason
    assert "lifts" not in advice.reason


def test_every_hint_mentions_a_corner_that_is_lost(casual_hints):
    lost = [grid for grid in casual_hints if not cornered(grid)]
    assert lost
    for grid in lost:
        assert "corner" in casual_hints[grid].reason
        assert str(top_tile(grid)) in casual_hints[grid].reason


def test_every_reason_is_whole_sentences(casual_hints):
    safest = hint(grid_of("2 64 0 4 / 8 128 8 2 / 32 2 32 16 / 2 128 4 512"), CLASSIC, CORNER)
    for advice in (*casual_hints.values(), safest):
        assert re.fullmatch(r"([A-Z][^.]+ [^.]+\. ?)+", advice.reason)
        assert len(advice.reason) <= 200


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
