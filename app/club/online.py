"""Who is online, and who watches whom. The caller holds the transaction."""

import sqlite3
import time
from dataclasses import replace

from ..engine import State, top_tile
from . import strings
from .database import decode_state, encode_state
from .view import LiveBoard, OnlinePlayer, Watching

# A row for each player: of their windows, the one last played in. Beside max(), SQLite takes the other
# columns from the row that has the maximum.
_PLAYERS = """
    SELECT player, name, watchable, state, max(shown), (
        SELECT state FROM racers JOIN races ON races.id = race
        WHERE racers.player = windows.player AND NOT over AND window IS NOT NULL AND state IS NOT NULL
    ) AS race_state
    FROM windows WHERE {condition} GROUP BY player ORDER BY name COLLATE NOCASE"""


def arrive(db: sqlite3.Connection, window: str, player: int, name: str, watchable: bool) -> None:
    query = "INSERT INTO windows (id, player, name, watchable) VALUES (?, ?, ?, ?)"
    db.execute(query, (window, player, name, watchable))


def depart(db: sqlite3.Connection, window: str) -> None:
    db.execute("DELETE FROM windows WHERE id = ?", (window,))


def publish(db: sqlite3.Connection, window: str, state: State) -> None:
    query = "UPDATE windows SET state = ?, shown = ? WHERE id = ?"
    db.execute(query, (encode_state(replace(state, rng=0)), time.time(), window))


def set_watchable(db: sqlite3.Connection, player: int, watchable: bool) -> None:
    db.execute("UPDATE windows SET watchable = ? WHERE player = ?", (watchable, player))


def is_watchable(db: sqlite3.Connection, player: int) -> bool:
    return bool(db.execute("SELECT max(watchable) FROM windows WHERE player = ?", (player,)).fetchone()[0])


def set_watching(db: sqlite3.Connection, window: str, player: int | None) -> None:
    db.execute("UPDATE windows SET watching = ? WHERE id = ?", (player, window))


def player_ids(db: sqlite3.Connection) -> set[int]:
    return {player for (player,) in db.execute("SELECT player FROM windows")}


def players(db: sqlite3.Connection) -> tuple[OnlinePlayer, ...]:
    return tuple(map(_player, db.execute(_PLAYERS.format(condition="1"))))


def name_of(db: sqlite3.Connection, player: int) -> str | None:
    row = _row(db, player)
    return str(row["name"]) if row else None


def watchers(db: sqlite3.Connection, player: int) -> dict[str, int]:
    """The windows that can see a player's board now, each with its player."""
    found = dict(db.execute("SELECT id, player FROM windows WHERE watching = ?", (player,)).fetchall())
    return found if found and not _why_hidden(_row(db, player)) else {}


def watching(db: sqlite3.Connection, player: int, shown: Watching) -> Watching:
    """What a watcher of this player sees next."""
    row = _row(db, player)
    if reason := _why_hidden(row):
        return Watching(shown.name, None, reason.format(name=shown.name))
    assert row
    return Watching(shown.name, LiveBoard.after(shown.board, decode_state(row["state"])))


def _row(db: sqlite3.Connection, player: int) -> sqlite3.Row | None:
    row: sqlite3.Row | None = db.execute(_PLAYERS.format(condition="player = ?"), (player,)).fetchone()
    return row


def _why_hidden(row: sqlite3.Row | None) -> str | None:
    if not row:
        return strings.HAS_LEFT
    if not row["watchable"]:
        return strings.IS_PRIVATE
    if row["race_state"]:
        return strings.IS_RACING
    return None if row["state"] else strings.IS_NOT_PLAYING


def _player(row: sqlite3.Row) -> OnlinePlayer:
    state = decode_state(text) if (text := row["race_state"] or row["state"]) else None
    rules, score, tile = (state.rules, state.score, top_tile(state.grid)) if state else (None, 0, 0)
    racing = bool(row["race_state"])
    return OnlinePlayer(row["player"], row["name"], rules, score, tile, racing, not _why_hidden(row))
