"""SQLite's write-ahead log, with which readers never wait and a commit does not wait for the disk."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

MAX_BYTES = 16 * 2**20  # a thousand moves; every writer on a server waits for each checkpoint
FULL_SYNC = "PRAGMA checkpoint_fullfsync = ON"  # on macOS, a plain fsync leaves data in the drive's cache


def uri(path: Path) -> str:
    """A file's URI. SQLite refuses a host, so that of a Windows share goes in the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def side_files(path: Path) -> tuple[Path, Path]:
    """The log and its index."""
    return Path(f"{path}-wal"), Path(f"{path}-shm")


def _has_content(file: Path) -> bool:
    try:
        return file.stat().st_size > 0
    except FileNotFoundError:
        return False


def turn_on(db: sqlite3.Connection, wait_ms: int) -> None:
    """Use the log, with no automatic checkpoints: call `checkpoint` once it is over `MAX_BYTES`."""
    deadline = time.monotonic() + wait_ms / 1000
    if not db.execute("PRAGMA page_count").fetchone()[0]:
        db.execute("PRAGMA synchronous = OFF")  # a new file has nothing to lose, and waiting delays the start
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # When two processes make the file at once, this pragma fails without waiting for the lock.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA wal_autocheckpoint = 0")
    db.execute(f"PRAGMA journal_size_limit = {MAX_BYTES}")  # so a longer file means a checkpoint is due


def checkpoint(db: sqlite3.Connection, path: Path) -> None:
    """Copy the log into the database, while holding the write lock.

    Up to SQLite 3.51.2, a commit that restarts the log during another connection's checkpoint can corrupt
    the database (the "WAL-reset bug"). Automatic checkpoints take no write lock, and FULL ones go on
    without it when it is busy. So this connection holds it, and a second one does the copying.
    """
    db.execute("BEGIN IMMEDIATE")
    with db, closing(sqlite3.connect(path)) as second:
        second.execute(FULL_SYNC)
        second.execute("PRAGMA wal_checkpoint(PASSIVE)")


@contextmanager
def readable_uri(path: Path) -> Iterator[str]:
    """A URI that opens the database without making a side file, which a read-only folder would refuse."""
    log, index = side_files(path)
    if not _has_content(log):  # a writer that met a full disk leaves an empty one
        yield f"{uri(path)}?immutable=1"
    elif os.path.exists(index):
        yield f"{uri(path)}?mode=ro"
    else:  # as in some backups. The log has the latest moves, and cannot be read without making an index.
        import shutil  # both are slow to import, and seldom needed
        import tempfile

        with tempfile.TemporaryDirectory() as folder:
            for file in (path, log):
                shutil.copyfile(file, Path(folder, file.name))
            yield uri(Path(folder, path.name))
