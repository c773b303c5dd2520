"""The database's files: where they are, reading them alone, and the write-ahead log."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import ENDLESS, play, ranked_game
from tests.storage.failures import RELEASED, as_ordinary_user, full_disk, sql
from tui2048.storage import Store, in_place, location, opening, wal
from tui2048.storage.database import Database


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
            assert store.last_played().state == game.state
            assert store.scores().every.played == 1
            assert store.save_error is None

    as_ordinary_user(check)


def test_games_can_be_read_on_a_full_disk_after_a_writer_has_failed(database):
    with Store(database) as store:
        game = play(store.add(ranked_game()), 5)
    with full_disk(database):
        for read_only in (False, True):
            with Store(database, read_only=read_only) as store:
                assert store.last_played().state == game.state


def test_only_reading_neither_makes_nor_migrates_a_database(tmp_path):
    database = tmp_path / "games.db"
    with Store(database, read_only=True) as store:
        assert store.last_played() is None
    assert not database.exists()
    shutil.copy(RELEASED / "1/games.db", database)
    with Store(database, read_only=True) as store:
        play(store.last_played(), 1)
        assert store.scores().every.played == 6
        assert store.save_error is None
    assert not Database(database).is_current()
    assert database.read_bytes() == (RELEASED / "1/games.db").read_bytes()
    assert list(tmp_path.iterdir()) == [database]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_verb_marks_a_game_and_remembers_a_setting_without_migrating(tmp_path, version):
    database = Path(shutil.copy(RELEASED / f"{version}/games.db", tmp_path))
    in_place.mark_helped(database, 4)
    in_place.remember(database, keys="hjkl")
    assert sql(database, "PRAGMA user_version") == [(version,)]
    with Store(database) as store:
        game = store.load(4)
        assert game.marks == ("coach",)
        assert game.seconds_before_help == game.clock.seconds
        assert store.settings.keys == "hjkl"


def test_a_finished_game_reaches_the_database_file_itself(store, database, tmp_path):
    game = play(store.add(ranked_game()))
    with Store(Path(shutil.copy(database, tmp_path))) as copy:
        assert copy.last_played().record == game.record


def test_a_database_behind_a_link_is_as_any_other(tmp_path, monkeypatch):
    target = tmp_path / "elsewhere/real.db"
    target.parent.mkdir()
    link = tmp_path / "games.db"
    link.symlink_to(target)
    monkeypatch.setattr(wal, "MAX_BYTES", 200_000)
    with Store(link) as store:
        game = play(store.add(ranked_game(ENDLESS)), 200)
        log, _index = wal.side_files(target)
        assert log.stat().st_size < 250_000
        with Store(link, read_only=True) as reader:
            assert reader.last_played().state == game.state


def test_no_connection_can_commit_during_a_checkpoint(database, monkeypatch):
    """SQLite's WAL-reset bug needs one that does."""
    connect = sqlite3.connect
    found_locked = []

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
        log, _index = wal.side_files(database)
        assert log.stat().st_size < 250_000
    with closing(opening.open_to_write(database, 0)) as db:
        assert db.execute("PRAGMA wal_autocheckpoint").fetchone()[0] == 0


def test_on_macos_games_stay_where_an_older_platformdirs_put_them(tmp_path, monkeypatch):
    xdg = tmp_path / "xdg/tui2048"
    library = tmp_path / "Library/Application Support/tui2048"
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(location, "user_data_path", lambda *args, **options: xdg)
    assert location.default_path() == xdg / "games.db"
    library.mkdir(parents=True)
    assert location.default_path() == library / "games.db"
    xdg.mkdir(parents=True)
    assert location.default_path() == xdg / "games.db"
