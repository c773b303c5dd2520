"""The rows of players and of their settings. The caller holds the transaction."""

import json
import sqlite3
from dataclasses import asdict
from typing import Any

from . import rows
from .database import scalar
from .models import Player


def find(db: sqlite3.Connection, player: Player) -> int:
    """The id of a player who is known already, and by this name. Otherwise 0."""
    query = "SELECT coalesce(max(id), 0) FROM players WHERE key = ? AND name = ?"
    return scalar(db, query, player.key, player.name)


def enrol(db: sqlite3.Connection, player: Player) -> int:
    """Add a player, or rename the one who has this key."""
    db.execute(
        "INSERT INTO players (key, name, ranked) VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE SET name = ?",
        (player.key, player.name, player.ranked, player.name),
    )
    return find(db, player)


def forget(db: sqlite3.Connection, player: int) -> None:
    db.execute("DELETE FROM players WHERE id = ?", (player,))


def forget_guests(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM players WHERE NOT ranked")


def read_settings(db: sqlite3.Connection, player: int) -> dict[str, Any]:
    found = db.execute("SELECT name, value FROM settings WHERE player = ?", (player,))
    return {name: value for row in found for name, value in rows.setting(row).items()}


def write_settings(db: sqlite3.Connection, player: int, changes: dict[str, Any]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO settings (player, name, value) VALUES (?, ?, ?)",
        [(player, name, json.dumps(value, default=asdict)) for name, value in changes.items()],
    )
