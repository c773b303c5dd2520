"""No ranked score is made with help, or with the coming tiles in sight."""

from datetime import timedelta

import pytest

from tests.helpers import CLASSIC, ENDLESS, play, ranked_game, stored
from tests.storage.failures import DAY
from tui2048.game import Game, Origin, strings
from tui2048.storage import Player, Store

YESTERDAY = DAY - timedelta(days=1)


@pytest.mark.parametrize(
    ("player", "ordinary_game_asks"),
    [(Player(), False), (Player("key", "sam"), True), (Player("key", "guest", ranked=False), False)],
)
def test_help_is_asked_about_only_where_others_see_the_result(database, player, ordinary_game_asks):
    with Store(database, player) as store:
        assert store.asks_before_help(store.add(ranked_game())) == ordinary_game_asks
        assert not store.asks_before_help(store.add(Game.new(CLASSIC, 1)))
        assert not store.asks_before_help(play(store.add(ranked_game())))
        game = store.daily(DAY)
        assert store.asks_before_help(game)
        game.consult_coach()
        assert not store.asks_before_help(game)


def test_the_tutor_watches_a_daily_only_if_it_was_asked_to_there(store):
    game = store.daily(DAY)
    assert not store.is_tutored(ranked_game())
    store.remember(tutor=True)
    assert store.is_tutored(ranked_game())
    assert not store.is_tutored(game)
    game.consult_tutor()
    assert store.is_tutored(game)
    store.remember(tutor=False)
    assert not store.is_tutored(game)


def test_what_the_coach_plays_is_never_the_players_best_or_progress(store):
    own = play(store.add(ranked_game()), 10)
    own.undo()
    play(own, 30)
    coached = play(store.hand_to_coach(own), 20)
    assert store.hand_to_coach(coached) is coached
    assert store.last_played() is coached
    assert coached.marks == ("autoplay", "coach")
    assert own.marks == ("undo", "coach")
    assert coached.state.score > own.state.score
    for game in (own, coached, ranked_game()):
        assert store.personal_bests(game).best_score(game) == own.state.score
        assert not store.personal_bests(game).beaten_by(game)
    progress = store.progress(CLASSIC)
    assert (progress.games, progress.best, progress.recent_mean) == (1, own.state.score, own.state.score)
    assert store.scores().bests[0].ranked[0].score == own.unhelped.score


def test_help_from_another_window_marks_the_game_and_makes_no_copy(store, database):
    game = play(store.add(ranked_game(ENDLESS)), 50)
    ranked_score = game.state.score
    with Store(database) as other:
        theirs = other.last_played()
        theirs.consult_coach()
        other.save(theirs)
    play(game, 50)
    read_back = stored(store)
    assert read_back.marks == ("coach",)
    assert read_back.unhelped.score == ranked_score
    assert read_back.state == game.state
    assert store.game_count() == 1


@pytest.mark.parametrize("player", [Player(), Player("key", "sam")])
def test_taking_over_ones_unfinished_daily_marks_it(database, player):
    with Store(database, player) as store:
        game = play(store.daily(DAY), 20)
        assert store.may_take_over(game)
        store.add(store.take_over(game, 10))
    with Store(database, player) as store:
        assert stored(store, 1).marks == ("preview",)
        assert store.load(1).unhelped.score == game.state.score
        assert store.last_played().marks == ("takeover",)


def test_a_rivals_game_never_becomes_ones_own(database):
    with Store(database, Player("rival", "kim")) as rival:
        play(rival.daily(DAY), 20)
    with Store(database, Player("key", "sam")) as store:
        watched = store.load_to_watch(store.leader(DAY))
        store.take_over(watched, 10)
        store.save(play(watched, 1))
        assert watched.marks == ()
        assert store.game_count() == 0


def test_taking_over_a_lost_game_marks_nothing(store):
    game = play(store.add(ranked_game()))
    store.add(store.take_over(game, 20))
    assert stored(store, 1).marks == ()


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
    store.save(game)
    assert game.origin is Origin.DAILY
    assert store.dailies(DAY).streak == 1


def test_a_daily_begun_on_its_day_still_ranks_after_midnight(store, set_today):
    game = play(store.daily(DAY), 5)
    set_today(DAY + timedelta(days=1))
    assert store.daily(DAY).state == game.state
    assert store.daily_notice(DAY) == ""
