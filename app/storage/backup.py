"""Copying a database while others write to it, and putting a copy back. Both raise `StorageError`."""

import glob
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from . import opening, players, spool, versions
from .database import LOCK_WAIT_MS
from .errors import DamagedError, LockedError, StorageError, explain
from .models import Player
from .store import Store

_SIDE_FILES = ("-wal", "-shm", "-journal", "-unsaved-*")


def backup(source: Path, target: Path) -> None:
    """Copy a SQLite file as it stands, with what waits in its spools, into one new file.

    The copy is made under another name and given its own only when it is whole, and never another file's.
    """
    source = Path(os.path.realpath(source))
    if not os.path.exists(source) and not spool.files_beside(source):
        raise StorageError("there are no games to back up yet")
    if os.path.lexists(target):
        raise _exists(target)
    with _whole_copy(source, beside=target) as copy:
        _publish(copy, target)


def restore(source: Path, database: Path) -> Path | None:
    """Put a backup in place of a database. Returns the new name of the one it replaced, if there was one."""
    source = Path(os.path.realpath(source))
    database = Path(os.path.realpath(database))
    _require_backup(source)
    with _whole_copy(source, beside=database, make_folder=True) as copy, ExitStack() as on_failure:
        _require_closed(database)
        kept = _set_aside(database, on_failure)
        _publish(copy, database)
        on_failure.pop_all()
    return kept


@contextmanager
def _whole_copy(source: Path, beside: Path, *, make_folder: bool = False) -> Iterator[Path]:
    """A copy in a folder that is removed afterwards. Errors in the block are explained too."""
    try:
        if make_folder:
            beside.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".tui2048-", dir=beside.parent) as folder:
            copy = Path(folder, "copy.db").resolve()
            copy.touch(0o600)
            _copy(source, copy)
            yield copy
    except FileExistsError:
        raise _exists(beside) from None
    except OSError as error:
        raise StorageError(
            "{file} cannot be written ({reason})", file=beside, reason=error.strerror
        ) from error
    except sqlite3.Error as error:
        raise explain(error) or error from None


def _copy(source: Path, partial: Path) -> None:
    spooled = spool.read_all(source, LOCK_WAIT_MS)  # first, so that a move saved meanwhile is not missed
    if source.exists():
        # SQLite starts a backup again whenever the source changes, unless it is read in one transaction.
        with opening.snapshot(source, LOCK_WAIT_MS) as original, closing(sqlite3.connect(partial)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            original.backup(copy)
    for key, text in spooled:
        _save_spooled(partial, key, text)
    # It has taken the source's write-ahead mode, in which even reading it would make two more files.
    with closing(sqlite3.connect(partial)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise DamagedError


def _save_spooled(database: Path, key: str, text: str) -> None:
    """Have a database take up a spool, as it would at its player's next start."""
    with closing(opening.open_to_write(database, 0)) as db:
        _player_id, name = players.find(db, key) or (0, "")
    with closing(spool.Spool(database, key)) as waiting:
        if not waiting.write(text):
            raise StorageError("the disk is full")
    with Store(database, Player(key, name)) as store:
        if store.save_error:
            raise StorageError(store.save_error)


def _require_backup(file: Path) -> None:
    if not os.path.isfile(file):
        raise StorageError("there is no such file")
    with (
        suppress(sqlite3.Error, UnicodeDecodeError, DamagedError),
        opening.snapshot(file, LOCK_WAIT_MS) as db,
    ):
        version = versions.find(db)
        if version and versions.has_tables_of(db, version):
            return
    raise StorageError("it is not a backup of tui2048, or it is damaged")


def _require_closed(database: Path) -> None:
    """An open game holds a shared lock on its database, or else a lock on its spool."""
    spool.read_all(database, 0)
    if database.exists():
        try:
            with closing(opening.connect(database, 0)) as db:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")
                db.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, UnicodeDecodeError) as error:  # a damaged database can still be replaced
            if isinstance(explain(error), LockedError):
                raise StorageError("a game is open; quit it first") from None


def _set_aside(database: Path, on_failure: ExitStack) -> Path | None:
    """Rename a database, and with it the log and the spools, which would bring its games back."""
    name = glob.escape(database.name)
    files = [file for ending in _SIDE_FILES for file in database.parent.glob(name + ending)]
    if not files and not database.exists():
        return None
    number = 1
    while any(database.parent.glob(f"replaced-{number}.db*")):
        number += 1
    kept = database.with_name(f"replaced-{number}.db")
    database.touch()
    for file in (database, *files):
        renamed = file.rename(str(kept) + file.name.removeprefix(database.name))
        on_failure.callback(renamed.replace, file)
    return kept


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
