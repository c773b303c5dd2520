from dataclasses import replace

import pytest

from tests.coach.positions import GAP, TRAP, casual_positions
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP
from tests.helpers import grid as grid_of
from tui2048.coach.compare import compare
from tui2048.coach.terms import Kind, Style
from tui2048.coach.tutor import Objection, Tutor, find_objections, may_object
from tui2048.engine import State, slide

CORNER = Style.CORNER


def objections_in(grid, style=CORNER):
    return find_objections(State.start(CLASSIC, 1, grid), style)


def is_stopped(tutor, moves, kind, is_blunder=True, overrules=False):
    """Whether the tutor stops a move of this kind after so many moves."""
    state = replace(State.start(CLASSIC, 1, GAP), moves=moves)
    objections = {RIGHT: Objection(RIGHT, DOWN, kind, "A reason.", (), GAP, is_blunder)}
    stopped = tutor.check(state, RIGHT, objections) is not None
    if stopped:
        assert tutor.check(state, RIGHT if overrules else DOWN, objections) is None
    return stopped


def test_an_objection_has_its_words_and_a_preview():
    held = objections_in(GAP)[RIGHT]
    assert held.heading == "Wait: Right gives up your corner"
    assert held.afterstate == slide(GAP, RIGHT)[0]
    assert held.reason.startswith("Right pulls the 256 out of its corner")
    assert held.as_json() == {
        "played": "right",
        "better": compare(GAP, CLASSIC, CORNER).best,
        "kind": "corner",
        "reason": held.reason,
    }


@pytest.mark.parametrize("style", Style)
def test_the_tutor_objects_to_a_move_that_loses_the_game_and_not_to_one_that_moves_nothing(style):
    objections = objections_in(TRAP, style)
    assert objections[DOWN].kind is Kind.RISK
    assert LEFT not in objections


def test_it_objects_to_every_needless_loss_of_the_corner_to_no_good_move_and_always_with_a_reason():
    passed = 0
    for grid in casual_positions()[::2]:
        objections = objections_in(grid)
        assert all(objection.reason for objection in objections.values())
        for option in compare(grid, CLASSIC, CORNER).ranked:
            is_held = option.direction in objections
            assert not (option.good and is_held)
            assert is_held or option.kind is not Kind.CORNER
            passed += not option.good and not is_held
    assert passed


def test_only_the_first_slight_loss_of_the_corner_is_stopped():
    tutor = Tutor()
    assert is_stopped(tutor, 100, Kind.CORNER, is_blunder=False)
    assert not is_stopped(tutor, 200, Kind.CORNER, is_blunder=False)
    assert is_stopped(tutor, 201, Kind.CORNER)


def test_a_reason_that_is_overruled_rests_for_twenty_moves():
    tutor = Tutor()
    assert is_stopped(tutor, 100, Kind.ORDER, overrules=True)
    assert is_stopped(tutor, 101, Kind.MERGE)
    assert not is_stopped(tutor, 120, Kind.ORDER)
    assert is_stopped(tutor, 121, Kind.ORDER)


def test_a_risk_of_losing_never_rests():
    tutor = Tutor()
    assert is_stopped(tutor, 100, Kind.RISK, overrules=True)
    assert is_stopped(tutor, 101, Kind.RISK)


def test_each_blunder_of_a_position_is_held_back_once():
    tutor = Tutor()
    state = State.start(CLASSIC, 1, GAP)
    objections = {move: Objection(move, DOWN, Kind.ORDER, "A reason.", (), GAP, True) for move in (RIGHT, UP)}
    assert [bool(tutor.check(state, move, objections)) for move in (RIGHT, UP, RIGHT)] == [True, True, False]


def test_the_tutor_is_silent_in_the_opening():
    assert not objections_in(grid_of("0 0 0 0 / 0 0 0 0 / 2 0 0 2 / 32 8 0 0"))


def test_the_tutor_watches_a_crowded_board_of_small_tiles():
    assert may_object(grid_of("16 8 4 / 4 2 0"))
