"""Files beside the database that hold what it could not take, so that it outlasts the process.

Each is a tiny SQLite file with one text in it. That gives a write that is whole or not at all, and on every
system a lock that ends with its process: a file that can be locked was left by a window that has gone.
"""

import glob
import os
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

from .errors import LockedError, StorageError, explain
from .wal import uri


class Spool:
    """One window's spool, and those of the same player's earlier windows that it has collected."""

    def __init__(self, database: Path, key: str) -> None:
        self._database = database
        self._prefix = f"{zlib.crc32(key.encode()):08x}-"
        self._key = key
        self.files: dict[Path, sqlite3.Connection] = {}

    def collect(self) -> list[str]:
        """What earlier windows left, the oldest first. Their files are ours until `close`."""
        texts = []
        for path in files_beside(self._database, self._prefix):
            with suppress(sqlite3.Error):  # its window is still open, or it cannot be read
                texts += self._take(path)
        return texts

    def write(self, text: str) -> bool:
        """Hold this in place of all that was held or collected. False if the disk will not take it."""
        if not all(map(os.path.exists, self.files)):  # the folder was moved or removed
            self.close()
        is_new = not self.files
        try:
            if is_new:
                path = Path(f"{self._database}-unsaved-{self._prefix}{os.urandom(8).hex()}.db")
                path.parent.mkdir(parents=True, exist_ok=True)
                self.files[path] = _connect(path)
            own, *collected = self.files
            _replace(self.files[own], self._key, text)
        except (sqlite3.Error, OSError):
            if is_new:
                self.clear()
            return False
        for path in collected:
            self._remove(path)
        return True

    def clear(self) -> None:
        """Remove the files, as the database has all that they hold."""
        for path in list(self.files):
            self._remove(path)

    def close(self) -> None:
        """Leave the files for the next start."""
        for db in self.files.values():
            db.close()
        self.files = {}

    def _take(self, path: Path) -> list[str]:
        db = _connect(f"{uri(path)}?mode=rw")
        try:
            db.execute("BEGIN EXCLUSIVE")
            with db:
                texts = [text for (text,) in db.execute("SELECT text FROM spool WHERE key = ?", (self._key,))]
            if texts:
                self.files[path] = db
            return texts
        finally:
            if path not in self.files:
                db.close()

    def _remove(self, path: Path) -> None:
        # Emptied first, as another window may have opened it already, and be about to get the lock.
        with closing(self.files.pop(path)) as db, suppress(sqlite3.Error):
            db.execute("DELETE FROM spool")
        for file in (path, Path(f"{path}-journal")):
            with suppress(OSError):
                file.unlink()


def files_beside(database: Path, prefix: str = "") -> list[Path]:
    """A database's spools, the oldest first."""
    with suppress(OSError):
        paths = database.parent.glob(f"{glob.escape(database.name)}-unsaved-{prefix}*.db")
        return sorted(paths, key=os.path.getmtime)
    return []


def read_all(database: Path, wait_ms: int) -> list[tuple[str, str]]:
    """The player's key and the text of every spool. Raises `StorageError` if an open window holds one."""
    spooled: list[tuple[str, str]] = []
    for path in files_beside(database):
        try:
            with closing(sqlite3.connect(f"{uri(path)}?mode=rw", timeout=wait_ms / 1000, uri=True)) as db:
                spooled += db.execute("SELECT key, text FROM spool")
        except sqlite3.Error as error:  # otherwise it has just been removed, or is damaged
            if isinstance(explain(error), LockedError):
                raise StorageError("an open game has moves that it could not save; quit it first") from None
    return spooled


def _connect(name: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(name, timeout=0, isolation_level=None, uri=isinstance(name, str))
    try:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # the lock is then held until the connection closes
        db.execute("PRAGMA synchronous = OFF")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _replace(db: sqlite3.Connection, key: str, text: str) -> None:
    db.execute("BEGIN EXCLUSIVE")
    with db:
        db.execute("CREATE TABLE IF NOT EXISTS spool (key TEXT, text TEXT)")
        db.execute("DELETE FROM spool")
        db.execute("INSERT INTO spool (key, text) VALUES (?, ?)", (key, text))
