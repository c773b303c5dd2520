"""Opening the database, without ever writing to one that is damaged or newer."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from ..language import N_
from . import versions, wal
from .errors import DamagedError, StorageError, UnusableError

OLDEST_SQLITE = (3, 25)  # for window functions
_CHECKED_PAGES = 1000  # checking more than 4 MB would delay the start; reads still find damage later


def open_to_write(path: Path, wait_ms: int, *, upgrade: bool = True) -> sqlite3.Connection:
    """Open the database, and make it if there is none. With `upgrade`, an older one is migrated."""
    _require_writable(path)
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(connect(path, wait_ms)))
        with transaction(db, write=False):
            version = _checked_version(db)
        wal.turn_on(db, wait_ms)
        wanted = upgrade or version == 0
        if wanted and versions.stated(db) < versions.latest():
            with transaction(db):
                versions.migrate(db)
        db.execute("PRAGMA foreign_keys = ON")
        on_failure.pop_all()
    return db


def open_copy(path: Path | None, wait_ms: int) -> sqlite3.Connection:
    """A migrated copy of the database, in memory. It works in a read-only folder, and changes no file."""
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(connect(":memory:", wait_ms)))
        if path and os.path.exists(path):
            with snapshot(path, wait_ms) as source:
                _checked_version(source)
                source.backup(db)
        with transaction(db):
            versions.migrate(db)
        db.execute("PRAGMA query_only = ON")
        on_failure.pop_all()
    return db


@contextmanager
def snapshot(path: Path, wait_ms: int) -> Iterator[sqlite3.Connection]:
    """A connection that sees the file as it is now, whatever others go on to write, and cannot change it."""
    if not os.access(path, os.R_OK):
        raise StorageError(N_("{file} cannot be read"), file=path.name)
    with wal.readable_uri(path) as uri, closing(connect(uri, wait_ms)) as db, transaction(db, write=False):
        db.execute("SELECT count(*) FROM sqlite_master")  # takes the lock, for which `backup` waits for ever
        yield db


@contextmanager
def transaction(db: sqlite3.Connection, *, write: bool = True) -> Iterator[None]:
    """Commit what the block does, or roll it back.

    A writer takes the lock at once, as SQLite will not wait to upgrade a reader's.
    """
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with db:
        yield


def connect(name: Path | str, wait_ms: int) -> sqlite3.Connection:
    """Connect to a file by its `Path`, or to a URI given as text."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        cause = N_("this Python has SQLite {version}, and saving needs 3.25")
        raise UnusableError(cause, version=sqlite3.sqlite_version)
    db = sqlite3.connect(name, timeout=wait_ms / 1000, isolation_level=None, uri=isinstance(name, str))
    db.execute(wal.FULL_SYNC)
    db.row_factory = sqlite3.Row
    db.text_factory = _decode
    return db


def _decode(text: bytes) -> str:
    """Stored text. One row's bad bytes must not fail a whole query, so they are left for `rows` to find."""
    return text.decode(errors="replace")


def _require_writable(path: Path) -> None:
    """SQLite would open a read-only file without a word, and stay read-only after it is made writable."""
    for file in (path, *wal.side_files(path)):
        if file != path and _is_read_only(file):
            with suppress(OSError):  # SQLite gave it the mode that the database had then
                file.chmod(path.stat().st_mode)
        if _is_read_only(file):
            raise StorageError(N_("{file} is read-only"), file=file.name)


def _is_read_only(file: Path) -> bool:
    # Another process may make or remove the file at any moment, so it is looked for before and after.
    return os.path.exists(file) and not os.access(file, os.W_OK) and os.path.exists(file)


def _checked_version(db: sqlite3.Connection) -> int:
    version = versions.find(db)
    db.execute("PRAGMA cache_size = -256")  # KiB; on a server, each player's process has its own
    pages = db.execute("PRAGMA page_count").fetchone()[0]
    if pages <= _CHECKED_PAGES and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedError
    return version
