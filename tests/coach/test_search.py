"""The batched searches against plain recursion on the engine, and against known exact values."""

import random

import numpy as np
import pytest

from tests.coach.players import exact_score, grid_of, outcomes
from tui2048.coach.evaluators.corner import CornerHeuristic
from tui2048.coach.evaluators.exact import Exact
from tui2048.coach.evaluators.heuristic import Heuristic
from tui2048.coach.home import home_of
from tui2048.coach.search import risk
from tui2048.coach.search.boards import DIRECTIONS, banked, from_grids
from tui2048.coach.search.effort import Effort
from tui2048.coach.search.expectimax import search
from tui2048.coach.search.tree import spawns
from tui2048.engine import Direction, Mode, Rules, legal_moves, slide

CROWDED = grid_of("64 32 16\n8 4 2\n2 2 8")
CLASSIC = Rules(Mode.CLASSIC, 3, 3)


def plain_value(grid, move, plies):
    afterstate = slide(grid, move)[0]
    if plies == 1:
        return Heuristic().value(from_grids([afterstate]))[0]
    total = 0
    for after, chance in outcomes(afterstate, CLASSIC):
        values = [plain_value(after, reply, plies - 1) for reply in legal_moves(after)]
        total += chance * max(values or Heuristic().lost(from_grids([after])))
    return total


def plain_risk(grid, move, rules, horizon):
    if not horizon:
        return 0
    return sum(
        chance
        * min((plain_risk(after, reply, rules, horizon - 1) for reply in legal_moves(after)), default=1)
        for after, chance in outcomes(slide(grid, move)[0], rules)
    )


def values(plies, budget, **limits):
    effort = Effort(plies, cells=9 * budget, **limits)
    return search(from_grids([CROWDED]), Heuristic(), 0.1, effort)[:, 0].tolist()


@pytest.mark.parametrize("plies", [1, 2, 4])
def test_search_is_expectimax(plies):
    legal = legal_moves(CROWDED)
    expected = [plain_value(CROWDED, move, plies) if move in legal else -np.inf for move in DIRECTIONS]
    assert values(plies, budget=10**6) == pytest.approx(expected)


def plain_narrow_value(grid, move, ply):
    """Four plies, with 4s after the first two, a margin of 20, and a quarter of a loss after the third."""
    afterstate = slide(grid, move)[0]
    if ply == 4:
        return plain_value(grid, move, plies=1)
    total = 0
    for after, chance in outcomes(afterstate, CLASSIC if ply <= 2 else Rules(Mode.TWOS, 3, 3)):
        looks = {reply: plain_value(after, reply, plies=1) for reply in legal_moves(after)}
        followed = [reply for reply in looks if looks[reply] >= max(looks.values()) - 20]
        if followed:
            total += chance * max(plain_narrow_value(after, reply, ply + 1) for reply in followed)
        else:
            loss = Heuristic().loss * (1 if ply <= 2 else 0.25)
            total += chance * (Heuristic().value(from_grids([after]))[0] - loss)
    return total


def test_a_narrow_search_follows_only_promising_moves():
    legal = legal_moves(CROWDED)
    expected = [plain_narrow_value(CROWDED, move, 1) if move in legal else -np.inf for move in DIRECTIONS]
    assert values(4, 10**6, plies_with_fours=2, margin=20, far_loss=0.25) == pytest.approx(expected)
    assert values(4, 10**6, plies_with_fours=2, far_loss=0.25) != pytest.approx(expected)


def test_losing_is_no_way_out_of_a_penalty():
    # Down loses at once. Right lives, with the top tile out of its corner for as far as the search sees.
    grid = grid_of("256 1024 128 64\n32 64 32 128\n4 16 256 16\n2 8 32 0")
    strict = CornerHeuristic(home=home_of(grid), absence=100)
    found = search(from_grids([grid]), strict, 0.1, Effort(plies=2, cells=10**6))
    assert DIRECTIONS[found.argmax()] is Direction.RIGHT


def test_search_stops_at_the_last_level_that_its_budget_covers():
    # Left and right each leave one cell, for a 2 or a 4.
    assert values(plies=9, budget=3) == values(plies=1, budget=0)
    assert values(plies=9, budget=4) == values(plies=2, budget=10**6)


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.TWOS])
@pytest.mark.parametrize("horizon", [1, 2, 3])
def test_risk_is_exact_in_spite_of_pruning_and_batching(mode, horizon, monkeypatch):
    monkeypatch.setattr(risk, "CELLS_AT_ONCE", 100)
    chance = random.Random(horizon)
    rules = Rules(mode, 3, 3)
    tiles = [0, 2, 4, 8, 16, 32, 64, 128]
    grids = [tuple(tuple(chance.choices(tiles, k=3)) for _ in range(3)) for _ in range(25)]
    expected = np.array(
        [
            [plain_risk(grid, move, rules, horizon) if move in legal_moves(grid) else 1 for grid in grids]
            for move in DIRECTIONS
        ]
    )
    assert any(
        expected[way, n] for n, grid in enumerate(grids) for way in map(DIRECTIONS.index, legal_moves(grid))
    )
    assert risk.risks(from_grids(grids), rules.fours_in_ten / 10, horizon) == pytest.approx(expected)


@pytest.mark.parametrize(("columns", "score"), [(2, 66.964), (3, 480.258)])
@pytest.mark.parametrize("plies", [1, 3])
def test_solved_boards_have_the_known_expected_scores(columns, score, plies):
    first = spawns(np.zeros((2, columns, 1), np.int16), 0.1)
    second = spawns(first.boards, 0.1)
    best = search(second.boards, Exact(2, columns, 0.1), 0.1, Effort(plies, cells=10**6)).max(axis=0)
    assert first.expected(second.expected(best - banked(second.boards))) == pytest.approx([score], abs=5e-4)


def test_following_every_hint_on_2x2_is_perfect_play():
    assert exact_score(Rules(Mode.CLASSIC, 2, 2)) == pytest.approx(66.964, abs=5e-4)
