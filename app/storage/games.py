"""Writing a game to its rows, and reading it back. The caller holds the transaction.

A game is one row of `games`, and a row of `stretches` for each chunk of its timeline.
"""

import sqlite3
import time
from typing import NamedTuple

from ..game import Game, Origin
from ..game.timeline import CHUNK
from . import rows
from .encoding import changing_columns, chunk_rows, game_row, helps_column, listed_row, packed
from .errors import DamagedGameError
from .schema import NO_MOVE, rules_columns

KEPT_WITH_NO_MOVE = 20  # the latest, as each may be open in a window of its own

# Later than all the player's other games even if the clock went back, so the last played is the one resumed.
_NOW = "max(:now, coalesce((SELECT max(played) FROM games WHERE player = :player), 0) + 1)"
_UPDATE = f"""
    UPDATE games SET revision = revision + :moved, played = {_NOW}, position = :position,
        finished = :finished, kept_going = :kept_going, helps = :helps, best_score = :best_score,
        best_tile = :best_tile, unhelped_score = :unhelped_score, unhelped_tile = :unhelped_tile,
        unhelped_fork = :unhelped_fork, unhelped_moves = :unhelped_moves, seconds = :seconds,
        seconds_before_help = :seconds_before_help
    WHERE id = :id AND revision = :revision AND helps = :saved_helps"""


class Saved(NamedTuple):
    """A game's row as this window last saw it, so that a save need not read it, and writes only the rest."""

    id: int
    revision: int
    position: int
    helps: str
    splits: int
    last_chunk: int

    @classmethod
    def of(cls, game: Game, game_id: int, revision: int) -> "Saved":
        last_chunk = len(game.timeline) // CHUNK
        helps = helps_column(game.helps)
        return cls(game_id, revision, game.state.moves, helps, len(game.splits), last_chunk)


def now() -> int:
    """Microseconds since 1970."""
    return time.time_ns() // 1000


def count(db: sqlite3.Connection, player: int) -> int:
    """How many games a player has made a move in."""
    query = f"""SELECT (SELECT count(*) FROM games WHERE player = :player)
        - (SELECT count(*) FROM games INDEXED BY games_at_start WHERE player = :player AND {NO_MOVE})"""
    return int(db.execute(query, {"player": player}).fetchone()[0])


def read(db: sqlite3.Connection, game_id: int) -> tuple[Game, Saved]:
    """A game that is known to exist."""
    key = (game_id,)
    row = db.execute(f"SELECT {rows.GAME_COLUMNS} FROM games WHERE id = ?", key).fetchone()
    chunks = db.execute("SELECT state, moves FROM stretches WHERE game = ? ORDER BY number", key).fetchall()
    listed = db.execute("SELECT moves, tiles FROM listed WHERE game = ?", key).fetchone()
    try:
        game = rows.game(row, chunks, listed)
        return game, Saved.of(game, game_id, rows.number(row["revision"]))
    except rows.DamagedRowError as error:
        raise DamagedGameError from error


def insert(db: sqlite3.Connection, player: int, game: Game) -> Saved:
    if game.origin is Origin.DAILY:
        claim = "INSERT OR IGNORE INTO dailies (player, day) VALUES (?, ?)"
        if not db.execute(claim, (player, str(game.day))).rowcount:
            game.become_repeat()
    columns = packed(game_row(game)) | rules_columns(game.rules) | {"player": player, "revision": 0}
    names = ", ".join(columns)
    places = ", ".join(f":{name}" for name in columns)
    statement = f"INSERT INTO games (played, {names}) VALUES ({_NOW}, {places})"
    game_id = db.execute(statement, columns | {"now": now()}).lastrowid
    assert game_id is not None
    _write_chunks(db, game_id, game, 0)
    _write_splits(db, game_id, game)
    if listed := listed_row(game):
        statement = "INSERT INTO listed (game, moves, tiles) VALUES (:game, :moves, :tiles)"
        db.execute(statement, listed | {"game": game_id})
    _drop_unplayed(db, player)
    return Saved.of(game, game_id, 0)


def update(db: sqlite3.Connection, player: int, game: Game, saved: Saved) -> Saved | None:
    """Save what has changed. None, with nothing written, if another window moved in it or deleted it."""
    rewritten = game.timeline.rewritten_from
    moved = rewritten is not None or game.state.moves != saved.position
    values = {
        "player": player,
        "now": now(),
        "moved": moved,
        "id": saved.id,
        "revision": saved.revision,
        "saved_helps": saved.helps,
    }
    if not db.execute(_UPDATE, values | packed(changing_columns(game))).rowcount:
        if not _adopt_help(db, game, saved):
            return None
        db.execute(_UPDATE, values | packed(changing_columns(game)))
    if game.origin is Origin.LATE and saved.position == 0:
        _give_up_first_attempt(db, player, game, saved)
    latest = Saved.of(game, saved.id, saved.revision + moved)
    if latest.splits != saved.splits:
        _write_splits(db, saved.id, game)
    if rewritten is None:
        return latest
    first = rewritten // CHUNK
    if first == saved.last_chunk == latest.last_chunk:  # nearly every move
        letters = game.timeline.letters(first * CHUNK, len(game.timeline))
        db.execute("UPDATE stretches SET moves = ? WHERE game = ? AND number = ?", (letters, saved.id, first))
    else:
        _write_chunks(db, saved.id, game, first)
    return latest


def update_time(db: sqlite3.Connection, player: int, saved: Saved, seconds: float | None) -> None:
    """Save the clock alone. This is not playing, so it neither makes a copy nor changes the last played."""
    statement = "UPDATE games SET seconds = max(seconds, ?) WHERE id = ? AND player = ? AND revision = ?"
    db.execute(statement, (seconds, saved.id, player, saved.revision))


def delete(db: sqlite3.Connection, player: int, game_id: int) -> bool:
    """Delete one of a player's games. False if they have no such game."""
    return db.execute("DELETE FROM games WHERE player = ? AND id = ?", (player, game_id)).rowcount > 0


def _adopt_help(db: sqlite3.Connection, game: Game, saved: Saved) -> bool:
    """Take on the help that another window asked for. False if that window did more than that."""
    query = "SELECT 1 FROM games WHERE id = ? AND revision = ?"
    if db.execute(query, (saved.id, saved.revision)).fetchone() is None:
        return False
    try:
        stored, _saved = read(db, saved.id)
    except DamagedGameError:
        return False
    game.adopt_help(stored)
    db.execute("UPDATE games SET helps = ? WHERE id = ?", (saved.helps, saved.id))
    return True


def _give_up_first_attempt(db: sqlite3.Connection, player: int, game: Game, saved: Saved) -> None:
    """If a late game was stored as its day's first attempt, take that back."""
    statement = "UPDATE games SET origin = ? WHERE id = ? AND origin = ?"
    if db.execute(statement, (Origin.LATE.value, saved.id, Origin.DAILY.value)).rowcount:
        db.execute("DELETE FROM dailies WHERE player = ? AND day = ?", (player, str(game.day)))


def _drop_unplayed(db: sqlite3.Connection, player: int) -> None:
    """No list shows a game with no move, so nobody else would delete it. A daily's one ranked try stays."""
    db.execute(
        f"""DELETE FROM games WHERE id IN (
                SELECT id FROM games INDEXED BY games_at_start WHERE player = ? AND {NO_MOVE} AND origin != ?
                ORDER BY played DESC LIMIT -1 OFFSET ?)""",
        (player, Origin.DAILY.value, KEPT_WITH_NO_MOVE),
    )


def _write_chunks(db: sqlite3.Connection, game_id: int, game: Game, first: int) -> None:
    db.execute("DELETE FROM stretches WHERE game = ? AND number >= ?", (game_id, first))
    db.executemany(
        "INSERT INTO stretches (game, number, state, moves) VALUES (:game, :number, :state, :moves)",
        [row | {"game": game_id} for row in chunk_rows(game, first)],
    )


def _write_splits(db: sqlite3.Connection, game_id: int, game: Game) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO splits (game, exponent, seconds) VALUES (?, ?, ?)",
        [(game_id, tile.bit_length() - 1, seconds) for tile, seconds in game.splits.items()],
    )
