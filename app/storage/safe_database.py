"""The one place where a fault of the disk or the database becomes a sentence for the player."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .database import LOCK_WAIT_MS, NewerDatabaseError, connect, transaction

T = TypeVar("T")

# ValueError and the rest come from rows that SQLite reads but that no release wrote.
_FAULTS = (sqlite3.Error, OSError, ValueError, LookupError, TypeError, AttributeError)
_PASSING = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program has locked the database",
    sqlite3.SQLITE_PROTOCOL: "another program has locked the database",
    sqlite3.SQLITE_READONLY: "the data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the data folder cannot be written",
}


class SafeDatabase:
    """Runs transactions. After a fault that may pass, each write tries again; after damage, nothing does."""

    def __init__(self, path: Path | None) -> None:
        self.fault: str | None = None
        self._db: sqlite3.Connection | None = None
        try:
            self._db = connect(path) if path else None
        except _FAULTS as error:
            self._note(error)

    @property
    def is_open(self) -> bool:
        return self._db is not None

    def read(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        return self._attempt(work, otherwise, write=False)

    def write(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        return self._attempt(work, otherwise, write=True)

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _attempt(self, work: Callable[[sqlite3.Connection], T], otherwise: T, *, write: bool) -> T:
        if not (db := self._db):
            return otherwise
        try:
            with transaction(db, write=write):
                result = work(db)
        except _FAULTS as error:
            self._note(error)
            return otherwise
        if write and self.fault:
            self.fault = None
            db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")
        return result

    def _note(self, error: Exception) -> None:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the low byte is the kind
        if isinstance(error, OSError):
            self.fault = f"the data folder cannot be written ({error.strerror})"
        elif code in _PASSING:
            self.fault = _PASSING[code]
            if self._db:
                self._db.execute("PRAGMA busy_timeout = 0")  # one wait for a lock, and not one at every key
        else:
            newer = isinstance(error, NewerDatabaseError)
            self.fault = "the database is from a newer tui2048" if newer else "the database is damaged"
            self.close()
