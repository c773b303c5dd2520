"""Whose games these are, and what they have chosen to keep from one visit to the next."""

import json
import sqlite3
from dataclasses import asdict, dataclass, field

from ..engine import Mode, Rules
from ..game.permissions import AT_HOME, ON_A_SERVER, Permissions
from .database import scalar


@dataclass(frozen=True)
class Player:
    key: str = "local"
    name: str = ""
    ranked: bool = True
    """False for a guest, whose games are on no leaderboard and go when the guest does."""
    max_games: int | None = None

    @property
    def permissions(self) -> Permissions:
        return AT_HOME if self.key == "local" else ON_A_SERVER


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    keys: str = "wasd"
    animation: bool = True
    rules: Rules = field(default_factory=Rules)
    """The last setup."""
    style: str = "corner"
    """The coach's."""
    lessons_done: tuple[str, ...] = ()
    lessons_offered: bool = False
    clock: bool = False
    """Whether the clock is shown. It runs either way."""
    slide_speed: str = "normal"
    watchable: bool = True
    """Whether other players on a server may watch live."""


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


def tagged(name: str, player: int) -> str:
    """Anyone can take any name, but nobody can take another's number."""
    return f"{name}#{player}"


def forget(db: sqlite3.Connection, player: int) -> None:
    db.execute("DELETE FROM players WHERE id = ?", (player,))


def forget_guests(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM players WHERE NOT ranked")


def read_settings(db: sqlite3.Connection, player: int) -> Settings:
    rows = db.execute("SELECT name, value FROM settings WHERE player = ?", (player,))
    stored = {name: json.loads(value) for name, value in rows if name in Settings.__dataclass_fields__}
    if rules := stored.get("rules"):
        stored["rules"] = Rules(**rules | {"mode": Mode(rules["mode"])})
    if isinstance(stored.get("lessons_done"), list):
        stored["lessons_done"] = tuple(stored["lessons_done"])
    if any(type(value) is not type(getattr(Settings(), name)) for name, value in stored.items()):
        raise ValueError("a stored setting is of the wrong kind")
    return Settings(**stored)


def write_settings(db: sqlite3.Connection, player: int, changes: dict[str, object]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)",
        [(player, name, json.dumps(value, default=asdict)) for name, value in changes.items()],
    )
