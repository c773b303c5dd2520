"""Opening the database, without ever writing to one that is damaged or newer."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from . import wal
from .schema import MIGRATIONS

LOCK_WAIT_MS = 3000
OLDEST_SQLITE = (3, 25)  # for window functions
_CHECKED_PAGES = 1000  # checking more than 4 MB would delay the start; reads still find damage later


class UnusableError(Exception):
    """A fault that trying again cannot cure. The message is for the player."""


class DamagedError(UnusableError):
    """The file holds something that no release wrote."""

    def __init__(self) -> None:
        super().__init__("the database is damaged")


class FileAccessError(Exception):
    """One of the database's files cannot be written, or read. The message is for the player."""


def default_path() -> Path:
    return user_data_path("tui2048", appauthor=False) / "games.db"


def connect(path: Path, wait_ms: int) -> sqlite3.Connection:
    """Open the database for writing, making or migrating it if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _require_writable(path)
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(_open(path, wait_ms)))
        version = _checked_version(db)
        wal.turn_on(db, wait_ms)
        if version < len(MIGRATIONS):
            _migrate(db)
        db.execute("PRAGMA foreign_keys = ON")
        on_failure.pop_all()
    return db


def connect_read_only(path: Path, wait_ms: int) -> sqlite3.Connection:
    """A migrated copy of the database, in memory. It works in a read-only folder, and changes no file."""
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(_open(":memory:", wait_ms)))
        if os.path.exists(path):
            _copy(path, db, wait_ms)
        _migrate(db)
        db.execute("PRAGMA query_only = ON")
        on_failure.pop_all()
    return db


@contextmanager
def transaction(db: sqlite3.Connection, *, write: bool = True) -> Iterator[None]:
    """Commit what the block does, or roll it back.

    A writer takes the lock at once, as SQLite will not wait to upgrade a reader's.
    """
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with db:
        yield


def scalar(db: sqlite3.Connection, query: str, *values: object) -> int:
    return int(db.execute(query, values).fetchone()[0])


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 if the error is not SQLite's own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def has_our_tables(path: Path) -> bool:
    """Whether the file's tables are exactly those that our migrations make."""
    query = "SELECT name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"
    with (
        suppress(sqlite3.DatabaseError, OSError),
        wal.readable_uri(path) as uri,
        closing(_open(uri, LOCK_WAIT_MS)) as db,
        closing(sqlite3.connect(":memory:")) as fresh,
    ):
        _apply(fresh, MIGRATIONS[: _version(db)])
        return set(fresh.execute(query)) == set(map(tuple, db.execute(query)))
    return False


def _open(name: Path | str, wait_ms: int) -> sqlite3.Connection:
    """Connect to a file by its `Path`, or to a URI given as text."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableError(f"this Python has SQLite {sqlite3.sqlite_version}, and saving needs 3.25")
    db = sqlite3.connect(name, timeout=wait_ms / 1000, isolation_level=None, uri=isinstance(name, str))
    db.row_factory = sqlite3.Row
    return db


def _copy(path: Path, db: sqlite3.Connection, wait_ms: int) -> None:
    if not os.access(path, os.R_OK):
        raise FileAccessError(f"{path.name} cannot be read")
    with (
        wal.readable_uri(path) as uri,
        closing(_open(uri, wait_ms)) as source,
        transaction(source, write=False),  # takes the lock, for which `backup` would wait for ever
    ):
        _checked_version(source)
        source.backup(db)


def _require_writable(path: Path) -> None:
    """SQLite would open a read-only file without a word, and stay read-only after it is made writable."""
    for file in (path, *wal.side_files(path)):
        if file != path and _is_read_only(file):
            with suppress(OSError):  # SQLite gave it the mode that the database had then
                file.chmod(path.stat().st_mode)
        if _is_read_only(file):
            raise FileAccessError(f"{file.name} is read-only")


def _is_read_only(file: Path) -> bool:
    # Another process may make or remove the file at any moment, so it is looked for before and after.
    return os.path.exists(file) and not os.access(file, os.W_OK) and os.path.exists(file)


def _checked_version(db: sqlite3.Connection) -> int:
    version = _version(db)
    db.execute("PRAGMA cache_size = -256")  # KiB; on a server, each player's process has its own
    small = scalar(db, "PRAGMA page_count") <= _CHECKED_PAGES
    if small and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedError
    return version


def _version(db: sqlite3.Connection) -> int:
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise UnusableError("the database is from a newer tui2048")
    if version < 0 or (version == 0 and tables):  # another program's
        raise DamagedError
    return int(version)


def _migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        _apply(db, MIGRATIONS[_version(db) :])  # asked again: another process may have got here first
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _apply(db: sqlite3.Connection, migrations: list[list[str]]) -> None:
    for migration in migrations:
        for statement in migration:
            db.execute(statement)
