"""Databases and rows that no release wrote, and bugs of ours, which are never mistaken for them."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.helpers import CLASSIC, LEFT, UP, foreign_record, play, ranked_game, stored
from tests.storage.failures import DAY, RELEASED, sql
from tui2048.coach.terms import Kind, Mistake
from tui2048.engine import State
from tui2048.game import Game
from tui2048.storage import (
    DamagedEntry,
    DamagedGameError,
    Entry,
    StorageError,
    Store,
    encoding,
    games,
    schema,
    versions,
)


def scribble(database, start):
    data = database.read_bytes()
    database.write_bytes(data[:start] + b"scribble" * 1024 + data[start + 8192 :])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: scribble(path, 0), "damaged"),
        (lambda path: scribble(path, 4096 * 5), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: sql(path, "DROP TABLE splits"), "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 1"), "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_damaged_or_newer_database_is_never_written(database, spoil, words):
    with Store(database) as store:
        play(store.add(ranked_game()), 20)
    spoil(database)
    before = database.read_bytes()
    with Store(database) as store:
        with pytest.raises(StorageError, match=words):
            store.last_played()
        assert play(store.add(ranked_game()), 5).state.moves == 5
        store.remember(theme="light")
        assert words in store.save_error
        assert not store.offers_lessons()
        with pytest.raises(StorageError, match=words):
            store.scores()
    assert database.read_bytes() == before


def test_another_programs_database_is_never_written(tmp_path):
    database = tmp_path / "games.db"
    sql(database, "CREATE TABLE games (title)")
    before = database.read_bytes()
    with Store(database) as store:
        assert store.save_error == "the database is damaged"
    assert database.read_bytes() == before


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE stretches SET state = 'oops' WHERE game = 2",
        "UPDATE stretches SET state = '[[7], 1, 0, null]' WHERE game = 2",
        "UPDATE stretches SET moves = 'UUUUUUUUUUUUUUUUUUUU' WHERE game = 2",
        "UPDATE stretches SET moves = 'X' WHERE game = 2",
        "DELETE FROM stretches WHERE game = 2",
        "UPDATE games SET position = 900 WHERE id = 2",
        "UPDATE games SET helps = CAST(x'ff' AS TEXT) WHERE id = 2",
        "UPDATE games SET best_score = 'lots' WHERE id = 2",
    ],
)
def test_one_damaged_game_can_be_deleted_and_harms_no_other(store, database, statement):
    healthy = play(store.add(ranked_game()), 20)
    play(store.add(ranked_game(seed=2)), 20)
    sql(database, statement)
    with pytest.raises(DamagedGameError):
        store.load(2)
    assert [entry.id for entry in store.latest(0, 9)] == [2, 1]
    assert store.personal_bests(ranked_game()).score >= healthy.state.score
    play(healthy, 1)
    assert store.save_error is None
    assert stored(store, 1).state == healthy.state
    assert store.delete(2)
    assert [entry.id for entry in store.latest(0, 9)] == [1]


def test_a_row_that_cannot_be_listed_is_listed_as_damaged(store, database):
    play(store.add(ranked_game()), 5)
    sql(database, "UPDATE games SET mode = 'hexagons'")
    assert store.latest(0, 9) == [DamagedEntry(1)]


@pytest.mark.parametrize("row", ["'keys', '7'", "'rules', '{}'", "'keys', '[x'", "'unheard_of', 'true'"])
def test_a_damaged_setting_has_its_default_and_the_others_stay(database, row):
    with Store(database) as store:
        store.remember(theme="light")
        before = store.settings
    sql(database, f"INSERT INTO settings VALUES (1, {row})")
    with Store(database) as store:
        assert store.settings == before
        assert store.save_error is None


def use_everything(store):
    for rules in store.played_rules():
        assert 0 not in store.progress(rules).reached
        store.review_causes("corner", 9, rules)
    ranked = [entry for bests in store.scores().bests for entry in bests.ranked]
    for entry in store.latest(0, 9) + ranked:
        if isinstance(entry, Entry):
            with suppress(DamagedGameError):
                store.load_to_watch(entry)
    store.practice_positions("corner", 9)
    store.leaderboard(DAY)
    assert store.dailies(DAY).best_streak >= 0
    with suppress(DamagedGameError):
        if game := store.last_played():
            game.undo()
            play(game, 2)
    healthy = play(store.add(ranked_game()), 2)
    assert stored(store).state == healthy.state


@pytest.mark.full
def test_nonsense_in_any_column_neither_crashes_nor_stops_saving(database, tmp_path):
    with Store(database) as store:
        store.remember(rules=CLASSIC, lessons_done=("merge",))
        store.add(Game.from_record(foreign_record(5)))
        game = play(store.daily(DAY))
        mistake = Mistake(1, game.timeline.start.grid, LEFT, UP, Kind.CORNER)
        store.save_review(2, "corner", [mistake], cause=Kind.CORNER)
        assert game.splits
    statements = [
        f"UPDATE OR REPLACE {table} SET {column} = {value}"
        for table in ("settings", "games", "stretches", "dailies", "splits", "reviews", "mistakes", "listed")
        for (column,) in sql(database, f"SELECT name FROM pragma_table_info('{table}')")
        if column not in ("id", "game", "player")
        for value in ("'[x'", "-1")
    ]
    for statement in statements:
        copy = Path(shutil.copy(database, tmp_path))
        sql(copy, statement)
        with Store(copy) as store:
            use_everything(store)
            assert store.save_error is None, statement


@pytest.mark.parametrize("version", ["1", "2", "3"])
def test_a_database_restored_from_a_dump_opens(tmp_path, version):
    original = Path(shutil.copy(RELEASED / version / "games.db", tmp_path))
    restored = tmp_path / "restored.db"
    with closing(sqlite3.connect(original)) as source, closing(sqlite3.connect(restored)) as target:
        target.executescript("\n".join(source.iterdump()))
    assert sql(restored, "PRAGMA user_version") == [(0,)]
    with Store(original) as store:
        wanted = store.latest(0, 99)
    for read_only in (True, False):
        with Store(restored, read_only=read_only) as store:
            assert store.latest(0, 99) == wanted
    assert sql(restored, "PRAGMA user_version") == [(versions.latest(),)]


def test_a_window_stops_writing_once_another_has_upgraded_the_database(database, monkeypatch):
    newer = ["ALTER TABLE games ADD COLUMN title TEXT"]
    with Store(database) as store:
        game = play(store.add(ranked_game()), 5)
        sql(database, newer[0])
        sql(database, f"PRAGMA user_version = {versions.latest() + 1}")
        play(game, 2)
        assert store.save_error == "the database is from a newer tui2048"
    assert sql(database, "SELECT position FROM games") == [(5,)]
    monkeypatch.setattr(versions, "MIGRATIONS", [*schema.MIGRATIONS, newer])
    with Store(database) as upgraded:
        assert upgraded.load(1).state == game.state


def test_a_migration_keeps_the_games_and_a_failed_one_changes_nothing(database, monkeypatch):
    with Store(database) as store:
        game = play(store.add(ranked_game()), 5)
    addition = "CREATE TABLE later (x)"
    monkeypatch.setattr(versions, "MIGRATIONS", [*schema.MIGRATIONS, [addition, "NONSENSE"]])
    with pytest.raises(sqlite3.OperationalError, match="NONSENSE"):
        Store(database)
    assert sql(database, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    monkeypatch.setattr(versions, "MIGRATIONS", [*schema.MIGRATIONS, [addition]])
    with Store(database) as store:
        assert stored(store).state == game.state
    assert sql(database, "PRAGMA user_version") == [(len(schema.MIGRATIONS) + 1,)]


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError, ValueError])
def test_a_bug_of_ours_is_a_crash_and_saving_goes_on(store, monkeypatch, bug):
    game = play(store.add(ranked_game()), 5)
    with monkeypatch.context() as patch:
        patch.setattr(State, "move", Mock(side_effect=bug))
        with pytest.raises(bug):
            store.last_played()
    with monkeypatch.context() as patch:
        patch.setattr(encoding, "pack", Mock(side_effect=bug))
        with pytest.raises(bug):
            play(game, 1)
    assert not store.keeps_games
    assert play(game, 1).state == stored(store).state
    assert store.save_error is None


def test_a_bug_in_our_sql_is_a_crash(store, monkeypatch):
    game = store.add(ranked_game())
    with monkeypatch.context() as patch:
        patch.setattr(games, "_UPDATE", "UPDATE games SET misspelt = 1")
        with pytest.raises(sqlite3.OperationalError, match="misspelt"):
            play(game, 1)
    assert store.save_error is None


def test_too_old_an_sqlite_is_named(database, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 24, 0))
    with Store(database) as store:
        assert "needs 3.25" in store.save_error
