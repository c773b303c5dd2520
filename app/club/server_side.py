"""The server process's own part in the club."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from ..storage import wal
from ..storage.database import error_code
from ..storage.safe_database import SafeDatabase
from . import pipes, upkeep
from .database import FILE, GAMES, PIPES, SCHEMA, VERSION, ClubDatabase, reporting_faults
from .errors import UnavailableError


class ClubServer:
    """Makes the club's files, tidies up after killed players, and knows who is banned."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.banned: frozenset[str] = frozenset()
        """Keys, as of the last `read_bans`."""
        with reporting_faults():
            _prepare_database(folder / FILE)
            _prepare_pipes(folder / PIPES)
            self._database = ClubDatabase(folder)
            self.pipe = pipes.WakePipe(folder / PIPES / f"server-{os.getpid()}")
            """Readable when the host has banned someone, or lifted a ban."""
        self.remove_dead_windows()
        self.set_busy(False)
        self.read_bans()

    def close(self) -> None:
        self.pipe.close()
        self._database.close()

    def read_bans(self) -> None:
        """Bring `banned` up to date. If the database cannot be read, the bans last known stay in force."""
        self.pipe.drain()
        with closing(SafeDatabase(self._folder / GAMES)) as games:
            query = "SELECT key FROM players WHERE banned"
            self.banned = games.read(lambda db: frozenset(key for (key,) in db.execute(query)), self.banned)

    def remove_dead_windows(self) -> None:
        with suppress(UnavailableError):
            upkeep.remove_dead_windows(self._database)

    def set_busy(self, busy: bool) -> bool:
        """Tell every window whether the server is busy. False if that could not be written just now."""
        with suppress(UnavailableError):
            with self._database.write(wait=False) as db:
                db.execute("UPDATE server SET busy = ?", (busy,))
            self._database.wake_everyone()
            return True
        return False


def _prepare_pipes(folder: Path) -> None:
    """Remove what earlier servers left, unless a process is still using the folder."""
    folder.mkdir(exist_ok=True)
    left = list(folder.iterdir())
    if not any(path.is_fifo() and pipes.has_reader(path) for path in left):
        for path in left:
            path.unlink(missing_ok=True)


def _prepare_database(path: Path) -> None:
    """Make `club.db`. One that is damaged or of another version is replaced: it holds only what is live."""
    if _is_sound(path):
        return
    for file in (path, *wal.side_files(path)):
        file.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(SCHEMA)


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as db:
            found = db.execute("SELECT * FROM pragma_user_version, pragma_quick_check").fetchone()
    except sqlite3.DatabaseError as error:
        if error_code(error) not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        return False
    return bool(found == (VERSION, "ok"))
