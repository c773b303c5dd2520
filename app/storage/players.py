"""Whose games these are, and what they have chosen to keep from one visit to the next."""

import json
import sqlite3
from dataclasses import asdict, dataclass, field

from ..engine import Mode, Rules
from .database import scalar


@dataclass(frozen=True)
class Player:
    key: str = "local"
    name: str = ""
    ranked: bool = True
    """Whether the player's games may appear on a server's leaderboard."""
    max_games: int | None = None

    @property
    def remote(self) -> bool:
        """A visitor to a server, who must see nothing of the host and its files."""
        return self.key != "local"


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    keys: str = "wasd"
    animation: bool = True
    rules: Rules = field(default_factory=Rules)
    """The last setup."""


def find(db: sqlite3.Connection, player: Player) -> int | None:
    """The id of a player who is known already, and by this name."""
    row = db.execute(
        "SELECT id FROM players WHERE key = ? AND name = ?", (player.key, player.name)
    ).fetchone()
    return int(row["id"]) if row else None


def enrol(db: sqlite3.Connection, player: Player) -> int:
    db.execute(
        "INSERT INTO players (key, name, ranked) VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE SET name = ?",
        (player.key, player.name, player.ranked, player.name),
    )
    return scalar(db, "SELECT id FROM players WHERE key = ?", player.key)


def read_settings(db: sqlite3.Connection, player: int) -> Settings:
    rows = db.execute("SELECT name, value FROM settings WHERE player = ?", (player,))
    stored = {name: json.loads(value) for name, value in rows if name in Settings.__dataclass_fields__}
    if rules := stored.get("rules"):
        stored["rules"] = Rules(**rules | {"mode": Mode(rules["mode"])})
    return Settings(**stored)


def write_settings(db: sqlite3.Connection, player: int, changes: dict[str, object]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)",
        [(player, name, json.dumps(value, default=asdict)) for name, value in changes.items()],
    )
