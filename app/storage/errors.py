"""What can go wrong with the disk or the database. Any other exception is a bug of ours, and a crash."""

import sqlite3

from ..language import N_, _, format_count, ngettext


class StorageError(Exception):
    """The database cannot be read or written. As text it is a clause, such as "the disk is full"."""

    def __init__(self, cause: str, **fields: object) -> None:
        super().__init__(cause)
        self._cause = cause
        self._fields = fields

    def __str__(self) -> str:
        return _(self._cause).format(**self._fields)


class LockedError(StorageError):
    """Another connection is writing."""

    def __init__(self) -> None:
        super().__init__(N_("another program has locked the database"))


class UnusableError(StorageError):
    """Trying again cannot help, and the file is left as it is."""


class DamagedError(UnusableError):
    """The file is not a database that any release wrote."""

    def __init__(self) -> None:
        super().__init__(N_("the database is damaged"))


class DamagedGameError(StorageError):
    """One game's rows hold something that no release wrote. The other games are unharmed."""

    def __init__(self) -> None:
        super().__init__(N_("that game is damaged"))


class StoreFullError(Exception):
    """The player has all the games that the server will keep. As text it is a sentence."""

    def __init__(self, limit: int) -> None:
        sentence = ngettext(
            "This server keeps {limit} game a player: delete one first.",
            "This server keeps {limit} games a player: delete one first.",
            limit,
        )
        super().__init__(sentence.format(limit=format_count(limit)))


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 if the error is not SQLite's own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explain(error: Exception) -> StorageError | None:
    """What an error from SQLite or the system means to the player. None if it is a bug of ours."""
    if isinstance(error, StorageError):
        return error
    if isinstance(error, OSError):
        return StorageError(N_("the data folder cannot be written ({reason})"), reason=error.strerror)
    if isinstance(error, UnicodeDecodeError):  # SQLite quotes a damaged schema in its message
        return DamagedError()
    match error_code(error):
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_PROTOCOL:
            return LockedError()
        case sqlite3.SQLITE_FULL:
            return StorageError(N_("the disk is full"))
        case sqlite3.SQLITE_IOERR:
            return StorageError(N_("the disk is full or failing"))
        case sqlite3.SQLITE_READONLY:
            return StorageError(N_("the data folder is read-only"))
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return StorageError(N_("the data folder cannot be written"))
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return DamagedError()
    return None
