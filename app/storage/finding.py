"""Finding games, by their ids. The caller holds the transaction."""

import sqlite3
from datetime import date

from ..game import Game, Origin
from .schema import BY_RULES, rules_columns

RESUMABLE = f"NOT (origin = '{Origin.RACE}' AND revision = 0)"
"""A race's game, which the server adds, is resumed only once it has been played on."""
WITH_A_MOVE = "position > 0"


def last_played(db: sqlite3.Connection, player: int, condition: str) -> int:
    """The latest game that meets one of the conditions above, or 0."""
    query = f"""SELECT id FROM games WHERE player = ? AND typeof(played) = 'integer' AND {condition}
        ORDER BY played DESC LIMIT 1"""
    row = db.execute(query, (player,)).fetchone()
    return row["id"] if row else 0


def exists(db: sqlite3.Connection, player: int, game_id: int) -> bool:
    """Whether the player has such a game."""
    query = "SELECT 1 FROM games WHERE player = ? AND id = ?"
    return db.execute(query, (player, game_id)).fetchone() is not None


def may_be_shown(db: sqlite3.Connection, game_id: int) -> bool:
    """Whether the game exists, and its player is not banned."""
    query = "SELECT 1 FROM games JOIN players ON players.id = player WHERE games.id = ? AND NOT banned"
    return db.execute(query, (game_id,)).fetchone() is not None


def attempts(db: sqlite3.Connection, player: int, day: date) -> list[int]:
    """A player's first attempt at a day's game and any others in progress, the last played first."""
    query = """SELECT id FROM games INDEXED BY games_by_day
        WHERE day = ? AND player = ? AND (origin = ? OR NOT finished) ORDER BY played DESC"""
    return [row["id"] for row in db.execute(query, (str(day), player, Origin.DAILY))]


def has_attempted(db: sqlite3.Connection, player: int, day: date) -> bool:
    """Whether a player has begun the one attempt at a day's game that ranks."""
    query = "SELECT 1 FROM dailies WHERE player = ? AND day = ?"
    return db.execute(query, (player, str(day))).fetchone() is not None


def with_seed_of(db: sqlite3.Connection, player: int, game: Game) -> list[int]:
    """A player's games that are dealt their tiles as this one is."""
    query = f"""SELECT id FROM {BY_RULES} WHERE player = :player
        AND mode = :mode AND rows = :rows AND columns = :columns AND seed = :seed"""
    values = {"player": player, "seed": str(game.seed), **rules_columns(game.rules)}
    return [row["id"] for row in db.execute(query, values)]
