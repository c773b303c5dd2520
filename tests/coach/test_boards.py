"""The batched rules against the engine's."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.coach.players import grid_of, outcomes
from tui2048.coach.search.boards import DIRECTIONS, banked, from_grids, slide_all
from tui2048.coach.search.tree import slides, spawns
from tui2048.engine import Mode, Rules, legal_moves, slide


@st.composite
def batches(draw, tiles=(0, 0, 2, 2, 4, 8, 1024)):
    rows = draw(st.integers(2, 6))
    columns = draw(st.integers(2, 6))
    row = st.tuples(*[st.sampled_from(tiles)] * columns)
    return draw(st.lists(st.tuples(*[row] * rows), min_size=1, max_size=3))


@settings(max_examples=60, deadline=None)
@given(batches(tiles=(0, 2, 2, 4, 2**200)))
def test_every_slide_agrees_with_the_engine(grids):
    afterstates = slide_all(from_grids(grids))
    for way, direction in enumerate(DIRECTIONS):
        assert np.array_equal(
            afterstates[:, :, way], from_grids([slide(grid, direction)[0] for grid in grids])
        )


@settings(max_examples=40, deadline=None)
@given(batches())
def test_a_slide_scores_the_change_in_banked_points(grids):
    boards = from_grids(grids)
    step = slides(boards)
    points = step.by_direction(banked(step.afterstates), illegal=-np.inf) - banked(boards)
    assert points.tolist() == [
        [slide(grid, move)[1] if move in legal_moves(grid) else -np.inf for grid in grids]
        for move in DIRECTIONS
    ]


def test_slides_with_the_same_result_share_it():
    step = slides(from_grids([((2, 0, 0), (0, 0, 0)), ((0, 2, 0), (0, 0, 0))]))
    assert len(step.results) == 5
    assert step.afterstates.shape[2] == 4


@pytest.mark.parametrize("mode", Mode)
def test_spawns_are_every_new_tile_with_its_chance(mode):
    grid = grid_of("2 0 8\n0 4 0")
    rules = Rules(mode, 2, 3)
    after = spawns(from_grids([grid]), rules.fours_in_ten / 10)
    found = {after.boards[:, :, index].tobytes(): chance for index, chance in enumerate(after.chances)}
    expected = {from_grids([result]).tobytes(): chance for result, chance in outcomes(grid, rules)}
    assert found == pytest.approx(expected)
