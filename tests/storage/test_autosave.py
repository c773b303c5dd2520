"""Errors that pass: what cannot be written is kept, and saved when it can be."""

import shutil
import sqlite3
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.helpers import ENDLESS, LEFT, UP, foreign_record, play, ranked_game, stored
from tests.storage.failures import DAY, RELEASED, as_ordinary_user, full_disk, locked, read_only_file, sql
from tui2048.coach.terms import Kind
from tui2048.game import Game
from tui2048.game.timeline import CHUNK
from tui2048.storage import Player, PracticePosition, StorageError, Store, autosave
from tui2048.storage.spool import Spool

LOCKED = "another program has locked the database"

hasty = pytest.mark.usefixtures("no_waiting")


def spools(database):
    return list(database.parent.glob("*-unsaved-*.db"))


def stored_position(database, game_id=1):
    return sql(database, f"SELECT position FROM games WHERE id = {game_id}")[0][0]


def quit_under_a_lock(database, moves=12):
    """Make five moves that are saved, and more that are not."""
    with Store(database) as store:
        play(store.add(ranked_game(ENDLESS)), 5)
    with locked(database), Store(database) as store:
        return play(store.last_played(), moves)


@hasty
def test_a_locked_database_catches_up_at_the_next_move(store, database):
    game = play(store.add(ranked_game(ENDLESS)), CHUNK - 10)
    with locked(database):
        play(game, 20)
        assert store.save_error == LOCKED
    play(game, 1)
    assert store.save_error is None
    assert stored(store).record == game.record
    assert spools(database) == []


def test_no_lock_holds_up_a_key(database, monkeypatch):
    waits = []

    class Spy(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement.startswith("BEGIN"):
                waits.append(super().execute("PRAGMA busy_timeout").fetchone()[0])
            return super().execute(statement, *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: connect(*args, factory=Spy, **options))
    with Store(database) as store, locked(database):
        waits.clear()
        game = play(store.daily(DAY), 2)
        game.clock.pause()
        store.remember(theme="light")
        store.personal_bests(game)
        assert 0 < max(waits) <= 8


def test_a_lock_is_told_once_and_only_if_it_lasts(store, database, monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(autosave, "time", SimpleNamespace(monotonic=lambda: clock.now))
    timers = []
    told = []
    store.watch(lambda: told.append(store.save_error), lambda seconds, retry: timers.append(retry))
    game = store.add(ranked_game())
    assert timers == []
    with locked(database):
        play(game, 3)
        assert told == []
        assert len(timers) == 1
        clock.now += autosave.LOCK_GRACE
        timers.pop()()
        play(game, 3)
        assert told == [LOCKED]
    timers.pop()()
    assert told == [LOCKED, None]
    assert timers == []
    assert stored_position(database) == 6


@hasty
@pytest.mark.parametrize(
    "write",
    [lambda store: store.remember(keys="zqsd"), lambda store: store.resume(store.load(1)), Store.catch_up],
)
def test_saving_is_not_on_again_until_all_that_was_missed_is_saved(store, database, write):
    game = store.add(ranked_game())
    with locked(database):
        play(game, 20)
        store.remember(theme="light")
        assert store.load(1).state == game.state
    write(store)
    assert store.save_error is None
    with Store(database) as later:
        assert later.settings.theme == "light"
        assert later.load(1).state == game.state


@hasty
@pytest.mark.parametrize("failure", [locked, full_disk])
@pytest.mark.parametrize("released", [False, True])
def test_an_error_at_the_start_is_tried_again_at_each_move(database, failure, released):
    if released:
        database.parent.mkdir()
        shutil.copy(RELEASED / "1/games.db", database)
    with failure(database):
        store = Store(database)
        game = play(store.add(ranked_game()), 5)
        store.remember(keys="hjkl")
        assert store.save_error
    with store:
        play(game, 1)
        assert store.save_error is None
        assert store.settings.theme == ("light" if released else "dark")
        with Store(database) as later:
            assert later.last_played().state == game.state
            assert later.settings.keys == "hjkl"


@hasty
def test_a_game_resumed_under_a_lock_is_not_made_a_copy(database):
    database.parent.mkdir()
    shutil.copy(RELEASED / "1/games.db", database)
    with locked(database):
        store = Store(database)
        game = play(store.load(4), 2)
    with store:
        assert play(game, 1).marks == ()
        assert store.game_count() == 6
        assert stored(store, 4).state == game.state


@hasty
def test_moves_made_under_a_lock_are_kept_for_the_next_start(database):
    with ExitStack() as lock, Store(database) as store:
        game = play(store.add(ranked_game()), 5)
        lock.enter_context(locked(database))
        play(game, 12)
        store.remember(theme="light")
        assert store.moves_at_risk() == 0
        assert store.keeps_games
        assert store.exit_warning().splitlines() == [
            f"Saving is off: {LOCKED} ({database}).",
            "12 moves are kept for the next start.",
        ]
    assert stored_position(database) == 5
    with Store(database) as store:
        assert stored_position(database) == 17
        assert stored(store).record == game.record
        assert store.last_played().marks == ()
        assert store.game_count() == 1
        assert store.settings.theme == "light"
        assert store.exit_warning() is None
    assert spools(database) == []


@hasty
def test_kept_moves_go_on_while_the_lock_lasts_and_can_be_exported(database):
    first = quit_under_a_lock(database)
    with locked(database):
        with Store(database, read_only=True) as reader:
            assert reader.last_played().record == first.record
        with Store(database) as store:
            second = play(store.last_played(), 3)
    assert second.state.moves == 20
    assert len(spools(database)) == 1
    with Store(database) as store:
        assert stored(store, 1).state == second.state


@hasty
def test_a_game_begun_under_a_lock_is_kept_whole(database):
    with locked(database), Store(database) as store:
        game = play(store.add(Game.from_record(foreign_record(CHUNK + 5)).take_over(CHUNK + 2)), 3)
        game.undo()
    with Store(database) as store:
        kept = store.last_played()
    for field in ("state", "record", "marks", "undone", "best", "splits"):
        assert getattr(kept, field) == getattr(game, field)


@hasty
def test_kept_moves_become_a_copy_if_the_game_has_gone_on_without_them(database):
    with Store(database) as other:
        original = play(other.add(ranked_game(ENDLESS)), 5)
        with locked(database), Store(database) as store:
            kept = play(store.last_played(), 12)
        play(original, 1)
    with Store(database) as store:
        assert stored(store, 1).state == original.state
        assert stored(store, 2).state.grid == kept.state.grid
        assert stored(store, 2).marks == ("copy",)


@hasty
def test_kept_moves_are_not_saved_twice(database, tmp_path):
    quit_under_a_lock(database)
    (spool,) = spools(database)
    shutil.copy(spool, tmp_path / "spool")
    with Store(database):
        pass
    shutil.copy(tmp_path / "spool", spool)  # as if killed between the commit and removing it
    with Store(database) as store:
        assert store.game_count() == 1
    assert spools(database) == []


@hasty
def test_kept_moves_never_go_into_another_databases_game(database):
    kept = quit_under_a_lock(database)
    other = database.with_name("other.db")
    with Store(other) as store:
        stranger = play(store.add(ranked_game(ENDLESS, seed=2)), 5)
    other.replace(database)
    with Store(database) as store:
        assert stored(store, 1).record == stranger.record
        assert stored(store, 2).record == kept.record


@hasty
def test_nobody_takes_the_spool_of_an_open_window_or_of_another_player(store, database):
    game = store.add(ranked_game())
    with locked(database):
        play(game, 3)
    with Store(database) as second_window:
        assert second_window.load(1).state.moves == 0
    store.catch_up()
    quit_under_a_lock(database)
    with Store(database, Player("other", "sam")) as other_player:
        assert other_player.last_played() is None
    assert len(spools(database)) == 1


@pytest.mark.parametrize("text", ["[x", "{}", '{"games": [{"row": {}}], "settings": []}'])
def test_a_damaged_spool_stops_nothing(database, text):
    database.parent.mkdir()
    spool = Spool(database, "local")
    assert spool.write(text)
    spool.close()
    with Store(database) as store:
        assert play(store.add(ranked_game()), 1).state == stored(store).state


def test_moves_that_can_be_kept_nowhere_are_counted_before_quitting(store, database):
    game = play(store.add(ranked_game()), 5)
    with full_disk(database):
        play(game, 12)
        assert store.moves_at_risk() == 12
        assert not store.keeps_games
        assert store.exit_warning(told=store.save_error) == "12 moves were not saved."
    assert spools(database) == []
    assert store.moves_at_risk() == 0


def test_a_review_and_an_answer_that_cannot_be_written_are_saved_later(store, database):
    game = play(store.add(ranked_game()))
    position = PracticePosition(1, game.timeline.start.grid, LEFT, UP, Kind.CORNER, 1, "corner", game.rules)
    with full_disk(database):
        store.save_review(1, "corner", [position], cause=Kind.CORNER)
        store.answer_position(position, True)
        assert store.save_error
    assert [position.correct for position in store.practice_positions("corner", 9)] == [True]
    assert store.unreviewed_games("corner", 9) == []


@hasty
def test_a_deletion_that_fails_is_raised_and_never_done_later(store, database):
    play(store.add(ranked_game()), 5)
    with locked(database), pytest.raises(StorageError, match=LOCKED):
        store.delete(1)
    assert store.game_count() == 1


@hasty
def test_a_daily_under_a_lock_has_one_ranked_attempt(store, database):
    with locked(database):
        first = play(store.daily(DAY), 5)
        assert store.daily(DAY) is first
        play(first)
        assert store.daily(DAY).marks == ("repeat",)
    assert store.dailies(DAY).days[DAY].score == first.state.score


def test_a_read_only_file_is_named_and_saved_to_once_it_is_writable():
    def check(database):
        with Store(database) as store:
            play(store.add(ranked_game()), 5)
        with read_only_file(database):
            sql(database, "SELECT * FROM games")  # leaves side files of the same mode
            store = Store(database)
            game = play(store.last_played(), 1)
            assert store.save_error == "games.db is read-only"
        with store:
            play(game, 1)
            assert store.save_error is None
            assert stored_position(database) == 7

    as_ordinary_user(check)
