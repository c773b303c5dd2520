"""Copying a database while others write to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from . import opening
from .database import LOCK_WAIT_MS
from .errors import DamagedError, StorageError, explain


def backup(source: Path, target: Path) -> None:
    """Copy a SQLite file as it stands, into one new file. Raises `StorageError`, and then leaves nothing.

    The copy is made under another name and given its own only when it is whole, and never another file's.
    """
    source = Path(os.path.realpath(source))
    if not os.path.exists(source):
        raise StorageError("there are no games to back up yet")
    if os.path.lexists(target):
        raise _exists(target)
    try:
        handle, name = tempfile.mkstemp(prefix=".tui2048-", suffix=".partial", dir=target.parent)
        os.close(handle)
        partial = Path(name)
        try:
            _copy(source, partial)
            _publish(partial, target)
        finally:
            partial.unlink(missing_ok=True)
    except FileExistsError:
        raise _exists(target) from None
    except OSError as error:
        raise StorageError(
            "{file} cannot be written ({reason})", file=target, reason=error.strerror
        ) from error
    except sqlite3.Error as error:
        raise explain(error) or error from None


def _copy(source: Path, partial: Path) -> None:
    # SQLite starts a backup again whenever the source changes, unless it is read in one transaction.
    with opening.snapshot(source, LOCK_WAIT_MS) as original, closing(sqlite3.connect(partial)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        original.backup(copy)
    # It has taken the source's write-ahead mode, in which even reading it would make two more files.
    with closing(sqlite3.connect(partial)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise DamagedError


def _publish(partial: Path, target: Path) -> None:
    """Give the finished copy its name. Renaming would overwrite a file that has appeared meanwhile."""
    try:
        os.link(partial, target)
    except FileExistsError:
        raise
    except OSError:  # FAT, as on many memory sticks, has no links
        target.touch(exist_ok=False)
        partial.replace(target)


def _exists(target: Path) -> StorageError:
    return StorageError("{file} exists already, and a backup overwrites nothing", file=target)
