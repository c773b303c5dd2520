import pytest

from tests.coach.players import grid_of, grid_of_code
from tui2048.coach.search.effort import FULL, QUICK
from tui2048.coach.terms import Style
from tui2048.coach.thresholds import MISTAKE_COST
from tui2048.coach.values import move_costs, move_risks
from tui2048.engine import Direction, Mode, Rules

CLASSIC = Rules(Mode.CLASSIC, 4, 4)
STUCK = grid_of("2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2")
# Right leaves the new tile beside a 2 and a 4. Down leaves it where it can merge with nothing.
TRAP = grid_of("512 256 128 64\n32 64 32 128\n4 16 256 16\n2 8 32 0")


def costs_of(grid, style):
    return move_costs([grid], CLASSIC, style, FULL)[0]


@pytest.mark.parametrize("style", Style)
def test_each_grid_gets_the_costs_of_its_legal_moves_with_the_best_first(style):
    trap, stuck, again = move_costs([TRAP, STUCK, TRAP], CLASSIC, style, QUICK)
    assert list(trap) == [Direction.RIGHT, Direction.DOWN]
    assert trap[Direction.RIGHT] == 0
    assert trap[Direction.DOWN] > MISTAKE_COST
    assert stuck == {}
    assert again == trap


def test_each_grid_gets_the_risks_of_its_legal_moves():
    trap, stuck = move_risks([TRAP, STUCK], CLASSIC, horizon=1)
    assert trap == pytest.approx({Direction.DOWN: 1, Direction.RIGHT: 0})
    assert stuck == {}


def test_a_winning_move_costs_nothing_even_if_it_leaves_the_corner():
    costs = costs_of(grid_of("0 0 0 2\n0 0 0 0\n0 0 1024 1024\n1024 512 8 4"), Style.CORNER)
    assert set(list(costs)[:2]) == {Direction.LEFT, Direction.RIGHT}
    assert costs[Direction.LEFT] == 0
    assert costs[Direction.RIGHT] == 0


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize(
    ("code", "best"),
    [
        # By exact play, the best move has at least 10 points more chance of the next large tile.
        ("abcd987622451101", Direction.RIGHT),
        ("abcd987644241111", Direction.RIGHT),
        ("11326531789aedcb", Direction.DOWN),
        ("12116523789aedcb", Direction.RIGHT),
    ],
)
def test_an_endgame_gets_the_exactly_best_move(code, best, style):
    assert next(iter(costs_of(grid_of_code(code), style))) == best


@pytest.mark.parametrize("code", ["abcd987602551221", "12116610789aedcb"])
def test_two_sure_ways_to_a_long_chain_of_merges_are_both_good(code):
    costs = costs_of(grid_of_code(code), Style.CORNER)
    assert sorted(costs.values())[1] < MISTAKE_COST
