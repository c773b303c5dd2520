import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.coach.players import grid_of, legal_moves, play
from tui2048.coach.hint import Hint, hint, quick_move
from tui2048.engine import Direction, Mode, Rules, State

CLASSIC = Rules(Mode.CLASSIC, 4, 4)

# Right leaves the new tile beside a 2 and a 4. Down leaves it where it can merge with nothing.
TRAP = grid_of("""
    512 256 128  64
     32  64  32 128
      4  16 256  16
      2   8  32   0
""")


def random_grid(rules, tiles, seed):
    chance = random.Random(seed)
    return tuple(tuple(chance.choices(tiles, k=rules.columns)) for _ in range(rules.rows))


def test_a_hint_avoids_a_losing_move_and_warns_of_it():
    assert hint(TRAP, CLASSIC) == Hint(Direction.RIGHT, "Down risks losing within 3 moves (100%).")


def test_a_hint_owns_up_when_its_own_move_is_no_safer():
    warning = hint(grid_of("32 16\n8 0"), Rules(Mode.CLASSIC, 2, 2)).warning
    assert warning.startswith("Even ")
    assert warning.endswith(" risks losing within 3 moves (100%).")


def test_an_open_board_has_no_warning():
    assert hint(State.start(CLASSIC, seed=1).grid, CLASSIC).warning == ""


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_there_is_no_hint_without_a_move(size):
    rules = Rules(Mode.CLASSIC, size, size)
    stuck = tuple(tuple(2 << (row + column) % 2 for column in range(size)) for row in range(size))
    for grid in (stuck, ((0,) * size,) * size):
        assert hint(grid, rules) is None
        assert quick_move(grid, rules) is None


@pytest.mark.parametrize("size", [(2, 2), (3, 2), (2, 4), (3, 3), (4, 3), (4, 4), (5, 5), (2, 20), (20, 20)])
@pytest.mark.parametrize(
    "tiles", [(0, 2, 4, 8), (0, 2, 16384, 16384), (0, 2, 2**200, 2**13000)], ids=range(3)
)
@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.TWOS])
def test_every_board_gets_a_legal_move(size, tiles, mode):
    rules = Rules(mode, *size)
    grid = random_grid(rules, tiles, seed=3)
    assert hint(grid, rules).direction in legal_moves(grid)
    assert quick_move(grid, rules) in legal_moves(grid)


def test_huge_tiles_do_not_outweigh_losing():
    grid = tuple(tuple(tile << 200 if tile > 8 else tile for tile in row) for row in TRAP)
    assert hint(grid, CLASSIC).direction == Direction.RIGHT


def test_threads_get_the_same_hints():
    grids = [random_grid(CLASSIC, (0, 2, 4, 8, 16), seed) for seed in range(12)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(hint, grids, [CLASSIC] * 12)) == [hint(grid, CLASSIC) for grid in grids]


@pytest.mark.parametrize("rules", [CLASSIC, Rules(Mode.TWOS, 5, 5, target=1024)], ids=str)
def test_quick_moves_win_a_game(rules):
    assert play(State.start(rules, seed=1), quick_move, until_won=True)[0].won


def test_numpy_waits_until_it_is_wanted_and_numba_is_never_wanted():
    code = """
import sys, tui2048.coach
assert "numpy" not in sys.modules
import tui2048.coach.hint, tui2048.coach.review
assert "numba" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
