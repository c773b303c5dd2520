"""No ranked score is made with help, or with the coming tiles in sight."""

from datetime import timedelta

import pytest

from tests.helpers import CLASSIC, ENDLESS, LEFT, ONE_FROM_WINNING, grid, play, ranked_game
from tests.storage.failures import DAY
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin, strings
from tui2048.storage import Player, Store

YESTERDAY = DAY - timedelta(days=1)


def test_the_ranked_game_at_a_grid_is_the_one_on_the_board(store):
    earlier = play(store.add(ranked_game(seed=2)), 30)
    game = play(store.add(ranked_game()), 30)
    assert store.ranked_game_at(game.state.grid) is game
    assert store.ranked_game_at(earlier.state.grid).record == earlier.record
    assert store.ranked_game_at(game.timeline.state(29).grid) is None
    game.consult_coach()
    assert store.ranked_game_at(game.state.grid) is None


@pytest.mark.parametrize("quarter_turns", range(4))
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_ranked_game_is_known_by_its_grid_turned_or_mirrored(store, quarter_turns, mirrored):
    game = play(store.add(ranked_game(Rules(Mode.CLASSIC, 3, 4))), 20)
    entered = game.state.grid
    for _ in range(quarter_turns):
        entered = tuple(zip(*entered[::-1], strict=True))
    if mirrored:
        entered = entered[::-1]
    assert store.ranked_game_at(entered) is game


def test_a_won_game_still_ranks_at_its_grid_and_a_lost_one_does_not(store):
    won = store.add(Game.new(CLASSIC, 1, grid(ONE_FROM_WINNING), Origin.RANDOM))
    won.move(LEFT)
    lost = play(store.add(ranked_game()))
    assert store.ranked_game_at(won.state.grid).record == won.record
    assert store.ranked_game_at(lost.state.grid) is None


def test_help_from_another_window_marks_the_game_and_makes_no_copy(store, database):
    game = play(store.add(ranked_game(ENDLESS)), 50)
    ranked_score = game.state.score
    with Store(database) as other:
        other.last_played().consult_coach()
    play(game, 50)
    stored = store.last_played()
    assert stored.marks == ("coach",)
    assert stored.unhelped.score == ranked_score
    assert stored.state == game.state
    assert store.game_count() == 1


def test_a_second_windows_copy_keeps_its_past_and_is_dealt_other_tiles(store, database):
    original = play(store.add(ranked_game(ENDLESS)), 5)
    with Store(database) as other:
        copy = other.last_played()
        play(original, 1)
        play(copy, 1)
        assert copy.state.grid == original.state.grid
        assert copy.seed != original.seed
        assert play(copy, 30).state.grid != play(original, 30).state.grid
        assert other.load(2).state == copy.state
    assert original.marks == ()
    assert copy.marks == ("copy",)
    assert Game.from_record(copy.record).state == copy.state


@pytest.mark.parametrize("origin", [Origin.COPY, Origin.BOARD])
def test_advice_in_another_game_at_the_same_grid_marks_the_ranked_one(store, origin):
    ranked = play(store.add(ranked_game()), 30)
    other = store.add(Game.new(CLASSIC, 9, ranked.state.grid, origin))
    other.consult_coach()
    store.consult_coach(other)
    assert store.load(1).marks == ("coach",)
    assert store.last_played().marks == (origin, "coach")


def test_advice_at_a_start_that_two_games_share_marks_only_one(store):
    ranked = store.add(ranked_game())
    store.consult_coach(store.add(Game.new(CLASSIC, 9, ranked.state.grid, Origin.BOARD)))
    assert store.load(1).marks == ()
    assert store.load(2).marks == ("board", "coach")


@pytest.mark.parametrize("player", [Player(), Player("key", "sam")])
def test_taking_over_ones_unfinished_daily_marks_it(database, player):
    with Store(database, player) as store:
        game = play(store.daily(DAY), 20)
        watched = store.load_to_watch(store.latest(0, 1)[0])
        assert store.may_take_over(watched)
        assert store.game_revealed_by(watched) is game
        taken = store.add(watched.take_over(20))
        assert store.load(1).marks == ("preview",)
        assert store.load(1).unhelped.score == game.state.score
        assert store.last_played().marks == taken.marks


def test_taking_over_a_rivals_daily_marks_ones_own(database):
    with Store(database, Player("rival", "kim")) as rival:
        play(rival.daily(DAY))
    with Store(database, Player("key", "sam")) as store:
        game = play(store.daily(DAY), 20)
        store.add(store.load_to_watch(store.leader(DAY)).take_over(20))
        assert game.marks == ("preview",)


def test_taking_over_a_lost_game_marks_nothing(store):
    game = play(store.add(ranked_game()))
    store.add(game.take_over(20))
    assert store.load(1).marks == ()


def test_a_secret_game_may_be_taken_over_only_at_home(store, database):
    game = play(ranked_game(), 5)
    assert store.may_take_over(game)
    with Store(database, Player("key", "sam")) as on_a_server:
        assert not on_a_server.may_take_over(game)
        assert on_a_server.may_take_over(play(game))


def test_only_the_first_attempt_at_a_daily_ranks(store):
    assert store.daily_notice(DAY) == ""
    first = play(store.daily(DAY), 5)
    store.add(ranked_game())
    assert store.daily_notice(DAY) == ""
    again = store.daily(DAY)
    assert again.state == first.state
    assert again.marks == ()
    play(again)
    assert store.daily_notice(DAY) == strings.DAILY_REPEAT
    second = store.daily(DAY)
    assert second.state.moves == 0
    assert second.marks == ("repeat",)
    assert store.first_attempt(DAY).state == again.state
    for game in (again, second):
        store.delete(store.id_of(game))
    assert store.daily(DAY).marks == ("repeat",)
    assert store.first_attempt(DAY) is None


def test_the_daily_that_ranks_is_resumed_before_its_copy(store, database):
    first = play(store.daily(DAY), 5)
    with Store(database) as other:
        second = other.daily(DAY)
        play(first, 1)
        play(second, 3)
    assert store.daily(DAY).state == first.state


@pytest.mark.parametrize("opened_on_the_day", [False, True])
def test_a_missed_daily_is_marked_and_adds_to_no_streak_or_leaderboard(store, set_today, opened_on_the_day):
    if opened_on_the_day:
        set_today(YESTERDAY)
        store.daily(YESTERDAY)
        set_today(DAY)
    assert store.dailies(DAY).missed[0] == YESTERDAY
    assert store.daily_notice(YESTERDAY) == strings.DAILY_LATE
    game = play(store.daily(YESTERDAY), 30)
    assert game.marks == ("late",)
    assert game.seed == 20270130
    assert store.daily(YESTERDAY).state == game.state
    assert store.dailies(DAY).streak == 0
    assert store.leader(YESTERDAY) is None


@pytest.mark.parametrize("restarted", [False, True])
def test_a_daily_whose_first_move_comes_after_its_day_is_late(store, set_today, restarted):
    set_today(YESTERDAY)
    game = store.daily(YESTERDAY)
    set_today(DAY)
    if restarted:
        game = store.last_played()
    play(game, 30)
    assert game.marks == ("late",)
    assert store.last_played().marks == ("late",)
    assert store.dailies(DAY).streak == 0
    assert store.leader(YESTERDAY) is None


def test_one_move_on_its_day_keeps_a_daily_from_being_late(store, set_today):
    game = play(store.daily(DAY), 1)
    set_today(DAY + timedelta(days=1))
    game.consult_coach()
    game.undo()
    assert any(game.move(other) for other in game.state.legal_moves if other is not game.undone)
    assert game.origin is Origin.DAILY
    assert store.dailies(DAY).streak == 1


def test_a_daily_begun_on_its_day_still_ranks_after_midnight(store, set_today):
    game = play(store.daily(DAY), 5)
    set_today(DAY + timedelta(days=1))
    assert store.daily(DAY).state == game.state
    assert store.daily_notice(DAY) == ""
