"""The rows of players and of their settings. The caller holds the transaction."""

import json
import sqlite3
from dataclasses import asdict
from typing import Any

from . import rows
from .models import Player


def find(db: sqlite3.Connection, key: str) -> tuple[int, str] | None:
    """The id and the name of the player who has this key."""
    row = db.execute("SELECT id, name FROM players WHERE key = ?", (key,)).fetchone()
    if row is None:
        return None
    return row["id"], row["name"]


def enrol(db: sqlite3.Connection, player: Player) -> int:
    """Add a player, or rename the one who has this key, and return their id."""
    values = asdict(player)
    if not db.execute("UPDATE players SET name = :name WHERE key = :key", values).rowcount:
        db.execute("INSERT INTO players (key, name, ranked) VALUES (:key, :name, :ranked)", values)
    return int(db.execute("SELECT id FROM players WHERE key = :key", values).fetchone()["id"])


def forget(db: sqlite3.Connection, player: int) -> None:
    """Delete a guest. A banned one stays, as the ban is what hides their name in races' results."""
    db.execute("DELETE FROM players WHERE id = ? AND NOT banned", (player,))


def forget_guests(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM players WHERE NOT ranked AND NOT banned")


def read_settings(db: sqlite3.Connection, player: int) -> dict[str, Any]:
    """The player's settings by name, without any that is damaged or unknown to this release."""
    found = db.execute("SELECT name, value FROM settings WHERE player = ?", (player,))
    return dict(rows.undamaged(rows.setting, found))


def write_settings(db: sqlite3.Connection, player: int, changes: dict[str, Any]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO settings (player, name, value) VALUES (:player, :name, :value)",
        [row | {"player": player} for row in setting_rows(changes)],
    )


def setting_rows(changes: dict[str, Any]) -> list[dict[str, Any]]:
    return [{"name": name, "value": json.dumps(value, default=asdict)} for name, value in changes.items()]
