import sqlite3
from contextlib import closing
from datetime import date, timedelta

from tests.helpers import CLASSIC, ENDLESS, LEFT, ONE_FROM_WINNING, play, ranked_game, setup_on
from tui2048.game import Origin
from tui2048.storage import Player, Store
from tui2048.storage.games import KEPT_WITH_NO_MOVE

DAY = date(2027, 1, 31)


def test_progress_under_one_set_of_rules(store):
    play(store.add(ranked_game(ENDLESS)), 5)
    games = [play(store.add(ranked_game(seed=seed))) for seed in range(12)]
    store.add(games[0].take_over(50))
    store.add(ranked_game())
    going = store.add(ranked_game())
    going.consult_coach()
    play(going, 10)
    scores, tiles = [it.state.score for it in games], [it.best.tile for it in [*games, going]]
    progress = store.progress(CLASSIC)
    assert store.played_rules() == [CLASSIC, ENDLESS]
    assert [(it.score, it.ranked) for it in progress.results] == [
        *((score, True) for score in scores),
        (going.state.score, False),
    ]
    assert (progress.games, progress.best, progress.recent_mean) == (13, max(scores), sum(scores[2:]) // 10)
    every_tile = [2**it for it in range(1, 12) if min(tiles) <= 2**it <= max(tiles)]
    assert progress.reached == {tile: sum(top >= tile for top in tiles) for tile in every_tile}
    assert store.best_scores(CLASSIC, without=games[scores.index(max(scores))])[0] == sorted(scores)[-2]


def test_progress_with_no_games(store):
    progress = store.progress(CLASSIC)
    assert (progress.games, progress.best, progress.recent_mean, progress.reached) == (0, 0, None, {})
    assert (store.played_rules(), store.dailies(DAY).streak, store.dailies(DAY).best_streak) == ([], 0, 0)


def test_the_streak_needs_a_move_each_day_and_outlives_deleted_games(store):
    for ago, moves in ((7, 1), (6, 1), (5, 1), (4, 0), (2, 9), (1, 1)):
        game = play(store.daily(DAY - timedelta(ago)), moves)
    store.delete(store.id_of(game))
    dailies = store.dailies(DAY)
    assert [(DAY - day).days for day in dailies.days] == [7, 6, 5, 2, 1]
    assert (dailies.streak, dailies.best_streak, store.dailies(DAY + timedelta(1)).streak) == (2, 3, 0)
    assert (dailies.days[DAY - timedelta(2)].score > 0, dailies.days[DAY - timedelta(1)]) == (True, None)
    play(store.daily(DAY), 1)
    assert store.dailies(DAY).streak == 3


def test_a_repeat_of_the_daily_is_known_before_it_starts(store):
    assert not store.daily_repeats(DAY)
    game = play(store.daily(DAY), 5)
    assert not store.daily_repeats(DAY)
    play(game)
    assert (store.daily_repeats(DAY), store.daily_repeats(DAY + timedelta(1))) == (True, False)


def test_practice_and_take_overs_count_only_in_the_released_totals(store):
    game = store.start(setup_on(ONE_FROM_WINNING))
    game.move(LEFT)
    for origin in (Origin.TAKEOVER, Origin.PRACTICE):
        store.add(game.take_over(0, origin)).move(LEFT)
    scores = store.scores()
    assert (scores.played, scores.won, scores.top_tiles) == (3, 3, {2048: 3})
    assert (scores.own.played, scores.own.won, scores.own.top_tiles) == (1, 1, {2048: 1})


def test_games_with_no_move_are_not_listed_and_do_not_pile_up(store, database):
    store.daily(DAY)
    undone = play(store.add(ranked_game()), 1)
    undone.undo()
    for seed in range(2 * KEPT_WITH_NO_MOVE):
        game = store.add(ranked_game(seed=seed))
    assert (store.game_count(), [it.id for it in store.latest(0, 99)]) == (1, [store.id_of(undone)])
    assert store.last_played().state == game.state
    assert store.daily(DAY).marks == ()
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (KEPT_WITH_NO_MOVE + 2,)


def test_any_page_of_the_list_and_its_boards(store):
    games = [play(store.add(ranked_game(seed=seed)), seed + 1) for seed in range(7)]
    page = store.latest(5, 5)
    assert [(it.moves, store.board(it)) for it in page] == [
        (2, games[1].state.grid),
        (1, games[0].state.grid),
    ]


def test_a_banned_player_is_hidden_until_unbanned(store, database):
    for key, moves in (("polite", 20), ("rude", 40)):
        with Store(database, Player(key, key)) as player:
            play(player.daily(DAY), moves)
    rude = store.leader(DAY)
    for banned, leader in ((1, "polite#2"), (0, "rude#3")):
        with closing(sqlite3.connect(database)) as db, db:
            db.execute("UPDATE players SET banned = ? WHERE id = ?", (banned, player.player_id))
        assert store.leader(DAY).player == store.leaderboard(DAY)[f"Daily {DAY}"][0].player == leader
        assert (store.load_to_watch(rude) is None) == banned
