"""What the host of a server can do, whether or not it is running."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..storage.models import tagged
from ..storage.safe_database import SafeDatabase
from . import online, pipes, races, upkeep
from .database import FILE, GAMES, PIPES, ClubDatabase
from .errors import ClubError

Rows = list[sqlite3.Row]
MAX_MESSAGE = 200
_MESSAGES_KEPT = 100  # for windows that have yet to read them


@dataclass(frozen=True)
class Member:
    """A player as the host sees them."""

    id: int
    name: str
    key: str | None
    """The key's fingerprint. A guest has none."""
    games: int
    online: bool
    banned: bool


class Host:
    """The host's commands on a server's data folder. Each raises `ClubError` if it cannot be done."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            (folder / GAMES).stat()
            allowed = os.access(folder, os.W_OK)
        except PermissionError:
            allowed = False
        except OSError:
            raise ClubError(f"No server has run in {folder}. Use the server's own XDG_DATA_HOME.") from None
        if not allowed:
            raise ClubError(f"Only someone who can write {folder} can do this.")

    def players(self) -> list[Member]:
        query = "SELECT *, (SELECT count(*) FROM games WHERE player = players.id) AS games FROM players"
        rows, present = self._games(lambda db: db.execute(query).fetchall()), self._online()
        return [
            Member(
                row["id"],
                tagged(row["name"], row["id"]),
                row["key"] if row["ranked"] else None,
                row["games"],
                row["id"] in present,
                bool(row["banned"]),
            )
            for row in rows
        ]

    def set_banned(self, player_id: int, banned: bool) -> str:
        """Ban a player or lift the ban, and return their name."""

        def update(db: sqlite3.Connection) -> Rows:
            db.execute("UPDATE players SET banned = ? WHERE id = ?", (banned, player_id))
            return db.execute("SELECT name FROM players WHERE id = ?", (player_id,)).fetchall()

        if not (found := self._games(update, write=True)):
            raise ClubError(f"There is no player {player_id}; tui2048 club players lists them.")
        for pipe in (self._folder / PIPES).glob("server-*"):
            pipes.wake(pipe)
        with self._club() as database:
            if database:
                with database.change(player_id) as db:
                    races.set_banned(db, player_id, banned)
        return tagged(found[0]["name"], player_id)

    def say(self, text: str) -> int:
        """Send a line to everyone online, and return how many they are."""
        line = "".join(it for it in " ".join(text.split()) if it.isprintable()).strip()
        if not 0 < len(line) <= MAX_MESSAGE:
            raise ClubError(f"A message has 1 to {MAX_MESSAGE} characters, and this has {len(line):,}.")
        with self._club() as database:
            if not database:
                return 0
            with database.write() as db:
                newest = db.execute("INSERT INTO messages (text) VALUES (?)", (line,)).lastrowid or 0
                db.execute("DELETE FROM messages WHERE id <= ?", (newest - _MESSAGES_KEPT,))
                count = len(online.player_ids(db))
            database.wake_everyone()
        return count

    def _online(self) -> set[int]:
        with self._club() as database:
            if not database:
                return set()
            with database.read() as db:
                return online.player_ids(db)

    @contextmanager
    def _club(self) -> Iterator[ClubDatabase | None]:
        """The club's database, or None in the folder of a server from before there was one."""
        if not (self._folder / FILE).exists():
            yield None
            return
        with closing(ClubDatabase(self._folder)) as database:
            upkeep.remove_dead_windows(database)
            yield database

    def _games(self, work: Callable[[sqlite3.Connection], Rows], *, write: bool = False) -> Rows:
        with closing(SafeDatabase(self._folder / GAMES)) as games:
            result: Rows = games.write(work, []) if write else games.read(work, [])
            if games.fault:
                raise ClubError(f"{self._folder / GAMES}: {games.fault}.")
        return result
