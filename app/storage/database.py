"""Opening the database, without ever writing to one that is damaged or newer."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from .schema import MIGRATIONS

LOCK_WAIT_MS = 3000
_CHECKED_PAGES = 1000  # checking more than 4 MB would delay the start; reads still find damage later


class NewerDatabaseError(sqlite3.DatabaseError):
    pass


def default_path() -> Path:
    return user_data_path("tui2048", appauthor=False) / "games.db"


def connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as on_failure:
        db = sqlite3.connect(path, timeout=LOCK_WAIT_MS / 1000, isolation_level=None)
        on_failure.callback(db.close)
        db.row_factory = sqlite3.Row
        version = _version(db)
        db.execute("PRAGMA cache_size = -256")  # KiB; on a server, each player's process has its own
        small = scalar(db, "PRAGMA page_count") <= _CHECKED_PAGES
        if small and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("failed its check")
        _use_write_ahead_log(db)
        if version < len(MIGRATIONS):
            _migrate(db)
        db.execute("PRAGMA foreign_keys = ON")
        on_failure.pop_all()
    return db


@contextmanager
def transaction(db: sqlite3.Connection, *, write: bool = True) -> Iterator[None]:
    """A writer takes the lock at once, as SQLite will not wait to upgrade a reader's."""
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with db:  # commits, or rolls back
        yield


def scalar(db: sqlite3.Connection, query: str, *values: object) -> int:
    return int(db.execute(query, values).fetchone()[0])


def _version(db: sqlite3.Connection) -> int:
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerDatabaseError
    if version < 0 or (version == 0 and tables):
        raise sqlite3.DatabaseError("another program's database")
    return int(version)


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """Readers then never wait, and a commit outlives the process without waiting for the disk."""
    deadline = time.monotonic() + LOCK_WAIT_MS / 1000
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # When two copies make the file at once, this pragma fails without waiting for the lock.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    db.execute("PRAGMA synchronous = NORMAL")


def _migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        for migration in MIGRATIONS[_version(db) :]:  # asked again: another copy may have got here first
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
