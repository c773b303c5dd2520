import pytest

from tests.coach.players import play
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP
from tests.helpers import grid as grid_of
from tui2048.coach import best_move
from tui2048.coach.home import home_of
from tui2048.engine import State, top_tile


def coach(grid, rules):
    return best_move(grid, rules, "corner")


@pytest.mark.parametrize("down", [1, -1])
@pytest.mark.parametrize("across", [1, -1])
def test_the_coach_builds_in_the_players_own_corner(down, across):
    board = tuple(row[::across] for row in grid_of("64 8 0 4 / 2 0 2 0 / 0 0 0 0 / 0 0 0 0")[::down])
    end, _moves = play(State.start(CLASSIC, 1, board), coach, most_moves=60)
    assert end.grid[::down][0][::across][0] == top_tile(end.grid) >= 128


@pytest.mark.parametrize("seed", range(3))
def test_from_a_new_game_the_coach_builds_where_the_lessons_do(seed):
    end, _moves = play(State.start(CLASSIC, seed), coach, most_moves=100)
    assert end.grid[3][0] == top_tile(end.grid)
    assert home_of(end.grid).wall is DOWN


def test_the_coach_keeps_to_a_players_own_column():
    board = grid_of("8 0 0 0 / 32 2 0 0 / 64 4 0 0 / 256 4 2 0")
    end, _moves = play(State.start(CLASSIC, 1, board), coach, most_moves=40)
    assert home_of(end.grid).wall is LEFT


@pytest.mark.parametrize(
    ("board", "corner"), [("0 0 0 0 / 2 0 256 64", (1, 3)), ("0 0 0 2 / 0 0 256 64", (1, 0))]
)
def test_the_corner_is_found_while_the_top_tile_is_out(board, corner):
    assert home_of(grid_of(board)).corner == corner


def test_the_home_row_may_be_a_column():
    home = home_of(grid_of("0 0 2 / 0 4 128 / 0 0 64 / 0 0 32"))
    assert home.corner == (0, 2)
    assert home.wall is RIGHT
    assert home.inward is UP
    assert home.away is LEFT
