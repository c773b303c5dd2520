"""The one place where a fault of the disk or the database becomes a sentence for the player."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from . import database, wal
from .database import DamagedError, FileAccessError, UnusableError, error_code, transaction

T = TypeVar("T")

_TEMPORARY = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program has locked the database",
    sqlite3.SQLITE_PROTOCOL: "another program has locked the database",
    sqlite3.SQLITE_READONLY: "the data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the data folder cannot be written",
    sqlite3.SQLITE_PERM: "the data folder cannot be written",
}


class SafeDatabase:
    """Runs transactions, and notes a fault in place of raising it. A bug of ours is raised as usual.

    After a fault that may pass, each write tries again, and reads use a copy if the file would not open for
    writing. After damage, nothing is tried.
    """

    def __init__(self, path: Path | None, *, read_only: bool = False) -> None:
        self.fault: str | None = None
        self._path = path  # None once there is nothing more to try
        self._read_only = read_only
        self._db: sqlite3.Connection | None = None
        self._writable = False
        if path and not read_only:
            try:
                self._open_for_writing(path)
            except Exception as error:
                self._note(error)

    @property
    def can_save(self) -> bool:
        """Whether a write can succeed, now or after a fault has passed."""
        return self._path is not None and not self._read_only

    def read(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """What `work` returns, or `otherwise` after a fault."""
        if not self._path:
            return otherwise
        try:
            self._db = self._db or database.connect_read_only(self._path, self._wait_ms)
            with transaction(self._db, write=False):
                return work(self._db)
        except Exception as error:
            self._note(error)
            return otherwise

    def write(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """What `work` returns, once that is committed, or `otherwise` after a fault."""
        if not self._path or self._read_only:
            return otherwise
        try:
            db = self._db if self._db and self._writable else self._open_for_writing(self._path)
            with transaction(db):
                result = work(db)
        except Exception as error:
            self._note(error)
            return otherwise
        self._set_fault(None)
        try:
            wal.checkpoint_if_due(db, self._path)
        except sqlite3.DatabaseError as error:
            self._note(error)
        return result

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._path = None

    @property
    def _wait_ms(self) -> int:
        """How long to wait for a lock: not at all during a fault, so that only the first key is held up."""
        return 0 if self.fault else database.LOCK_WAIT_MS

    def _open_for_writing(self, path: Path) -> sqlite3.Connection:
        db = database.connect(path, self._wait_ms)
        if self._db:
            self._db.close()
        self._db, self._writable = db, True
        return db

    def _set_fault(self, fault: str | None) -> None:
        changed, self.fault = fault != self.fault, fault
        if changed and self._db:
            self._db.execute(f"PRAGMA busy_timeout = {self._wait_ms}")

    def _note(self, error: Exception) -> None:
        """Note a fault, or raise the error again if it is a bug."""
        if isinstance(error, UnusableError) or self._means_damage(error):
            self.close()
            self.fault = str(error if isinstance(error, UnusableError) else DamagedError())
        elif isinstance(error, FileAccessError):
            self._set_fault(str(error))
        elif isinstance(error, OSError):
            self._set_fault(f"the data folder cannot be written ({error.strerror})")
        elif (code := error_code(error)) in _TEMPORARY:
            self._set_fault(_TEMPORARY[code])
            if code == sqlite3.SQLITE_READONLY:
                self._writable = False  # only a new connection would notice that this has changed
        else:
            raise error

    def _means_damage(self, error: Exception) -> bool:
        code = error_code(error)
        if code == sqlite3.SQLITE_ERROR and self._path:  # "no such column" is our bug, if the tables are ours
            return not database.has_our_tables(self._path)
        # Stored text that is not UTF-8 is reported with no code or, from the schema, as a decoding error.
        not_text = isinstance(error, sqlite3.OperationalError | UnicodeDecodeError) and not code
        return not_text or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
