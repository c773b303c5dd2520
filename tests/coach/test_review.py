import json
import random

import pytest

from tests.coach.players import coach, grid_of, legal_moves, outcomes, play
from tests.coach.test_hint import CLASSIC, TRAP
from tui2048.coach.hint import quick_move
from tui2048.coach.judges.heuristic import Heuristic
from tui2048.coach.reasons.estimates import estimate
from tui2048.coach.reasons.faults import Danger
from tui2048.coach.reasons.preview import previews
from tui2048.coach.review import history as reviewing
from tui2048.coach.review import review
from tui2048.coach.search.boards import from_grids
from tui2048.coach.search.safety import safety
from tui2048.engine import Direction, Mode, Rules, State, slide


def careless(seed):
    chance = random.Random(seed)
    return lambda grid, rules: chance.choice(legal_moves(grid))


def fatal_moves(grid, rules):
    """The moves after which no new tile leaves a move."""
    return [
        move
        for move in legal_moves(grid)
        if not any(legal_moves(after) for after, _ in outcomes(slide(grid, move)[0], rules))
    ]


def throwing(player):
    """Plays as `player` does, until there is a way to lose on purpose."""

    def thrower(grid, rules):
        fatal = fatal_moves(grid, rules)
        return fatal[0] if 0 < len(fatal) < len(legal_moves(grid)) else player(grid, rules)

    return thrower


@pytest.mark.parametrize(
    ("rules", "player", "seed"),
    [
        (Rules(Mode.CLASSIC, 3, 3), quick_move, 1),
        (Rules(Mode.TWOS, 3, 2), quick_move, 1),
        (Rules(Mode.CORNER, 2, 7), careless(1), 1),
        (CLASSIC, careless(1), 1),
    ],
)
def test_a_game_lost_on_purpose_is_blamed_on_the_move_that_lost_it(rules, player, seed):
    start = State.start(rules, seed)
    _, moves = play(start, throwing(player))
    blamed = review(start, moves).mistakes[-1]
    assert (blamed.number, blamed.played) == (len(moves), moves[-1])
    assert blamed.played in fatal_moves(blamed.grid, rules)
    assert blamed.reason.startswith(f"The chance of losing at once is 100% after {moves[-1].title()}")


def test_the_move_to_blame_need_not_be_the_last():
    # Right leaves one more move, and nothing after it. Any other would have been safe.
    board = grid_of("""
        128  32 128  64
         32 128  32   4
          8   2 128   4
          4   4 256  64
    """)
    start = State.start(CLASSIC, 1, board)
    _, rest = play(start.move(Direction.RIGHT), coach)
    (blamed,) = review(start, [Direction.RIGHT, *rest]).mistakes
    assert rest
    assert (blamed.number, blamed.played_risk, blamed.horizon) == (1, pytest.approx(1), 2)


def test_a_careless_game_has_five_mistakes_in_order_with_their_boards():
    start = State.start(CLASSIC, seed=2)
    _, moves = play(start, careless(2))
    mistakes = review(start, moves).mistakes
    assert len(mistakes) == 5
    assert sorted(mistakes, key=lambda mistake: mistake.number) == list(mistakes)
    for mistake in mistakes:
        state = start
        for move in moves[: mistake.number - 1]:
            state = state.move(move)
        assert (mistake.grid, mistake.played) == (state.grid, moves[mistake.number - 1])
        assert mistake.better == coach(state.grid, CLASSIC) != mistake.played
        assert mistake.reason.isascii()
        assert len(mistake.reason) <= 200


def test_following_the_hints_is_never_a_mistake_even_in_a_lost_game():
    start = State.start(Rules(Mode.CLASSIC, 2, 4), seed=1)
    assert review(start, play(start, coach)[1]).mistakes == ()


def test_near_ties_are_not_mistakes():
    start = State.start(CLASSIC, seed=1)
    assert review(start, play(start, careless(1), most_moves=15)[1]).mistakes == ()


@pytest.mark.parametrize("rules", [Rules(), Rules(Mode.CORNER, 2, 2), Rules(Mode.CLASSIC, 20, 20)], ids=str)
@pytest.mark.parametrize("length", [0, 3])
def test_the_chart_of_a_short_game_has_every_position(rules, length):
    start = State.start(rules, seed=1)
    result = review(start, play(start, careless(1), most_moves=length)[1])
    assert (result.moves, len(result.safety)) == (length, length + 1)


def test_the_chart_of_a_long_game_is_thinned_and_falls_from_safe_to_lost(monkeypatch):
    monkeypatch.setattr(reviewing, "CHART_POINTS", 30)
    start = State.start(CLASSIC, seed=2)
    chart = review(start, play(start, careless(2))[1]).safety
    assert (len(chart), chart[0], chart[-1]) == (30, 1, 0)
    assert sum(0.1 < chance < 0.9 for chance in chart) >= 5


def test_safety_is_the_chance_that_random_play_on_the_engine_survives():
    rules, board = Rules(Mode.CLASSIC, 3, 3), grid_of("32 16 8\n0 0 0\n0 0 0")
    games = [play(State.start(rules, seed, board), careless(seed), most_moves=18) for seed in range(400)]
    survived = sum(len(moves) == 18 for _, moves in games) / 400
    assert 0.2 < survived < 0.8
    assert safety(from_grids([board] * 50), 0.1).mean() == pytest.approx(survived, abs=0.08)


def test_progress_counts_up_to_the_last_move_and_can_cancel():
    start = State.start(Rules(Mode.TWOS, 10, 10), seed=1)
    _, moves = play(start, careless(1), most_moves=50)
    seen = []
    review(start, moves, seen.append)
    assert seen == sorted(seen)
    assert 0 < seen[0] < seen[-1] == 50

    def cancel(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(start, moves, cancel)


def test_a_move_that_moves_nothing_is_refused():
    with pytest.raises(ValueError, match="move 1, left, moves nothing"):
        review(State.start(CLASSIC, 1, TRAP), [Direction.LEFT])


def test_the_json_keys_are_stable():
    result = json.loads(json.dumps(review(State.start(CLASSIC, 1, TRAP), [Direction.DOWN]).as_json()))
    (mistake,) = result.pop("mistakes")
    assert list(result) == ["moves", "safety", "safety_run", "style", "score", "grid"]
    assert list(mistake) == [
        *("number", "grid", "played", "better", "reason"),
        *("cost", "played_risk", "better_risk", "horizon", "kind"),
    ]
    assert (mistake["grid"], mistake["played"], mistake["better"]) == (list(map(list, TRAP)), "down", "right")


@pytest.mark.parametrize(
    ("board", "fact"),
    [
        ("64 8 0\n0 0 0\n2 0 4", "Down takes the largest tile out of its corner."),
        ("0 64 0\n0 0 0\n2 4 0", "Left puts the largest tile in a corner."),
        ("64 32 0\n4 0 2\n2 0 0", "Down shifts one of the largest tiles; Left leaves them in place."),
        ("0 0 0\n2 2 0\n64 0 0", "Left leaves 7 cells free, and Down only 6."),
    ],
)
def test_a_reason_starts_with_what_the_player_can_see(board, fact):
    moves = previews(grid_of(board), fours_in_ten=1)
    reason = estimate(moves[Direction.DOWN], moves[Direction.LEFT], Danger(0, 0, 5), Heuristic(), 0.1).text
    assert reason == f"{fact} By the coach's rule of thumb, Left keeps the board in better order."
