"""Transactions on the database. Whatever goes wrong with the disk or the file is raised as `StorageError`."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from ..game.files import open_databases
from ..language import N_
from . import opening, versions, wal
from .errors import DamagedError, StorageError, UnusableError, error_code, explain
from .opening import transaction

LOCK_WAIT_MS = 3000

_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, StorageError)


class Database:
    """One connection, opened when it is first used, and again after an error that may pass.

    While the file will not open for writing, reads use a copy in memory. With `read_only` they always do,
    and with no path the copy is empty. Without `upgrade`, an older file is written at its own version.
    """

    def __init__(self, path: Path | None, *, read_only: bool = False, upgrade: bool = True) -> None:
        # SQLite keeps its log beside a link's target.
        self.path = Path(os.path.realpath(path)) if path else None
        self.read_only = read_only or path is None
        self.unusable: UnusableError | None = None
        """Why nothing more is tried, once the file has proved damaged or newer, or has gone."""
        self._named_path = path
        self._upgrade = upgrade
        self._wait_ms = LOCK_WAIT_MS
        self._db: sqlite3.Connection | None = None
        self._writable = False
        self._inode: int | None = None
        self.checkpoint_wanted = False
        """Whether to copy the log into the database file itself, after the next commit."""
        if self.path:
            open_databases.add(self.path)

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        try:
            db = self._db or self._open_to_read()
            with transaction(db, write=False):
                versions.stated(db)
                yield db
        except _FAILURES as error:
            self._fail(error)

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is committed when the block ends without an error."""
        try:
            db = self._open_to_write()
            db.execute("BEGIN IMMEDIATE")  # SQLite will not wait to upgrade a reader's lock
            with db:
                versions.stated(db)  # a newer release may have upgraded the file since it was opened
                yield db
        except _FAILURES as error:
            self._fail(error)
        self._checkpoint_if_due(db)

    def open(self) -> None:
        """Open the file for writing now, which makes or migrates it."""
        try:
            self._open_to_write()
        except _FAILURES as error:
            self._fail(error)

    def is_current(self) -> bool:
        """Whether the file needs no migration. Asking changes nothing."""
        if not self.path or not os.path.exists(self.path):
            return True
        try:
            with opening.snapshot(self.path, self._wait_ms) as db:
                return versions.find(db) in (0, versions.latest())
        except _FAILURES as error:
            self._fail(error)

    def set_wait(self, milliseconds: int) -> None:
        """Say how long to wait for another connection's lock."""
        if self._db and milliseconds != self._wait_ms:
            self._db.execute(f"PRAGMA busy_timeout = {milliseconds}")
        self._wait_ms = milliseconds

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None
        self._writable = False

    def _open_to_read(self) -> sqlite3.Connection:
        if self.unusable:
            raise self.unusable.with_traceback(None)
        if not self.read_only:
            with suppress(*_FAILURES):  # if it is more than a reason not to write, copying meets it too
                return self._open_to_write()
        self._db = opening.open_copy(self.path, self._wait_ms)
        return self._db

    def _open_to_write(self) -> sqlite3.Connection:
        if self._db and self._writable:
            if self._inode != _inode(self.path):  # SQLite would go on writing to the old file
                raise UnusableError(N_("the database was moved or removed"))
            return self._db
        if self.unusable:
            raise self.unusable.with_traceback(None)
        if self.read_only or not self.path or not self._named_path:
            raise RuntimeError("this database was opened only to be read")
        self._named_path.parent.mkdir(parents=True, exist_ok=True)
        db = opening.open_to_write(self.path, self._wait_ms, upgrade=self._upgrade)
        self.close()
        self._db = db
        self._writable = True
        self._inode = _inode(self.path)
        return db

    def _checkpoint_if_due(self, db: sqlite3.Connection) -> None:
        assert self.path is not None
        with suppress(sqlite3.DatabaseError, OSError):  # the commit is safe, and the next one tries again
            log_bytes = os.stat(f"{self.path}-wal").st_size  # noqa: PTH116 (it runs at every move)
            if self.checkpoint_wanted or log_bytes > wal.MAX_BYTES:
                wal.checkpoint(db, self.path)
                self.checkpoint_wanted = False

    def _fail(self, error: Exception) -> NoReturn:
        """Raise what an error means to the player or, if it is a bug, the error itself."""
        code = error_code(error)
        explained = explain(error)
        if code == sqlite3.SQLITE_ERROR and not self._has_our_tables():
            explained = DamagedError()  # with our own tables, "no such column" would be our bug
        if code == sqlite3.SQLITE_READONLY:
            self._writable = False  # only a new connection would notice that this has changed
        if isinstance(explained, UnusableError):
            self.unusable = explained
            self.close()
        if explained is None or explained is error:
            raise error
        raise explained from error

    def _has_our_tables(self) -> bool:
        if not self.path or not os.path.exists(self.path):
            return True
        with suppress(*_FAILURES), opening.snapshot(self.path, self._wait_ms) as db:
            return versions.has_tables_of(db, versions.find(db))
        return False


def _inode(path: Path | None) -> int | None:
    """What tells a file from another that has taken its name. None if there is no such file."""
    try:
        return path.stat().st_ino if path else None
    except OSError:
        return None
