import multiprocessing
from contextlib import closing
from dataclasses import replace

import pytest

from tests.helpers import (
    CLASSIC,
    ENDLESS,
    LEFT,
    ONE_FROM_WINNING,
    move,
    play,
    ranked_game,
    save,
    setup_on,
    stored,
)
from tests.storage.failures import DAY, sql
from tui2048.engine import Direction, Rules
from tui2048.game import Game, Origin, Setup, SetupError
from tui2048.game.timeline import CHUNK
from tui2048.storage import Player, Settings, Store, StoreFullError, games
from tui2048.storage.database import Database
from tui2048.storage.rankings import Totals


def reopened(database, game_id=None):
    with Store(database) as store:
        return store.load(game_id) if game_id else store.last_played()


def move_another_way(game):
    """Make a move other than the one that was undone."""
    assert any(game.move(other) for other in Direction if other is not game.undone)
    save(game)


def test_every_change_is_stored_at_once(store, database):
    game = store.add(ranked_game(ENDLESS))
    changes = [
        lambda: play(game, CHUNK),
        game.undo,
        game.undo,
        game.redo,
        game.consult_coach,
        game.consult_tutor,
        game.keep_going,
    ]
    for change in changes:
        change()
        store.save(game)
        read_back = reopened(database)
        for field in ("state", "record", "helps", "kept_going", "best", "unhelped", "origin", "undone"):
            assert getattr(read_back, field) == getattr(game, field)


def test_saving_stores_a_new_game_once_it_is_touched_and_an_unchanged_one_never_again(store, database):
    game = ranked_game()
    store.save(game)
    assert store.last_played() is None
    store.save(play(game, 3))
    assert reopened(database).record == game.record
    later = play(store.add(ranked_game(seed=2)), 1)
    before = sql(database, "SELECT * FROM games")
    store.save(game)
    assert sql(database, "SELECT * FROM games") == before
    game.clock.pause()
    store.save(game)
    assert reopened(database, 1).clock.seconds == game.clock.seconds
    assert reopened(database).record == later.record


def test_a_new_line_of_play_replaces_what_was_undone(store, database):
    game = play(store.add(ranked_game(ENDLESS)), 2 * CHUNK + 1)
    for _ in range(CHUNK + 10):
        game.undo()
    move_another_way(game)
    read_back = reopened(database)
    assert read_back.state == game.state
    assert read_back.undone is None
    while read_back.undo():
        pass
    assert read_back.state == ranked_game(ENDLESS).state


def test_the_moves_behind_a_ranked_score_outlive_any_undo(store):
    game = play(store.add(ranked_game(ENDLESS)), CHUNK + 5)
    ranked = game.record
    for undos in (3, 20, 2):
        for _ in range(undos):
            game.undo()
        move_another_way(game)
        play(game, 4)
    (bests,) = store.scores().bests
    watched = store.load_to_watch(bests.ranked[0])
    assert watched.record == ranked
    assert watched.state.score == bests.ranked[0].score
    assert store.load_to_watch(bests.marked[0]).record == game.record


def test_a_new_game_keeps_the_old_one(store):
    old = play(store.add(ranked_game()), 5)
    store.add(ranked_game(seed=2))
    store.resume(store.load(store.id_of(old)))
    assert stored(store).state == old.state


def test_a_races_game_is_resumed_only_once_it_is_played_on_and_changes_no_other_date(store, database):
    own = play(store.add(ranked_game()), 5)
    [entry] = store.latest(0, 9)
    raced = play(Game.new(CLASSIC, 2, origin=Origin.RACE), 9)
    with closing(Database(database)) as connection, connection.write() as db:
        saved = games.insert(db, store.player_id, raced)
    assert store.game_count() == 2
    assert entry in store.latest(0, 9)
    assert stored(store).state == own.state

    played_on = play(store.load(saved.id), 1)
    assert stored(store).state == played_on.state


def test_numbers_too_large_for_sqlite(store, database):
    for power in (62, 70, 200, 63):
        move(store.start(setup_on(f"{2**power} {2**power} / 0 0", target=2**300, seed=-(2**80))), LEFT)
    assert reopened(database).state.score == 2**64
    assert [entry.score for entry in store.scores().bests[0].marked] == [2**201, 2**71, 2**64, 2**63]


def test_two_windows_on_one_game_lose_no_moves(store, database):
    mine = play(store.add(ranked_game(ENDLESS)), 5)
    with Store(database) as other:
        theirs = other.last_played()
        for _ in range(10):
            play(mine, 1)
            play(theirs, 2)
        assert reopened(database, other.id_of(theirs)).record == theirs.record
    assert reopened(database, store.id_of(mine)).record == mine.record
    assert mine.marks == ()
    assert theirs.marks == ("copy",)


def test_a_game_deleted_elsewhere_is_stored_again_if_it_goes_on(store, database):
    game = play(store.add(ranked_game()), 5)
    with Store(database) as other:
        assert other.delete(store.id_of(game))
    assert store.was_deleted(game)
    assert play(game, 1).state == reopened(database).state


def _play_in_a_process(database, seed):
    with Store(database, Player(f"key {seed}", "racer")) as store:
        play(store.add(ranked_game(ENDLESS, seed)), 200)
        return store.moves_at_risk()


@pytest.mark.unix("needs fork")
def test_many_processes_make_and_write_one_database(database):
    with multiprocessing.get_context("fork").Pool(6) as pool:
        assert pool.starmap(_play_in_a_process, [(database, seed) for seed in range(6)]) == [0] * 6
    for seed in range(6):
        with Store(database, Player(f"key {seed}", "racer")) as store:
            assert stored(store).state == play(ranked_game(ENDLESS, seed), 200).state
            assert store.game_count() == 1


def test_scores_count_as_they_are_made_and_helped_ones_apart(store):
    left = play(store.add(ranked_game(seed=1)), 20)
    helped = play(store.add(ranked_game(seed=2)), 40)
    before_help = helped.state.score
    helped.consult_coach()
    play(helped, 40)
    seeded = play(store.start(Setup(CLASSIC, seed=3)), 10)
    (bests,) = store.scores().bests
    assert [entry.score for entry in bests.ranked] == [before_help, left.state.score]
    assert [entry.score for entry in bests.marked] == [helped.state.score, seeded.state.score]
    assert [entry.marks for entry in bests.marked] == [("coach",), ("seed",)]
    assert store.personal_bests(ranked_game()).score == helped.state.score
    assert store.personal_bests(ranked_game()).tile == helped.best.tile
    assert store.personal_bests(ranked_game(replace(CLASSIC, target=64))).score == 0


def test_totals(store):
    won = store.start(setup_on(ONE_FROM_WINNING))
    won.move(LEFT)
    won.undo()
    store.save(won)
    move(store.start(setup_on("0 8 / 0 0")), LEFT)
    store.add(ranked_game())  # opened, but never played
    assert store.scores().every == Totals(played=2, won=1, top_tiles={2048: 1, 8: 1})


def test_settings_are_remembered_and_two_windows_keep_each_others(store, database):
    with Store(database) as other:
        other.remember(theme="light", animation=False)
    store.remember(keys="zqsd")
    store.start(Setup(CLASSIC))
    with Store(database) as later:
        assert later.settings == Settings("light", "zqsd", False, CLASSIC)


def test_an_overridden_setting_is_not_remembered(store, database):
    store.override(style="best")
    store.remember(theme="light")
    assert store.settings == Settings(theme="light", style="best")
    with Store(database) as later:
        assert later.settings == Settings(theme="light")


@pytest.mark.parametrize(
    "experience",
    [
        lambda store: store.remember(lessons_offered=True),
        lambda store: store.remember(lessons_done=("merge",)),
        lambda store: play(store.add(ranked_game()), 1),
    ],
)
def test_lessons_are_offered_only_to_a_newcomer(store, experience):
    store.add(ranked_game())
    assert store.offers_lessons()
    experience(store)
    assert not store.offers_lessons()


def test_with_no_path_nothing_is_kept_and_nothing_is_wrong(tmp_path):
    with Store(None) as store:
        play(store.start(Setup(CLASSIC)), 5)
        assert store.settings.rules == CLASSIC
        assert store.last_played() is None
        assert store.scores().bests == []
        assert store.moves_at_risk() == 0
        assert store.exit_warning() is None
    assert list(tmp_path.iterdir()) == []


def test_players_cannot_reach_each_others_games(store, database):
    game = play(store.add(ranked_game()), 5)
    with Store(database, Player("other", "'; DROP TABLE games; --")) as other:
        assert other.last_played() is None
        assert other.load(1) is None
        assert not other.delete(1)
        play(other.load_to_watch(store.latest(0, 1)[0]), 5)
    assert reopened(database).state == game.state


def test_a_key_keeps_its_games_under_a_new_name(database):
    with Store(database, Player("key", "sam")) as store:
        game = play(store.add(ranked_game()), 5)
    with Store(database, Player("key", "kim")) as store:
        assert stored(store).state == game.state
    assert sql(database, "SELECT name FROM players") == [("kim",)]


def test_the_leaderboard_has_each_players_best_unhelped_game(database):
    scores = {}
    for key, moves in (("a", 30), ("b", 60), ("a", 10)):
        with Store(database, Player(key, "sam")) as store:
            game = play(store.add(ranked_game()), moves)
            scores.setdefault(store.name, game.state.score)
            game.undo()
            play(game, 50)
            play(store.add(Game.new(CLASSIC, 1)), 100)
            play(store.daily(DAY), 10)
    with Store(database, Player("c", "guest", ranked=False)) as guest:
        play(guest.add(ranked_game()), 100)
        tables = guest.leaderboard(DAY)
    assert [entry.player for entry in tables[CLASSIC]] == ["sam#2", "sam#1"]
    assert [entry.score for entry in tables[CLASSIC]] == [scores["sam#2"], scores["sam#1"]]
    assert [entry.player for entry in tables[DAY]] == ["sam#1", "sam#2"]
    with Store(database, Player("c", "guest")) as gone:
        assert gone.last_played() is None


@pytest.mark.parametrize("seed", [20270131, 20270131 + 2**64, 20270131 - 2**64])
def test_only_a_server_refuses_the_seed_of_todays_daily(store, database, seed):
    assert store.start(Setup(CLASSIC, seed)).state.grid == store.daily(DAY).state.grid
    with Store(database, Player("key", "sam")) as on_a_server:
        with pytest.raises(SetupError, match="today's daily"):
            on_a_server.start(Setup(CLASSIC, seed))
        assert on_a_server.start(Setup(CLASSIC, seed - 1)).marks == ("seed",)


def test_a_limit_on_games_refuses_a_new_one_and_keeps_the_old(database):
    with Store(database, Player("key", "sam", max_games=1)) as store:
        store.start(Setup(CLASSIC))  # with no move, it does not count
        game = play(store.start(Setup(Rules())), 1)
        with pytest.raises(StoreFullError, match="keeps 1 game a player"):
            store.start(Setup(CLASSIC))
        assert play(game, 3).state == stored(store).state


def test_a_copy_past_the_limit_waits_until_a_game_is_deleted(database):
    player = Player("key", "sam", max_games=1)
    with Store(database, player) as first, Store(database, player) as second:
        game = play(first.add(ranked_game()), 5)
        copy = second.last_played()
        play(game, 1)
        play(copy, 2)
        assert second.save_error == "you have too many stored games"
        first.delete(1)
        second.catch_up()
        assert second.save_error is None
        assert first.last_played().state == copy.state
