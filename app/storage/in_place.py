"""The two writes that a verb may make without playing. Both raise `StorageError`.

They leave the database at its own version, so that the release that wrote it can still open it.
"""

from contextlib import closing
from pathlib import Path
from typing import Any

from ..game import Help
from . import players, versions
from .database import Database
from .encoding import helps_column
from .models import Player


def mark_helped(path: Path, game_id: int) -> None:
    """Mark a game as helped by the coach. A window that has it open takes the mark on at its next save."""
    with closing(Database(path, upgrade=False)) as database, database.write() as db:
        row = db.execute("SELECT helps FROM games WHERE id = ?", (game_id,)).fetchone()
        if row is None:
            return
        helps = set(row["helps"].split())
        if not helps and versions.find(db) >= 2:  # version 1 has no clock
            db.execute("UPDATE games SET seconds_before_help = seconds WHERE id = ?", (game_id,))
        helps.add(Help.COACH.value)
        db.execute("UPDATE games SET helps = ? WHERE id = ?", (helps_column(helps), game_id))


def remember(path: Path, **settings: Any) -> None:
    """Change some of the settings of the player at home."""
    with closing(Database(path, upgrade=False)) as database, database.write() as db:
        players.write_settings(db, players.enrol(db, Player()), settings)
