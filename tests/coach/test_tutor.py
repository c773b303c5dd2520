import pytest

from tests.coach.positions import GAP, TRAP, casual_positions
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP
from tests.helpers import grid as grid_of
from tui2048.coach.compare import compare
from tui2048.coach.terms import Kind, Style
from tui2048.coach.thresholds import GRAVE_REGRET
from tui2048.coach.tutor import may_object, objection
from tui2048.engine import Mode, Rules, slide

CORNER = Style.CORNER


def test_the_tutor_holds_back_a_move_that_loses_the_corner():
    comparison = compare(GAP, CLASSIC, CORNER)
    held = objection(comparison, RIGHT)
    assert held.heading == "Wait: Right loses the corner"
    assert held.afterstate == slide(GAP, RIGHT)[0]
    assert held.as_json() == {
        "played": "right",
        "better": comparison.best,
        "kind": "corner",
        "reason": "The bottom row has a gap, so Right slides the 256 out of its corner.",
    }


@pytest.mark.parametrize("style", Style)
def test_the_tutor_holds_back_a_move_that_loses_the_game(style):
    assert objection(compare(TRAP, CLASSIC, style), DOWN).kind is Kind.RISK


def test_a_move_that_moves_nothing_passes():
    assert objection(compare(TRAP, CLASSIC, CORNER), LEFT) is None


def test_only_grave_moves_are_held_back_and_each_with_a_reason():
    slight = 0
    for grid in casual_positions()[::2]:
        comparison = compare(grid, CLASSIC, CORNER)
        for option in comparison.ranked:
            held = objection(comparison, option.direction)
            assert bool(held) == (option.regret >= GRAVE_REGRET)
            assert held is None or held.reason
            slight += not option.good and not held
    assert slight


def test_the_tutor_is_silent_in_the_opening():
    grid = grid_of("0 0 0 0 / 0 0 0 0 / 2 0 0 2 / 32 8 0 0")
    assert not may_object(grid)
    assert objection(compare(grid, CLASSIC, CORNER), UP) is None


def test_the_tutor_watches_a_crowded_board_of_small_tiles():
    grid = grid_of("16 8 4 / 4 2 0")
    assert may_object(grid)
    assert compare(grid, Rules(Mode.CLASSIC, 2, 3), CORNER).best


def test_an_only_move_needs_no_comparison():
    assert not may_object(grid_of("0 0 0 0 / 128 64 32 16"))
