import os
import shutil
import sqlite3
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.helpers import play, ranked_game
from tests.storage.failures import RELEASED, full_disk, locked, sql
from tui2048.storage import Player, StorageError, Store
from tui2048.storage.backup import backup, restore

NO_INDEX = shutil.ignore_patterns("*-shm")  # Windows locks it, and SQLite makes it anew


def moves_in(database):
    with Store(database) as store:
        return [entry.moves for entry in store.latest(0, 9)]


@pytest.fixture
def target(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups/copy.db"


@pytest.fixture
def game(store):
    return play(store.add(ranked_game()), 5)


def test_a_backup_made_in_play_is_one_file_that_can_be_restored(game, database, target):
    with locked(database):
        backup(database, target)
    assert list(target.parent.iterdir()) == [target]
    with Store(target) as restored:
        assert play(restored.last_played(), 1).state == play(game, 1).state
        assert restored.save_error is None


def test_a_backup_ends_though_a_move_is_saved_after_every_page(game, database, target, monkeypatch):
    class PageByPage(sqlite3.Connection):
        def backup(self, copy):
            super().backup(copy, pages=1, progress=lambda *counts: play(game, 1))

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *args, **more: connect(*args, factory=PageByPage, **more))
    backup(database, target)
    assert game.state.moves > 20
    assert sql(target, "SELECT position FROM games") == [(5,)]


@pytest.mark.usefixtures("no_waiting")
@pytest.mark.parametrize("player", [Player(), Player("key", "sam")])
def test_a_backup_has_the_moves_that_wait_in_a_spool(database, target, player):
    with Store(database, player) as store:
        play(store.add(ranked_game()), 5)
    with locked(database), Store(database, player) as store:
        game = play(store.last_played(), 12)
    before = sorted(database.parent.glob("*unsaved*"))
    backup(database, target)
    assert list(target.parent.iterdir()) == [target]
    assert sql(target, "SELECT position, name FROM games, players") == [(17, player.name)]
    assert sorted(database.parent.glob("*unsaved*")) == before
    with Store(target, player) as copy:
        assert copy.last_played().record == game.record


@pytest.mark.usefixtures("no_waiting")
def test_a_backup_fails_while_an_open_game_has_unsaved_moves(game, database, target, monkeypatch):
    monkeypatch.setattr("tui2048.storage.backup.LOCK_WAIT_MS", 0)
    with locked(database):
        play(game, 3)
    with pytest.raises(StorageError, match="could not save; quit it first"):
        backup(database, target)
    assert list(target.parent.iterdir()) == []


@pytest.mark.usefixtures("no_waiting")
def test_restoring_brings_back_no_later_move_and_can_be_undone(database, target, tmp_path):
    with Store(database) as store:
        game = play(store.add(ranked_game()), 5)
        backup(database, target)
        play(game, 5)
        killed = Path(shutil.copytree(database.parent, tmp_path / "killed", ignore=NO_INDEX), "games.db")
    with locked(database), Store(database) as store:
        play(store.last_played(), 5)
    for spool in database.parent.glob("*unsaved*"):
        shutil.copy(spool, killed.parent)
    assert Path(f"{killed}-wal").stat().st_size > 0

    kept = restore(target, killed)
    assert moves_in(killed) == [5]
    assert restore(kept, killed) != kept
    assert moves_in(killed) == [15]


def test_restoring_replaces_a_damaged_database_and_keeps_it(database):
    database.parent.mkdir()
    database.write_bytes(b"scribble" * 1024)
    kept = restore(RELEASED / "1/games.db", database)
    assert kept.read_bytes() == b"scribble" * 1024
    assert len(moves_in(database)) == 6


def test_restoring_is_refused_while_a_game_is_open(game, store, database, target):
    backup(database, target)
    with pytest.raises(StorageError, match="a game is open"):
        restore(target, database)
    play(game, 1)
    assert moves_in(database) == [6]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda file: None, "no such file"),
        (Path.mkdir, "no such file"),
        (Path.touch, "not a backup"),
        (lambda file: file.write_text("2 0\n0 0"), "not a backup"),
        (lambda file: sql(file, "CREATE TABLE games (title)"), "not a backup"),
        (lambda file: sql(file, "PRAGMA user_version = 2"), "not a backup"),
        (lambda file: sql(file, "PRAGMA user_version = 99"), "newer"),
        (lambda file: file.write_bytes((RELEASED / "2/games.db").read_bytes()[:-8192]), "damaged"),
    ],
)
def test_restoring_what_is_no_backup_changes_nothing(database, target, make, cause):
    with Store(database) as store:
        play(store.add(ranked_game()), 5)
    before = database.read_bytes()
    make(target)
    with pytest.raises(StorageError, match=cause):
        restore(target, database)
    assert database.read_bytes() == before
    assert list(database.parent.iterdir()) == [database]


def test_a_restore_that_fails_half_way_puts_the_games_back(database, monkeypatch):
    with Store(database) as store:
        play(store.add(ranked_game()), 5)
    monkeypatch.setattr(os, "link", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        restore(RELEASED / "1/games.db", database)
    assert list(database.parent.iterdir()) == [database]
    assert moves_in(database) == [5]


def test_restoring_leaves_alone_a_backup_that_is_named_after_the_database(database):
    with Store(database) as store:
        play(store.add(ranked_game()), 5)
    beside = database.with_name("games.db-monday")
    backup(database, beside)
    restore(beside, database)
    assert beside.exists()


@pytest.mark.unix("needs a symbolic link")
def test_restoring_keeps_a_link_to_the_database(database, target):
    database.parent.mkdir()
    database.symlink_to(target)
    with Store(database) as store:
        play(store.add(ranked_game()), 5)
    kept = restore(RELEASED / "1/games.db", database)
    assert database.is_symlink()
    assert len(moves_in(database)) == 6
    assert moves_in(kept) == [5]


def test_a_backup_keeps_an_old_version(tmp_path, target):
    database = Path(shutil.copy(RELEASED / "1/games.db", tmp_path))
    backup(database, target)
    assert database.read_bytes() == (RELEASED / "1/games.db").read_bytes()
    assert sql(target, "PRAGMA user_version") == [(1,)]


def test_a_backup_overwrites_nothing(game, database, target):
    target.write_text("precious")
    with pytest.raises(StorageError, match="exists already"):
        backup(database, target)
    assert target.read_text() == "precious"


@pytest.mark.parametrize("has_links", [True, False])
def test_a_backup_overwrites_no_file_that_appears_meanwhile(game, database, target, monkeypatch, has_links):
    link = os.link

    def link_too_late(source, name):
        target.write_text("precious")
        if not has_links:
            raise PermissionError
        link(source, name)

    monkeypatch.setattr(os, "link", link_too_late)
    with pytest.raises(StorageError, match="exists already"):
        backup(database, target)
    assert target.read_text() == "precious"
    assert list(target.parent.iterdir()) == [target]


def test_a_backup_to_a_disk_without_links(game, database, target, monkeypatch):
    monkeypatch.setattr(os, "link", Mock(side_effect=PermissionError))
    backup(database, target)
    assert sql(target, "SELECT position FROM games") == [(5,)]


def test_a_full_disk_leaves_no_half_copy(game, database, target):
    with full_disk(database), pytest.raises(StorageError, match="disk is full"):
        backup(database, target)
    assert list(target.parent.iterdir()) == []


def test_a_damaged_database_is_not_passed_off_as_a_backup(tmp_path, target):
    data = (RELEASED / "2/games.db").read_bytes()
    database = tmp_path / "games.db"
    database.write_bytes(data[: 4096 * 5] + b"scribble" * 1024 + data[4096 * 7 :])
    with pytest.raises(StorageError, match="damaged"):
        backup(database, target)
    assert list(target.parent.iterdir()) == []


def test_a_missing_database_or_folder_is_named(game, database, target):
    with pytest.raises(StorageError, match="no games to back up"):
        backup(database.with_name("none.db"), target)
    with pytest.raises(StorageError, match=r"folder\.db cannot be written"):
        backup(database, target / "in/no/folder.db")
