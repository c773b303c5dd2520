"""Telling which version a database is, and bringing it up to date."""

import sqlite3
from contextlib import closing

from ..language import N_
from .errors import DamagedError, UnusableError
from .schema import MIGRATIONS


def latest() -> int:
    return len(MIGRATIONS)


def stated(db: sqlite3.Connection) -> int:
    """The version in the file's header. One from a newer release is refused."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > latest():
        raise UnusableError(N_("the database is from a newer tui2048"))
    if version < 0:
        raise DamagedError
    return version


def find(db: sqlite3.Connection) -> int:
    """A database's version, which is 0 if it is empty. The caller holds a transaction."""
    if version := stated(db):
        return version
    # A copy made with `sqlite3 .dump` has lost its header, but its tables tell.
    for version in range(latest() + 1):
        if has_tables_of(db, version):
            return version
    raise DamagedError


def has_tables_of(db: sqlite3.Connection, version: int) -> bool:
    """Whether the tables, columns and indexes are exactly those that our migrations make."""
    with closing(sqlite3.connect(":memory:")) as fresh:
        _apply(fresh, MIGRATIONS[:version])
        return _layout(db) == _layout(fresh)


def migrate(db: sqlite3.Connection) -> None:
    """Bring a database to the latest version. The caller holds a transaction."""
    _apply(db, MIGRATIONS[find(db) :])
    db.execute(f"PRAGMA user_version = {latest()}")


def _apply(db: sqlite3.Connection, migrations: list[list[str]]) -> None:
    for migration in migrations:
        for statement in migration:
            db.execute(statement)


def _layout(db: sqlite3.Connection) -> set[tuple[object, ...]]:
    query = """SELECT item.name, field.name
        FROM sqlite_master AS item LEFT JOIN pragma_table_info(item.name) AS field
        WHERE item.name NOT LIKE 'sqlite%'"""
    return {tuple(row) for row in db.execute(query)}
