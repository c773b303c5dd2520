import multiprocessing
from dataclasses import replace
from datetime import date

import pytest

from tests.helpers import CLASSIC, ENDLESS, LEFT, ONE_FROM_WINNING, play, ranked_game, setup_on
from tui2048.engine import Direction, Rules
from tui2048.game import Game, Setup
from tui2048.game.timeline import CHUNK
from tui2048.storage import Player, Settings, Store, StoreFullError

DAY = date(2027, 1, 31)


def reopened(database, game_id=None):
    with Store(database) as store:
        return store.load(game_id) if game_id else store.last_played()


def test_every_change_is_stored_at_once(store, database):
    game = store.add(ranked_game(ENDLESS))
    for change in (
        lambda: play(game, CHUNK),
        game.undo,
        game.undo,
        game.redo,
        game.consult_coach,
        game.keep_going,
    ):
        change()
        stored = reopened(database)
        for field in ("state", "record", "helps", "kept_going", "best", "unhelped", "origin", "undone"):
            assert getattr(stored, field) == getattr(game, field)


def test_a_new_line_of_play_replaces_what_was_undone(store, database):
    game = play(store.add(ranked_game(ENDLESS)), 2 * CHUNK + 1)
    for _ in range(CHUNK + 10):
        game.undo()
    assert any(game.move(other) for other in Direction if other is not game.undone)
    stored = reopened(database)
    assert (stored.state, stored.undone) == (game.state, None)
    while stored.undo():
        pass
    assert stored.state == ranked_game(ENDLESS).state


def test_the_moves_behind_a_ranked_score_outlive_any_undo(store):
    game = play(store.add(ranked_game(ENDLESS)), CHUNK + 5)
    ranked = game.record
    for undos in (3, 20, 2):
        for _ in range(undos):
            game.undo()
        assert any(game.move(other) for other in Direction if other is not game.undone)
        play(game, 4)
    (bests,) = store.scores().bests
    watched = store.load_to_watch(bests.ranked[0])
    assert (watched.record, watched.state.score) == (ranked, bests.ranked[0].score)
    assert store.load_to_watch(bests.marked[0]).record == game.record


def test_help_from_another_window_marks_the_game_and_makes_no_copy(store, database):
    game = play(store.add(ranked_game(ENDLESS)), 50)
    ranked = game.state.score
    with Store(database) as other:
        other.last_played().consult_coach()
    play(game, 50)
    stored = reopened(database)
    assert (stored.marks, stored.unhelped.score, stored.state) == (("coach",), ranked, game.state)
    assert len(store.latest(0, 9)) == 1


def test_a_new_game_keeps_the_old_one(store):
    old = play(store.add(ranked_game()), 5)
    store.add(ranked_game(seed=2))
    assert store.resume(store.load(store.id_of(old))).state == old.state == store.last_played().state


def test_numbers_too_large_for_sqlite(store, database):
    for power in (62, 70, 200, 63):
        store.start(setup_on(f"{2**power} {2**power} / 0 0", target=2**300, seed=-(2**80))).move(LEFT)
    assert reopened(database).state.score == 2**64
    assert [entry.score for entry in store.scores().bests[0].marked] == [2**201, 2**71, 2**64, 2**63]


def test_two_copies_of_one_game_lose_no_moves(store, database):
    mine = play(store.add(ranked_game(ENDLESS)), 5)
    with Store(database) as other:
        theirs = other.last_played()
        for _ in range(10):
            play(mine, 1)
            play(theirs, 2)
        assert reopened(database, other.id_of(theirs)).record == theirs.record
    assert reopened(database, store.id_of(mine)).record == mine.record
    assert (mine.marks, theirs.marks) == ((), ("copy",))


def test_a_game_deleted_elsewhere_is_stored_again_if_it_goes_on(store, database):
    game = play(store.add(ranked_game()), 5)
    with Store(database) as other:
        assert other.delete(store.id_of(game))
    assert store.was_deleted(game)
    assert play(game, 1).state == reopened(database).state


def _play_in_a_process(database, seed):
    with Store(database, Player(f"key {seed}", "racer")) as store:
        play(store.add(ranked_game(ENDLESS, seed)), 200)
        return store.fault


def test_many_processes_make_and_write_one_database(database):
    with multiprocessing.get_context("spawn").Pool(6) as pool:
        assert pool.starmap(_play_in_a_process, [(database, seed) for seed in range(6)]) == [None] * 6
    for seed in range(6):
        with Store(database, Player(f"key {seed}", "racer")) as store:
            assert store.last_played().state == play(ranked_game(ENDLESS, seed), 200).state


def test_scores_count_as_they_are_made_and_helped_ones_apart(store):
    left = play(store.add(ranked_game(seed=1)), 20)
    helped = play(store.add(ranked_game(seed=2)), 40)
    before_help = helped.state.score
    helped.consult_coach()
    play(helped, 40)
    seeded = play(store.start(Setup(CLASSIC, seed=3)), 10)
    (bests,) = store.scores().bests
    assert [entry.score for entry in bests.ranked] == [before_help, left.state.score]
    assert [(it.score, it.marks) for it in bests.marked] == [
        (helped.state.score, ("coach",)),
        (seeded.state.score, ("seed",)),
    ]
    assert store.best_scores(CLASSIC) == (before_help, helped.state.score)
    assert store.best_scores(replace(CLASSIC, target=64)) == (0, 0)


def test_totals(store):
    won = store.start(setup_on(ONE_FROM_WINNING))
    won.move(LEFT)
    won.undo()
    store.start(setup_on("0 8 / 0 0")).move(LEFT)
    store.add(ranked_game())  # opened, but never played
    scores = store.scores()
    assert (scores.played, scores.won, scores.top_tiles) == (2, 1, {2048: 1, 8: 1})


def test_only_the_first_attempt_at_a_daily_ranks(store):
    first = play(store.daily(DAY), 5)
    store.add(ranked_game())
    again = store.daily(DAY)
    assert (again.state, again.marks) == (first.state, ())
    play(again)
    second = store.daily(DAY)
    assert (second.state.moves, second.marks) == (0, ("repeat",))
    for game in (again, second):
        store.delete(store.id_of(game))
    assert store.daily(DAY).marks == ("repeat",)


def test_the_daily_that_ranks_is_resumed_before_its_copy(store, database):
    first = play(store.daily(DAY), 5)
    with Store(database) as other:
        second = other.daily(DAY)
        play(first, 1)
        play(second, 3)
    assert store.daily(DAY).state == first.state


def test_settings_are_remembered_and_two_copies_keep_each_others(store, database):
    with Store(database) as other:
        other.remember(theme="light", animation=False)
    store.remember(keys="zqsd")
    store.start(Setup(CLASSIC))
    with Store(database) as later:
        assert later.settings == Settings("light", "zqsd", False, CLASSIC)


def test_players_cannot_reach_each_others_games(store, database):
    game = play(store.add(ranked_game()), 5)
    with Store(database, Player("other", "'; DROP TABLE games; --")) as other:
        assert (other.last_played(), other.load(1), other.delete(1)) == (None, None, False)
        play(other.load_to_watch(store.latest(0, 1)[0]), 5)
    assert reopened(database).state == game.state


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
    assert [(it.player, it.score) for it in tables["Classic 4x4"]] == [
        (it, scores[it]) for it in ("sam#2", "sam#1")
    ]
    assert [it.player for it in tables["Daily 2027-01-31"]] == ["sam#1", "sam#2"]
    with Store(database, Player("c", "guest")) as gone:
        assert gone.last_played() is None


def test_a_limit_on_games_refuses_a_new_one_and_keeps_the_old(database):
    with Store(database, Player("key", "sam", max_games=1)) as store:
        store.start(Setup(CLASSIC))  # with no move, it does not count
        game = play(store.start(Setup(Rules())), 1)
        with pytest.raises(StoreFullError, match="keeps 1 games"):
            store.start(Setup(CLASSIC))
        assert play(game, 3).state == store.last_played().state
