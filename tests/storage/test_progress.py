from datetime import timedelta

from tests.helpers import CLASSIC, ENDLESS, LEFT, ONE_FROM_WINNING, move, play, ranked_game, setup_on, stored
from tests.storage.failures import DAY, sql
from tui2048.engine import Mode, Rules
from tui2048.game import Origin
from tui2048.storage import Player, Store, practice, progress
from tui2048.storage.database import Database
from tui2048.storage.games import KEPT_WITH_NO_MOVE
from tui2048.storage.rankings import Totals


def days_ago(days):
    return DAY - timedelta(days=days)


def test_progress_under_one_set_of_rules(store):
    play(store.add(ranked_game(ENDLESS)), 5)
    finished = [play(store.add(ranked_game(seed=seed))) for seed in range(12)]
    store.add(finished[0].take_over(50))
    store.add(ranked_game())
    going = store.add(ranked_game())
    going.consult_coach()
    play(going, 10)
    scores = [game.state.score for game in finished]
    top_tiles = [game.best.tile for game in [*finished, going]]
    every_tile = [2**power for power in range(1, 12) if min(top_tiles) <= 2**power <= max(top_tiles)]
    found = store.progress(CLASSIC)
    assert store.played_rules() == [CLASSIC, ENDLESS]
    assert [result.score for result in found.results] == [*scores, going.state.score]
    assert found.games == 13
    assert found.best == max(scores)
    assert found.recent_mean == sum(scores[2:]) // 10
    assert found.reached == {tile: sum(top >= tile for top in top_tiles) for tile in every_tile}
    best_game = finished[scores.index(max(scores))]
    assert store.personal_bests(best_game).score == sorted(scores)[-2]


def test_progress_with_no_games(store):
    found = store.progress(CLASSIC)
    assert found.games == 0
    assert found.best == 0
    assert found.recent_mean is None
    assert found.reached == {}
    assert store.played_rules() == []
    assert store.dailies(DAY).streak == 0
    assert store.dailies(DAY).best_streak == 0


def steps_to_report_on_classic(database):
    """How many instructions SQLite runs for one set of rules. Unlike a time, it is the same in every run."""
    steps = []
    connection = Database(database, read_only=True)
    with connection.read() as db:
        db.set_progress_handler(lambda: steps.append(1), 1)
        progress.under(db, 1, CLASSIC)
        practice.causes(db, 1, "corner", 20, CLASSIC)
    connection.close()
    return len(steps)


def test_games_under_other_rules_do_not_slow_a_report(store, database):
    play(store.add(ranked_game()), 5)
    play(store.add(ranked_game(Rules(Mode.CLASSIC, 4, 4, 2049))), 1)
    alone = steps_to_report_on_classic(database)
    for target in range(2050, 2100):
        play(store.add(ranked_game(Rules(Mode.CLASSIC, 4, 4, target))), 1)
    assert steps_to_report_on_classic(database) == alone


def test_the_streak_needs_a_move_each_day_and_outlives_deleted_games(store, set_today):
    for ago, moves in ((7, 1), (6, 1), (5, 1), (4, 0), (2, 9), (1, 1)):
        set_today(days_ago(ago))
        game = play(store.daily(days_ago(ago)), moves)
    set_today(DAY)
    store.delete(store.id_of(game))
    dailies = store.dailies(DAY)
    assert list(dailies.days) == [days_ago(ago) for ago in (7, 6, 5, 2, 1)]
    assert dailies.streak == 2
    assert dailies.best_streak == 3
    assert dailies.days[days_ago(2)].score > 0
    assert dailies.days[days_ago(1)] is None
    assert store.dailies(days_ago(-1)).streak == 0
    play(store.daily(DAY), 1)
    assert store.dailies(DAY).streak == 3


def test_practice_and_take_overs_count_only_in_the_totals_of_every_game(store):
    game = store.start(setup_on(ONE_FROM_WINNING))
    move(game, LEFT)
    for origin in (Origin.TAKEOVER, Origin.PRACTICE):
        move(store.add(game.take_over(0, origin)), LEFT)
    assert store.scores().every == Totals(played=3, won=3, top_tiles={2048: 3})
    assert store.scores().own == Totals(played=1, won=1, top_tiles={2048: 1})


def test_games_with_no_move_are_not_listed_and_do_not_pile_up(store, database):
    store.daily(DAY)
    undone = play(store.add(ranked_game()), 1)
    undone.undo()
    store.save(undone)
    for seed in range(2 * KEPT_WITH_NO_MOVE):
        game = store.add(ranked_game(seed=seed))
    assert store.game_count() == 1
    assert [entry.id for entry in store.latest(0, 99)] == [store.id_of(undone)]
    assert stored(store).state == game.state
    assert store.daily(DAY).marks == ()
    assert sql(database, "SELECT count(*) FROM games") == [(KEPT_WITH_NO_MOVE + 2,)]


def test_any_page_of_the_list_and_its_games(store):
    games = [play(store.add(ranked_game(seed=seed)), seed + 1) for seed in range(7)]
    page = store.latest(5, 5)
    assert [entry.moves for entry in page] == [2, 1]
    assert [store.load_to_watch(entry).state for entry in page] == [games[1].state, games[0].state]


def test_a_banned_player_is_hidden_until_unbanned(store, database):
    for key, moves in (("polite", 20), ("rude", 40)):
        with Store(database, Player(key, key)) as player:
            play(player.daily(DAY), moves)
    rude = store.leader(DAY)
    for banned, leader in ((True, "polite#2"), (False, "rude#3")):
        sql(database, f"UPDATE players SET banned = {banned} WHERE key = 'rude'")
        assert store.leader(DAY).player == leader
        assert store.leaderboard(DAY)[DAY][0].player == leader
        assert (store.load_to_watch(rude) is None) == banned
