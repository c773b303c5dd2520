"""Writing a game to its rows, and reading it back. The caller holds the transaction."""

import json
import sqlite3
import time
from typing import NamedTuple

from ..game import Game, Origin
from ..game.listed import format_tiles
from ..game.timeline import LETTERS, STRETCH
from . import rows
from .schema import NO_MOVE, pack, rules_columns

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
    last_stretch: int

    @classmethod
    def of(cls, game: Game, game_id: int, revision: int) -> "Saved":
        last_stretch = len(game.timeline) // STRETCH
        return cls(game_id, revision, game.state.moves, _helps(game), len(game.splits), last_stretch)


def now() -> int:
    return time.time_ns() // 1000


def read(db: sqlite3.Connection, condition: str, **values: object) -> tuple[Game, Saved] | None:
    """The last played of the games that meet a condition."""
    latest = f"SELECT id FROM games WHERE {condition} ORDER BY played DESC LIMIT 1"
    row = db.execute(f"SELECT {rows.GAME_COLUMNS} FROM games WHERE id = ({latest})", values).fetchone()
    if not row:
        return None
    key = (row["id"],)
    stretches = db.execute(
        "SELECT state, moves FROM stretches WHERE game = ? ORDER BY number", key
    ).fetchall()
    listed = db.execute("SELECT moves, tiles FROM listed WHERE game = ?", key).fetchone()
    game = rows.game(row, stretches, listed)
    return game, Saved.of(game, row["id"], rows.number(row["revision"]))


def insert(db: sqlite3.Connection, player: int, game: Game) -> Saved:
    if game.origin is Origin.DAILY:
        claim = "INSERT OR IGNORE INTO dailies (player, day) VALUES (?, ?)"
        if not db.execute(claim, (player, str(game.day))).rowcount:
            game.become_repeat()
    columns = {
        **rules_columns(game.rules),
        **_changing_columns(game),
        "player": player,
        "seed": str(game.seed),
        "board": json.dumps(game.board),
        "origin": game.origin.value,
        "day": game.day.isoformat() if game.day else None,
        "revision": 0,
    }
    names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
    cursor = db.execute(
        f"INSERT INTO games (played, {names}) VALUES ({_NOW}, {values})", columns | {"now": now()}
    )
    game_id = cursor.lastrowid or 0
    _write_stretches(db, game_id, game, 0)
    _write_splits(db, game_id, game)
    if listed := game.timeline.start.listed:
        letters, tiles = "".join(LETTERS[way] for way, _ in listed), format_tiles(tile for _, tile in listed)
        db.execute("INSERT INTO listed (game, moves, tiles) VALUES (?, ?, ?)", (game_id, letters, tiles))
    _drop_unplayed(db, player)
    return Saved.of(game, game_id, 0)


def update(
    db: sqlite3.Connection, player: int, game: Game, saved: Saved, rewritten: int | None
) -> Saved | None:
    """Save what has changed. None, with nothing written, if another window moved in it or deleted it."""
    moved = rewritten is not None or game.state.moves != saved.position
    values = _changing_columns(game)
    values.update(
        player=player, now=now(), moved=moved, id=saved.id, revision=saved.revision, saved_helps=saved.helps
    )
    if not db.execute(_UPDATE, values).rowcount:
        found = read(db, "id = :id AND revision = :revision", id=saved.id, revision=saved.revision)
        if not found:
            return None
        stored, _ = found  # the same moves, but another window has asked the coach about them
        game.adopt_help(stored)
        db.execute("UPDATE games SET helps = ? WHERE id = ?", (saved.helps, saved.id))
        db.execute(_UPDATE, values | _changing_columns(game))
    latest = Saved.of(game, saved.id, saved.revision + moved)
    if latest.splits != saved.splits:
        _write_splits(db, saved.id, game)
    if rewritten is None:
        return latest
    first = rewritten // STRETCH
    if first == saved.last_stretch == latest.last_stretch:  # nearly every move
        letters = game.timeline.letters(first * STRETCH, len(game.timeline))
        db.execute("UPDATE stretches SET moves = ? WHERE game = ? AND number = ?", (letters, saved.id, first))
    else:
        _write_stretches(db, saved.id, game, first)
    return latest


def update_time(db: sqlite3.Connection, game: Game, saved: Saved) -> None:
    """Save the clock alone. This is not playing, so it neither makes a copy nor changes the last played."""
    query = "UPDATE games SET seconds = max(seconds, ?) WHERE id = ? AND revision = ?"
    db.execute(query, (game.clock.seconds, saved.id, saved.revision))


def touch(db: sqlite3.Connection, player: int, game_id: int) -> None:
    """Make a game the one last played."""
    values = {"now": now(), "player": player, "id": game_id}
    db.execute(f"UPDATE games SET played = {_NOW} WHERE id = :id AND player = :player", values)


def count(db: sqlite3.Connection, player: int) -> int:
    """How many games a player has made a move in."""
    query = f"""SELECT (SELECT count(*) FROM games WHERE player = :player)
        - (SELECT count(*) FROM games INDEXED BY games_at_start WHERE player = :player AND {NO_MOVE})"""
    return int(db.execute(query, {"player": player}).fetchone()[0])


def _drop_unplayed(db: sqlite3.Connection, player: int) -> None:
    """No list shows a game with no move, so nobody else would delete it. A daily's one ranked try stays."""
    db.execute(
        f"""DELETE FROM games WHERE id IN (
                SELECT id FROM games INDEXED BY games_at_start WHERE player = ? AND {NO_MOVE} AND origin != ?
                ORDER BY played DESC LIMIT -1 OFFSET ?)""",
        (player, Origin.DAILY.value, KEPT_WITH_NO_MOVE),
    )


def _helps(game: Game) -> str:
    return " ".join(sorted(game.helps))


def _changing_columns(game: Game) -> dict[str, object]:
    return {
        "position": game.state.moves,
        "finished": game.ending is not None,
        "kept_going": game.kept_going,
        "helps": _helps(game),
        "best_score": pack(game.best.score),
        "best_tile": pack(game.best.tile),
        "unhelped_score": pack(game.unhelped.score),
        "unhelped_tile": pack(game.unhelped.tile),
        "unhelped_fork": game.unhelped_line.fork,
        "unhelped_moves": game.unhelped_line.moves,
        "seconds": game.clock.seconds,
        "seconds_before_help": game.seconds_before_help,
    }


def _write_stretches(db: sqlite3.Connection, game_id: int, game: Game, first: int) -> None:
    db.execute("DELETE FROM stretches WHERE game = ? AND number >= ?", (game_id, first))
    db.executemany(
        "INSERT INTO stretches (game, number, state, moves) VALUES (?, ?, ?, ?)",
        [
            (game_id, number, json.dumps([it.grid, it.rng, it.score, it.newest, len(it.listed)]), moves)
            for number, (it, moves) in enumerate(game.timeline.stretches(first), first)
        ],
    )


def _write_splits(db: sqlite3.Connection, game_id: int, game: Game) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO splits (game, exponent, seconds) VALUES (?, ?, ?)",
        [(game_id, tile.bit_length() - 1, seconds) for tile, seconds in game.splits.items()],
    )
