"""The database's files: where they are, reading them alone, and the write-ahead log."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.helpers import ENDLESS, play, ranked_game, stored
from tests.storage.failures import RELEASED, as_ordinary_user, full_disk, sql
from tui2048.game import Setup, SetupError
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


@pytest.mark.unix("a link needs special rights on Windows")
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


def test_every_connection_that_may_checkpoint_flushes_the_drive(database, monkeypatch):
    flushes = []

    class Spy(sqlite3.Connection):
        def close(self):
            flushes.append(self.execute("PRAGMA checkpoint_fullfsync").fetchone()[0])
            super().close()

    Store(database).__exit__()
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: connect(*args, factory=Spy, **options))
    with Store(database) as store:
        play(store.add(ranked_game()))
    assert flushes == [1, 1]


@pytest.mark.unix("only there does closing a file drop other descriptors' locks")
@pytest.mark.parametrize("suffix", ["", "-wal", "-shm"])
@pytest.mark.parametrize("rename", [None, os.link, os.symlink])
def test_the_open_database_is_refused_as_a_board_and_keeps_its_lock(store, database, suffix, rename):
    game = play(store.add(ranked_game()), 4)
    name = f"{database}{suffix}"
    if rename:
        rename(name, "board.txt")
        name = str(Path.cwd() / "board.txt")
    with pytest.raises(SetupError, match="holds your stored games"):
        Setup.from_text(name, files=True)
    second_window = (
        "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('SELECT * FROM games')"
    )
    subprocess.run([sys.executable, "-c", f"{second_window}; db.close()", database], check=True)
    play(game, 12)
    assert stored(store).state.moves == 16


@pytest.mark.unix("Windows cannot move or remove an open file")
@pytest.mark.parametrize("remove", [shutil.rmtree, lambda folder: folder.rename(folder.with_name("moved"))])
@pytest.mark.parametrize("made_anew", [False, True])
def test_a_game_whose_folder_goes_says_so_and_is_whole_at_the_next_start(database, remove, made_anew):
    with Store(database) as store:
        game = play(store.add(ranked_game()), 5)
        for _ in range(2):  # the second time, it is the spool that goes
            remove(database.parent)
            shutil.rmtree(database.parent.with_name("moved"), ignore_errors=True)
            if made_anew:
                with Store(database) as other:
                    play(other.add(ranked_game(seed=2)), 3)
            play(game, 6)
            assert store.save_error == "the database was moved or removed"
            assert store.moves_at_risk() == 0
    with Store(database) as store:
        assert store.last_played().record == game.record
        assert store.game_count() == 1 + made_anew


@pytest.mark.parametrize(
    ("windows_uri", "wanted"),
    [("file://nas/games.db", "file:////nas/games.db"), ("file:///C:/games.db",) * 2],
)
def test_the_uri_of_a_file_on_a_share_has_no_host(windows_uri, wanted):
    assert wal.uri(Mock(as_uri=lambda: windows_uri)) == wanted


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
