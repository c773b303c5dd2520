from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import DOWN, LEFT, RIGHT, UP
from tui2048.engine import Direction, Mode, Rules, State, format_grid, journeys, parse_board, slide


@st.composite
def grids(draw, tiles=(0, 2, 4, 8, 16, 2**70)):
    rows = draw(st.integers(2, 5))
    columns = draw(st.integers(2, 5))
    return draw(st.tuples(*[st.tuples(*[st.sampled_from(tiles)] * columns)] * rows))


directions = st.sampled_from(Direction)


def state_on(grid, seed=0):
    return State.start(Rules(Mode.CLASSIC, len(grid), len(grid[0])), seed, grid)


def total(grid):
    return sum(map(sum, grid))


@given(grids(), directions, st.integers())
def test_tiles_are_conserved(grid, direction, seed):
    before = state_on(grid, seed)
    after = before.move(direction)
    assert total(after.grid) - total(before.grid) in ((0,) if after is before else (2, 4))


@given(grids())
def test_the_four_directions_are_one_slide_turned(grid):
    def turned(grid):  # clockwise
        return tuple(zip(*grid[::-1], strict=True))

    afterstate, points = slide(grid, LEFT)
    for direction in (UP, RIGHT, DOWN):
        grid = turned(grid)
        afterstate = turned(afterstate)
        assert slide(grid, direction) == (afterstate, points)


@given(grids() | grids(tiles=[2**power for power in range(1, 30)]))
def test_lost_exactly_when_no_move_changes_the_board(grid):
    state = state_on(grid)
    assert state.lost == all(state.move(direction) is state for direction in Direction)


@given(grids(), directions)
def test_journeys_add_up_to_the_slide(grid, direction):
    arrived = Counter()
    for journey in journeys(grid, direction):
        arrived[journey.end] += journey.tile
    afterstate, _ = slide(grid, direction)
    assert arrived == {(y, x): tile for y, row in enumerate(afterstate) for x, tile in enumerate(row) if tile}


@given(grids(), st.integers(0))
def test_a_printed_board_reads_back(grid, score):
    assert parse_board(f"{format_grid(grid)}\nScore: {score}\n\n".encode()) == grid


@given(grids(tiles=(0, 2, 4, 8, 16, 32, 64)))
def test_the_legal_moves_are_those_that_change_the_state(grid):
    state = state_on(grid)
    assert state.legal_moves == [direction for direction in Direction if state.move(direction) is not state]
    assert state.lost == (not state.legal_moves)
