import json
import re

import pytest

from tests.coach.players import grid_of_code
from tests.coach.positions import GAP, TRAP, casual_positions, random_grid
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP
from tests.helpers import grid as grid_of
from tui2048.coach import best_move
from tui2048.coach.compare import compare, reason_for
from tui2048.coach.hint import hint
from tui2048.coach.reasons.wording import format_percent
from tui2048.coach.regret import Assessment
from tui2048.coach.terms import Kind, Style
from tui2048.engine import Mode, Rules, legal_moves, slide

CORNER = Style.CORNER


def assessed(costs, risks, grid=GAP, style=Style.BEST):
    """An assessment with made-up figures for Down, the coach's move, and Right."""
    by_move = dict(zip((DOWN, RIGHT), costs, strict=True))
    return Assessment(grid, CLASSIC, style, by_move, dict(zip((DOWN, RIGHT), risks, strict=True)), 5)


@pytest.mark.parametrize(
    ("cost", "risks", "style", "regret"),
    [
        (0.04, (0, 0), Style.BEST, 0.5),
        (0.04, (0.01, 0.07), Style.BEST, 3),
        (0.4, (0.01, 0.07), Style.BEST, 5),
        (0.04, (0, 0), CORNER, 1),
        (0.4, (0.07, 0), CORNER, 0.9),
    ],
    ids=["cost", "risk", "the larger", "the corner", "clearly safer"],
)
def test_regret_is_the_largest_of_its_terms(cost, risks, style, regret):
    assert assessed((0, cost), risks, style=style).regret(RIGHT) == pytest.approx(regret)


@pytest.mark.parametrize(("risk", "kind"), [(0.9, Kind.RISK), (0.05, Kind.CORNER)])
def test_a_great_risk_matters_more_than_the_corner_and_a_slight_one_less(risk, kind):
    assert reason_for(assessed((0, 1), (0, risk)), RIGHT).kind is kind


@pytest.mark.parametrize("size", [(2, 2), (3, 2), (3, 3), (4, 4), (5, 5), (2, 20), (20, 20)])
@pytest.mark.parametrize("tiles", [(0, 2, 4, 8), (0, 2, 2**200, 2**13000)], ids=["small", "huge"])
@pytest.mark.parametrize("style", Style)
def test_on_every_board_the_comparison_agrees_with_the_hint(size, tiles, style):
    rules = Rules(Mode.CLASSIC, *size)
    grid = random_grid(rules, tiles, seed=3)
    advice = hint(grid, rules, style)
    comparison = compare(grid, rules, style)
    first, *others = comparison.ranked
    assert first.direction == advice.direction == best_move(grid, rules, style)
    assert first.bar == 1
    assert advice.also == tuple(option.direction for option in others if option.good)
    assert [move for move, option in comparison.moves.items() if option] == legal_moves(grid)


@pytest.mark.parametrize("style", Style)
def test_every_option_fits_its_place_and_speaks_to_nobody(style):
    for grid in casual_positions()[::2]:
        for option in compare(grid, CLASSIC, style).ranked:
            assert option.good == (option.bar > 0.5) == (option.kind is None)
            assert option.afterstate == slide(grid, option.direction)[0]
            assert 0 < len(option.label) <= 18
            assert len(option.reason) <= 200
            assert not re.search(r"\byour?\b", f"{option.label} {option.reason}", re.IGNORECASE)


def test_the_four_moves_compared():
    moves = compare(GAP, CLASSIC, CORNER).moves
    assert moves[RIGHT].kind is Kind.CORNER
    assert moves[RIGHT].label == "loses the corner"
    assert moves[RIGHT].reason.startswith("Right pulls the 256 out of its corner")
    assert moves[RIGHT].cells == ((3, 0),)
    assert moves[UP].label == "pulls the 64"
    assert "as good" in (moves[DOWN].label, moves[LEFT].label)


def test_the_json_keeps_its_keys_and_always_has_a_reason():
    result = json.loads(json.dumps(compare(TRAP, CLASSIC, CORNER).as_json()))
    assert list(result) == ["grid", "style", "best", "horizon", "moves"]
    assert result["best"] == "right"
    assert result["moves"]["left"] is None
    assert list(result["moves"]["down"]) == ["cost", "risk", "reason", "regret"]

    comparison = compare(grid_of("0 0 0 0 / 0 2 0 0 / 0 0 0 0 / 0 0 0 0"), CLASSIC, Style.BEST)
    assert comparison.ranked[0].reason == ""
    assert comparison.as_json()["moves"][comparison.best]["reason"].startswith("Looking a few moves ahead")


def test_a_stuck_board_has_nothing_to_compare():
    result = compare(grid_of("2 4 / 4 2"), Rules(Mode.TWOS, 2, 2), CORNER).as_json()
    assert result["best"] is None
    assert set(result["moves"].values()) == {None}


def test_a_move_has_one_risk_wherever_it_is_told():
    comparison = compare(grid_of("2 8 4 2 / 32 16 8 2 / 64 32 16 8 / 256 64 32 2"), CLASSIC, CORNER)
    down = comparison.moves[DOWN]
    best = comparison.ranked[0]
    assert down.states_risk
    assert down.reason.endswith(
        f"within {comparison.horizon} moves is {format_percent(down.risk)} after Down, "
        f"and {format_percent(best.risk)} after {best.direction.title()}."
    )


def test_a_networks_guess_is_never_quoted_as_a_share_of_the_score():
    comparison = compare(grid_of_code("a986023601120000"), CLASSIC, Style.BEST)
    assert not comparison.moves[UP].good
    assert not any("score" in option.reason for option in comparison.ranked)


def test_the_only_move_without_risk_is_no_mistake():
    comparison = compare(grid_of("1024 4 128 2 / 32 128 64 128 / 4 32 16 2 / 4 2 8 2"), CLASSIC, CORNER)
    assert comparison.moves[UP].risk > 0.05
    assert comparison.moves[DOWN].risk == 0
    assert comparison.moves[DOWN].good


def test_perfect_play_says_how_much_score_a_mistake_gives_up():
    grid = grid_of("2 0 4 / 32 4 4")
    worst = compare(grid, Rules(Mode.CLASSIC, 2, 3), Style.BEST).moves[RIGHT]
    assert worst.reason.endswith(f"With perfect play, Right gives up {worst.cost:.0%} of the final score.")


def test_making_the_first_16_outside_the_corner_is_a_mistake():
    option = compare(grid_of("0 0 0 0 / 2 0 0 0 / 8 0 0 0 / 8 4 2 0"), CLASSIC, CORNER).moves[UP]
    assert not option.good
    assert option.kind is Kind.CORNER


def test_no_long_way_to_the_corner_is_a_reason_where_one_move_would_do():
    grid = grid_of("0 128 2 0 / 16 32 16 0 / 4 64 8 0 / 8 4 2 4")
    comparison = compare(grid, CLASSIC, Style.BEST)
    assert not comparison.moves[UP].good
    assert comparison.moves[UP].kind is not Kind.RETURN
