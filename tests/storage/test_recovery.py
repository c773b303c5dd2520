"""Faults that pass, files that cannot be written, and the write-ahead log."""

import multiprocessing
import os
import resource
import shutil
import signal
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.helpers import ENDLESS, play, ranked_game
from tui2048.storage import Store, wal
from tui2048.storage import database as opening

FIRST_RELEASE = Path(__file__).parent / "released/1/games.db"
NOBODY = 65534


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(opening, "LOCK_WAIT_MS", 20)


@contextmanager
def locked(database):
    database.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full_disk(_database):
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def as_ordinary_user(check):
    """Run `check(database)` in a process that file modes apply to, which they do not to root."""

    def run():
        if os.getuid() == 0:
            os.setuid(NOBODY)
        with tempfile.TemporaryDirectory(dir="/tmp") as folder:
            check(Path(folder, "games.db"))

    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    process.join()
    assert process.exitcode == 0


@pytest.mark.parametrize("fault", [locked, full_disk])
@pytest.mark.parametrize("released", [False, True])
def test_a_fault_at_the_start_is_tried_again_at_each_move(database, fault, released):
    if released:
        database.parent.mkdir()
        shutil.copy(FIRST_RELEASE, database)
    with fault(database):
        store = Store(database)
        game = play(store.add(ranked_game()), 5)
        store.remember(keys="hjkl")
        during = store.fault
    with store:
        play(game, 1)
        assert during
        assert (store.fault, store.settings.theme) == (None, "light" if released else "dark")
        with Store(database) as later:
            assert (later.last_played().state, later.settings.keys) == (game.state, "hjkl")


def test_a_game_resumed_under_a_lock_is_not_made_a_copy(database):
    database.parent.mkdir()
    shutil.copy(FIRST_RELEASE, database)
    with locked(database):
        store = Store(database)
        game = play(store.load(4), 2)
    with store:
        assert play(game, 1).marks == ()
        assert (store.game_count(), store.load(4).state) == (6, game.state)


def test_once_a_lock_is_gone_catching_up_leaves_no_warning(store, database):
    game = store.add(ranked_game())
    with locked(database):
        play(game, 1)
        store.catch_up()
        assert "locked" in store.fault
    store.catch_up()
    assert (store.fault, store.last_played().state) == (None, game.state)


@pytest.mark.parametrize("files", [["games.db"], ["games.db-wal"], ["games.db-wal", "games.db-shm"]])
def test_reading_in_a_read_only_folder(files):
    def check(database):
        live = database.parent / "live"
        with Store(live / "games.db") as store:
            game = play(store.add(ranked_game()), 5)
            for name in {"games.db", *files}:  # as a killed game leaves them
                shutil.copy(live / name, database.parent)
        if files == ["games.db"]:  # as a closed one does
            shutil.copy(live / "games.db", database)
        for file in database.parent.glob("games.db*"):
            file.chmod(0o444)
        database.parent.chmod(0o555)
        with Store(database, read_only=True) as store:
            assert (store.last_played().state, store.scores().played, store.fault) == (game.state, 1, None)

    as_ordinary_user(check)


def test_only_reading_neither_makes_nor_migrates_a_database(tmp_path):
    database = tmp_path / "games.db"
    with Store(database, read_only=True) as store:
        assert (store.last_played(), store.fault, database.exists()) == (None, None, False)
    shutil.copy(FIRST_RELEASE, database)
    with Store(database, read_only=True) as store:
        play(store.last_played(), 1)
        assert (store.scores().played, store.fault) == (6, None)
    assert (database.read_bytes(), list(tmp_path.iterdir())) == (FIRST_RELEASE.read_bytes(), [database])


def test_a_read_only_file_is_named_and_saved_to_once_it_is_writable():
    def check(database):
        with Store(database) as store:
            play(store.add(ranked_game()), 5)
        database.chmod(0o444)
        with closing(sqlite3.connect(database)) as other:  # leaves side files of the same mode
            other.execute("SELECT * FROM games").fetchall()
        with Store(database) as store:
            game = play(store.last_played(), 1)
            assert store.fault == "games.db is read-only"
            database.chmod(0o644)
            play(game, 1)
            assert (store.fault, store.last_played().state.moves) == (None, 7)

    as_ordinary_user(check)


def test_no_connection_can_commit_during_a_checkpoint(database, monkeypatch):
    """SQLite's WAL-reset bug needs one that does."""
    connect, found_locked = sqlite3.connect, []

    class Spy(sqlite3.Connection):
        def execute(self, statement, *values):
            if "wal_checkpoint" in statement:
                with closing(connect(database, timeout=0)) as other:
                    with pytest.raises(sqlite3.OperationalError, match="locked"):
                        other.execute("BEGIN IMMEDIATE")
                    found_locked.append(statement)
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: connect(*args, factory=Spy, **options))
    monkeypatch.setattr(wal, "MAX_BYTES", 200_000)
    with Store(database) as store:
        play(store.add(ranked_game(ENDLESS)), 200)
        assert 5 < len(found_locked) < 20
        assert wal.side_files(database)[0].stat().st_size < 250_000
    with closing(opening.connect(database, 0)) as db:
        assert db.execute("PRAGMA wal_autocheckpoint").fetchone()[0] == 0
