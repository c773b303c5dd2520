import io
from functools import partial
from importlib.resources import files

import numpy as np
import pytest

from tests.coach.players import grid_of, play
from tui2048.coach import best_move
from tui2048.coach.evaluators import network
from tui2048.coach.evaluators.catalogue import CATALOGUE
from tui2048.coach.evaluators.choice import evaluator_for
from tui2048.coach.evaluators.corner import CornerHeuristic, CornerScoring
from tui2048.coach.evaluators.exact import Exact
from tui2048.coach.evaluators.heuristic import Heuristic
from tui2048.coach.evaluators.layout import Layout, Pattern
from tui2048.coach.evaluators.network import Network
from tui2048.coach.home import cornered
from tui2048.coach.search.boards import from_grids
from tui2048.coach.search.effort import QUICK
from tui2048.coach.terms import Style
from tui2048.coach.training.pack import pack
from tui2048.coach.values import move_costs
from tui2048.engine import Mode, Rules, State, place


def evaluator(rows, columns, tile=2, style=Style.BEST):
    grid = place(((0,) * columns,) * rows, (0, 0), tile)
    return evaluator_for(grid, Rules(Mode.CLASSIC, rows, columns), style)


@pytest.mark.parametrize(
    ("rows", "columns", "tile", "best", "corner"),
    [
        (2, 2, 32, Exact, CornerScoring),
        (2, 2, 64, Heuristic, CornerHeuristic),
        (3, 2, 128, Exact, CornerScoring),
        (4, 2, 2, Network, CornerScoring),
        (3, 3, 2, Network, CornerScoring),
        (4, 4, 16384, Network, CornerHeuristic),
        (4, 4, 32768, Heuristic, CornerHeuristic),
        (5, 5, 2, Heuristic, CornerHeuristic),
    ],
)
def test_each_board_gets_an_evaluator_that_knows_it(rows, columns, tile, best, corner):
    assert type(evaluator(rows, columns, tile, Style.BEST)) is best
    assert type(evaluator(rows, columns, tile, Style.CORNER)) is corner


def test_on_3x3_the_corner_style_keeps_a_corner_and_lasts():
    states = [State.start(Rules(Mode.CLASSIC, 3, 3), seed) for seed in range(8)]
    held = []
    for _move in range(150):
        costs = move_costs([state.grid for state in states], states[0].rules, Style.CORNER, QUICK)
        moved = [state.move(next(iter(moves))) for state, moves in zip(states, costs, strict=True)]
        states = [state for state in moved if not state.lost]
        held += [cornered(state.grid) for state in states]
    assert len(states) >= 7
    assert sum(held) / len(held) > 0.95


@pytest.mark.parametrize(("rows", "columns"), [(2, 3), (2, 5), (3, 3), (3, 4), (4, 4), (5, 6)])
def test_turning_or_mirroring_a_board_keeps_its_value(rows, columns):
    boards = np.random.default_rng(1).integers(0, 5, (rows, columns, 20), np.int16)
    value = evaluator(rows, columns).value
    for view in (boards[::-1], boards[:, ::-1], boards.swapaxes(0, 1)):
        assert value(view) == pytest.approx(value(boards), abs=0.01)


def test_the_heuristic_likes_lines_in_order():
    ordered = grid_of("64 32 16 8\n0 0 0 2")
    jumbled = grid_of("32 8 64 16\n0 0 0 2")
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
    folder = files("tui2048.coach.evaluators") / "weights"
    shipped = {file.name: len(file.read_bytes()) for file in folder.iterdir()}
    assert set(shipped) == {f"{entry.name}.npz" for entry in CATALOGUE}
    assert sum(shipped.values()) <= 5_000_000


@pytest.mark.full
@pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry.name)
def test_every_network_outlasts_careless_play(entry):
    rules = Rules(Mode.CLASSIC, entry.layout.rows, entry.layout.columns)
    player = partial(best_move, style="corner" if entry.absence else "best", quick=True)
    enough = 15 * rules.rows * rules.columns  # about twice what random play lasts
    ends = (play(State.start(rules, seed), player, most_moves=enough)[0] for seed in range(3))
    assert sum(not end.lost for end in ends) >= 2
