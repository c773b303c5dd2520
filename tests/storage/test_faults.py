import os
import random
import re
import resource
import shutil
import signal
import sqlite3
import sys
import time
from contextlib import closing
from datetime import date
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.helpers import CLASSIC, ENDLESS, LEFT, UP, foreign_record, play, ranked_game
from tests.terminal import Terminal
from tui2048.engine import State
from tui2048.game import Game
from tui2048.storage import Mistake, Store, games, schema
from tui2048.storage import database as opening

DAY = date(2027, 1, 31)


def sql(database, statement):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(statement).fetchall()


def scribble(database, start):
    data = database.read_bytes()
    database.write_bytes(data[:start] + b"scribble" * 1024 + data[start + 8192 :])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: scribble(path, 0), "damaged"),
        (lambda path: scribble(path, 4096 * 5), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: sql(path, "UPDATE stretches SET state = 'oops'"), "damaged"),
        (lambda path: sql(path, "UPDATE stretches SET moves = 'UUUUUUUUUUUUUUUUUUUU'"), "damaged"),
        (lambda path: sql(path, "DELETE FROM stretches"), "damaged"),
        (lambda path: sql(path, "INSERT INTO settings VALUES (1, 'keys', '7')"), "damaged"),
        (lambda path: sql(path, "UPDATE stretches SET state = '[[7], 1, 0, null]'"), "damaged"),
        (lambda path: sql(path, "UPDATE stretches SET moves = 'X'"), "damaged"),
        (lambda path: sql(path, "UPDATE games SET position = 900"), "damaged"),
        (lambda path: sql(path, "UPDATE games SET helps = CAST(x'ff' AS TEXT)"), "damaged"),
        (lambda path: sql(path, "INSERT INTO settings VALUES (1, 'rules', '{}')"), "damaged"),
        (lambda path: sql(path, "DROP TABLE splits"), "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 1"), "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 0"), "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_damaged_or_newer_database_is_never_written(database, spoil, words):
    with Store(database) as store:
        play(store.add(ranked_game()), 20)
    spoil(database)
    before = database.read_bytes()
    with Store(database) as store:
        assert store.last_played() is None
        assert play(store.add(ranked_game()), 5).state.moves == 5
        store.remember(theme="light")
        assert words in store.fault
    assert database.read_bytes() == before


def use_everything(store):
    for rules in store.played_rules():
        assert store.progress(rules).reached.keys() != {0}
        store.costliest_habit("corner", rules)
    for entry in store.latest(0, 9) + [it for bests in store.scores().bests for it in bests.ranked]:
        store.board(entry)
    store.practice_positions("corner", 9)
    store.leaderboard(DAY)
    assert store.dailies(DAY).best_streak >= 0
    if game := store.last_played():
        game.undo()
        play(game, 2)


def test_nonsense_in_any_column_is_never_a_crash(database, tmp_path):
    with Store(database) as store:
        store.remember(rules=CLASSIC, lessons_done=("merge",))
        store.add(Game.from_record(foreign_record(5)))
        game = play(store.daily(date(2027, 1, 1)))
        store.save_review(2, "corner", [Mistake(1, game.timeline.start.grid, LEFT, UP, "corner")])
        assert game.splits
    faults = set()
    for table in ("settings", "games", "stretches", "dailies", "splits", "mistakes", "listed"):
        for _, column, *_ in sql(database, f"PRAGMA table_info({table})"):
            for value in ("'[x'", "-1") if column not in ("id", "game", "player") else ():
                copy = Path(shutil.copy(database, tmp_path))
                sql(copy, f"UPDATE OR REPLACE {table} SET {column} = {value}")
                with Store(copy) as store:
                    use_everything(store)
                    faults.add(store.fault)
    assert faults == {None, "the database is damaged"}


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError, ValueError])
def test_a_bug_of_ours_is_a_crash_and_saving_goes_on(store, monkeypatch, bug):
    game = play(store.add(ranked_game()), 5)
    with monkeypatch.context() as patch:
        patch.setattr(games, "pack", Mock(side_effect=bug))
        with pytest.raises(bug):
            play(game, 1)
        patch.setattr(State, "move", Mock(side_effect=bug))
        with pytest.raises(bug):
            store.last_played()
    assert (play(game, 1).state, store.fault) == (store.last_played().state, None)


def test_a_bug_in_our_sql_is_a_crash(store, monkeypatch):
    game = store.add(ranked_game())
    monkeypatch.setattr(games, "_UPDATE", "UPDATE games SET misspelt = 1")
    with pytest.raises(sqlite3.OperationalError, match="misspelt"):
        play(game, 1)
    assert store.fault is None


def test_too_old_an_sqlite_is_named(database, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 24, 0))
    with Store(database) as store:
        assert "needs 3.25" in store.fault


def test_a_locked_database_catches_up_once_it_is_free(database, monkeypatch):
    monkeypatch.setattr(opening, "LOCK_WAIT_MS", 20)
    with Store(database) as store:
        game = play(store.add(ranked_game(ENDLESS)), 490)
        with closing(sqlite3.connect(database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            play(game, 20)
            assert "locked" in store.fault
        play(game, 1)
        assert store.fault is None
        assert store.last_played().record == game.record


@pytest.mark.parametrize(
    "write", [lambda store: store.remember(keys="zqsd"), lambda store: store.resume(store.load(1))]
)
def test_saving_is_not_on_again_until_all_that_was_missed_is_saved(database, monkeypatch, write):
    monkeypatch.setattr(opening, "LOCK_WAIT_MS", 20)
    with Store(database) as store:
        game = store.add(ranked_game())
        with closing(sqlite3.connect(database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            play(game, 20)
            store.remember(theme="light")
            assert store.load(1).state == game.state
        write(store)
        with Store(database) as later:
            assert (store.fault, later.settings.theme, later.load(1).state) == (None, "light", game.state)


def test_a_migration_keeps_the_games_and_a_failed_one_changes_nothing(database, monkeypatch):
    with Store(database) as store:
        game = play(store.add(ranked_game()), 5)
    addition = "CREATE TABLE later (x)"
    monkeypatch.setattr(opening, "MIGRATIONS", [*schema.MIGRATIONS, [addition, "NONSENSE"]])
    with pytest.raises(sqlite3.OperationalError, match="NONSENSE"):
        Store(database)
    assert sql(database, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    monkeypatch.setattr(opening, "MIGRATIONS", [*schema.MIGRATIONS, [addition]])
    with Store(database) as store:
        resumed = store.last_played()
    assert sql(database, "PRAGMA user_version") == [(len(schema.MIGRATIONS) + 1,)]
    assert resumed.state == game.state


@pytest.mark.parametrize("mode", [[], ["--plain"]])
def test_a_home_that_cannot_be_written_never_stops_play(tmp_path, mode):
    (tmp_path / "file").touch()  # not even root can make a folder inside a file
    home = {"HOME": str(tmp_path / "file")}
    with Terminal(["tui2048", "-m", "corner", *mode], env=home) as terminal:
        terminal.wait_for("Saving is off")
        terminal.press("d\r")
        terminal.wait_for("Nothing moves right")


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_never_stops_play_and_loses_nothing_once_there_is_room(database, home):
    with Terminal(["tui2048", "-n", "8", "--seed", "1"], env=home) as terminal:
        terminal.wait_for("MOVES")
        resource.prlimit(terminal.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        terminal.press("asdw" * 5)
        terminal.wait_for("Saving is off: the disk")
        terminal.wait_for(r"\b20 +2048")
        resource.prlimit(terminal.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        terminal.press("a")
        terminal.wait_for(r"\b21 +2048")
        terminal.settle()
        assert "Saving is off" not in terminal.text
    with Store(database) as store:
        assert store.last_played().state.moves == 21


@pytest.mark.parametrize("plain", [True, False])
def test_killed_at_fifty_random_moments_it_has_every_move_that_it_showed(database, home, plain):
    chance, stored = random.Random(plain), 0
    with Store(database) as store:
        store.add(ranked_game(ENDLESS))
    for _ in range(50):
        with Terminal(["tui2048", *["--plain"] * plain], env=home) as terminal:
            terminal.wait_for("Score" if plain else "quit")
            assert plain or terminal.moves == stored
            deadline = time.monotonic() + chance.uniform(0.01, 0.12)
            while time.monotonic() < deadline:
                terminal.press(chance.choice("wasd"), "\r" * plain)
                terminal.read(chance.uniform(0, 0.01))
            os.kill(terminal.pid, signal.SIGKILL)
            terminal.wait(5)
            terminal.settle(0.01)
            shown = stored + len(re.findall(b"Score", terminal.output)) - 1 if plain else terminal.moves
        with Store(database) as store:
            game = store.last_played()
        stored = game.state.moves
        assert stored >= shown
    assert stored > 50
    assert game.record.play().state(stored) == game.state
