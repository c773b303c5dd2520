import os
import shutil
import sqlite3
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.helpers import play, ranked_game
from tests.storage.failures import RELEASED, full_disk, locked, sql
from tui2048.storage import StorageError, Store
from tui2048.storage.backup import backup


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
    with pytest.raises(StorageError, match="No such file or directory"):
        backup(database, target / "in/no/folder.db")
