from functools import cache

import pytest

from tests.coach.players import outcomes
from tests.coach.positions import CHAIN, TWOS, casual_positions, merged_tiles
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP
from tests.helpers import grid as grid_of
from tui2048.coach import best_move
from tui2048.coach.home import cornered
from tui2048.coach.planner import find_plan
from tui2048.coach.search.play_outs import play_out
from tui2048.coach.terms import Style
from tui2048.engine import Mode, Rules, State, place, slide

CORNER = Style.CORNER
OUT_OF_CORNER = grid_of("2 2 0 0 / 2 16 4 0 / 16 64 4 0 / 2 256 32 8")


def exact_chance(grid, plan, rules):
    """The chance of a plan, over every new tile that the engine could deal."""

    @cache
    def chance_from(grid, done):
        move = plan.moves[done]
        afterstate = slide(grid, move)[0]
        if afterstate == grid:
            return 0
        if done + 1 < len(plan.moves):
            return sum(share * chance_from(after, done + 1) for after, share in outcomes(afterstate, rules))
        if plan.corner:
            return float(cornered(afterstate))
        return float(plan.makes // 2 in merged_tiles(grid, move))

    return chance_from(grid, 0)


def test_a_plan_says_what_each_step_does():
    plan = find_plan(CHAIN, RIGHT, CLASSIC, CORNER)
    assert plan.headline == "Four moves make 256"
    assert [(step.direction, step.label, step.makes) for step in plan.steps] == [
        (RIGHT, "lines up the 32s", None),
        (DOWN, "makes", 64),
        (LEFT, "makes", 128),
        (LEFT, "makes", 256),
    ]
    assert plan.as_json() == {
        "moves": ["right", "down", "left", "left"],
        "makes": 256,
        "corner": False,
        "chance": 1,
    }


def test_no_plan_begins_with_a_move_that_the_rest_does_not_need():
    assert find_plan(grid_of("0 0 0 2 / 0 0 0 0 / 0 0 0 0 / 64 16 16 4"), DOWN, CLASSIC, CORNER) is None


def test_winning_the_corner_back_comes_before_any_merge():
    plan = find_plan(OUT_OF_CORNER, UP, CLASSIC, CORNER)
    assert plan.headline == "Two moves to the corner"
    assert plan.moves == (UP, LEFT)
    assert plan.corner
    assert plan.makes is None


def test_the_best_style_plans_for_merges_only():
    plan = find_plan(OUT_OF_CORNER, UP, CLASSIC, Style.BEST)
    assert not plan.corner
    assert plan.makes >= 32


def test_there_is_no_plan_where_nothing_can_be_made():
    assert find_plan(grid_of("2 0 0 0 / 0 0 0 2 / 4 16 4 0 / 512 128 64 16"), LEFT, CLASSIC, CORNER) is None


def test_a_move_that_moves_nothing_begins_no_plan():
    assert find_plan(CHAIN, DOWN, CLASSIC, CORNER) is None


@pytest.mark.parametrize(("rules", "count"), [(CLASSIC, 40), (TWOS, 20)], ids=["4x4", "5x5"])
def test_a_stated_chance_is_within_five_points_of_the_exact_one(rules, count):
    chances = []
    for grid in casual_positions(rules, count):
        plan = find_plan(grid, best_move(grid, rules, CORNER, quick=True), rules, CORNER)
        if plan:
            assert plan.chance == pytest.approx(exact_chance(grid, plan, rules), abs=0.05)
            assert plan.corner or plan.makes >= 16
            chances.append(plan.chance)
    assert min(chances) >= 0.75


def test_a_plan_that_a_new_tile_can_spoil_states_its_chance():
    plan = find_plan(OUT_OF_CORNER, UP, CLASSIC, CORNER)
    assert plan.chance == pytest.approx(exact_chance(OUT_OF_CORNER, plan, CLASSIC), abs=0.02)
    assert plan.chance < 1


def test_steps_tick_off_as_they_are_played():
    plan = find_plan(CHAIN, RIGHT, CLASSIC, CORNER)
    state = State.start(CLASSIC, 1, CHAIN)
    for done, move in enumerate(plan.moves, 1):
        assert not plan.finished
        state = state.move(move)
        plan = plan.follow(move, state.grid)
        assert plan.done == done
        assert not plan.spoiled
    assert plan.finished
    assert plan.follow(LEFT, state.grid) is None


def test_another_move_ends_a_plan():
    plan = find_plan(CHAIN, RIGHT, CLASSIC, CORNER)
    assert plan.follow(UP, slide(CHAIN, UP)[0]) is None


@pytest.mark.parametrize(("cell", "spoiled"), [((3, 0), True), ((3, 3), False)])
def test_a_new_tile_in_the_way_spoils_a_plan(cell, spoiled):
    plan = find_plan(OUT_OF_CORNER, UP, CLASSIC, CORNER)
    dealt = place(slide(OUT_OF_CORNER, UP)[0], cell, 2)
    assert plan.follow(UP, dealt).spoiled is spoiled


def test_no_step_gives_up_the_corner_for_a_merge():
    # Right would line up the 32s, but the bottom row has a gap.
    grid = grid_of("0 0 2 0 / 0 0 0 0 / 32 0 0 0 / 512 64 32 0")
    assert find_plan(grid, LEFT, CLASSIC, CORNER) is None


def test_a_modest_plan_is_found_when_the_ambitious_ones_have_a_blunder(monkeypatch):
    monkeypatch.setattr("tui2048.coach.planner._blunders", lambda *position: {LEFT})
    assert find_plan(CHAIN, RIGHT, CLASSIC, CORNER).makes < 256
    assert LEFT not in find_plan(CHAIN, RIGHT, CLASSIC, CORNER).moves


def test_a_huge_board_gets_a_plan():
    rules = Rules(Mode.CLASSIC, 20, 20)
    grid = (*[(0,) * 20] * 19, (64, 32, 32, *[0] * 17))
    assert find_plan(grid, LEFT, rules, CORNER).headline == "Two moves make 128"


def test_a_chance_counts_a_tile_that_is_made_while_two_like_it_merge():
    grid = grid_of("4 1024 16 2 4 / 2 4 256 16 0 / 8 8 2 0 0 / 0 64 0 0 0 / 0 0 0 2 0")
    assert play_out(grid, (DOWN, RIGHT, DOWN), 16, TWOS, 600)[0] == 1
