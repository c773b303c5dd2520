import io
from importlib.resources import files

import numpy as np
import pytest

from tests.coach.players import grid_of, play, quick_move
from tui2048.coach.evaluators import network
from tui2048.coach.evaluators.catalogue import CATALOGUE
from tui2048.coach.evaluators.choice import evaluator_for
from tui2048.coach.evaluators.exact import Exact
from tui2048.coach.evaluators.heuristic import Heuristic
from tui2048.coach.evaluators.layout import Layout, Pattern
from tui2048.coach.evaluators.network import Network
from tui2048.coach.search.boards import from_grids
from tui2048.coach.terms import Style
from tui2048.coach.training.pack import pack
from tui2048.engine import Mode, Rules, State


def evaluator(rows, columns, tile=2, mode=Mode.CLASSIC):
    grid = ((tile, *[0] * (columns - 1)), *[(0,) * columns] * (rows - 1))
    return evaluator_for(grid, Rules(mode, rows, columns), Style.BEST)


@pytest.mark.parametrize(
    ("rows", "columns", "tile", "kind"),
    [
        (2, 2, 32, Exact),
        (2, 2, 64, Heuristic),
        (3, 2, 128, Exact),
        (4, 2, 2, Network),
        (4, 4, 16384, Network),
        (4, 4, 32768, Heuristic),
        (5, 5, 2, Heuristic),
    ],
)
def test_each_board_gets_the_best_judge_that_knows_it(rows, columns, tile, kind):
    assert isinstance(evaluator(rows, columns, tile), kind)


def test_a_network_for_the_spawn_rule_is_preferred():
    assert evaluator(3, 3, mode=Mode.TWOS) is evaluator(3, 3, mode=Mode.CORNER) is not evaluator(3, 3)
    assert evaluator(4, 4, mode=Mode.TWOS) is evaluator(4, 4)


@pytest.mark.parametrize(("rows", "columns"), [(2, 3), (2, 5), (3, 3), (3, 4), (4, 4), (5, 6)])
def test_turning_or_mirroring_a_board_keeps_its_value(rows, columns):
    boards = np.random.default_rng(1).integers(0, 5, (rows, columns, 20), np.int16)
    value = evaluator(rows, columns).value
    for view in (boards[::-1], boards[:, ::-1], boards.swapaxes(0, 1)):
        assert value(view) == pytest.approx(value(boards), abs=0.01)


def test_the_heuristic_likes_lines_in_order():
    ordered, jumbled = grid_of("64 32 16 8\n0 0 0 2"), grid_of("32 8 64 16\n0 0 0 2")
    assert Heuristic().value(from_grids([ordered, jumbled])).argmax() == 0


def test_a_network_adds_up_the_weight_of_each_view_of_each_pattern():
    layout = Layout(2, 3, (Pattern((0, 1), symbols=4), Pattern((1,), symbols=10)))
    counting = Network(layout, np.arange(layout.size, dtype=np.int16), unit=0.5)
    pairs = (1 * 4 + 2) + (0 * 4 + 2) + (3 * 4 + 0) + (3 * 4 + 0)  # the 8 and the 512 are both symbol 3
    singles = 2 * (16 + 2) + 2 * (16 + 0)
    assert counting.to_come(from_grids([grid_of("2 4 0\n8 0 512")])) == [(pairs + singles) / 2]


def test_packing_fits_the_size_and_spares_the_weights_that_are_used():
    layout = Layout(2, 2, (Pattern((0, 1, 2, 3), symbols=10),))
    weights = np.random.default_rng(1).uniform(100, 1000, layout.size).astype(np.float32)
    use = np.ones(layout.size, np.float32)
    use[[1111, 2222]] = 1e9
    packed = pack(weights, use, most_bytes=6000)
    unpacked = network.read(layout, io.BytesIO(packed))
    assert len(packed) <= 6000
    boards = from_grids([((2, 2), (2, 2)), ((4, 4), (4, 4))])
    assert unpacked.to_come(boards) == pytest.approx(8 * weights[[1111, 2222]], abs=1)


def test_the_shipped_weights_are_those_in_the_catalogue_and_fit_in_5_mb():
    shipped = {
        file.name: len(file.read_bytes()) for file in (files("tui2048.coach.evaluators") / "weights").iterdir()
    }
    assert set(shipped) == {f"{entry.name}.npz" for entry in CATALOGUE}
    assert sum(shipped.values()) <= 5_000_000


@pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry.name)
def test_every_network_outlasts_careless_play(entry):
    rows, columns = entry.layout.rows, entry.layout.columns
    rules = Rules(Mode.CLASSIC if entry.fours_in_ten else Mode.TWOS, rows, columns)
    enough = 15 * rows * columns  # about twice what random play lasts
    ends = (play(State.start(rules, seed), quick_move, most_moves=enough)[0] for seed in range(3))
    assert sum(not end.lost for end in ends) >= 2
