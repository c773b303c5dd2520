"""Real ways for a database to fail."""

import multiprocessing
import os
import signal
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import pytest

if sys.platform != "win32":
    import resource

DAY = date(2027, 1, 31)
RELEASED = Path(__file__).parent / "released"
NOBODY = 65534


def sql(database, statement):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(statement).fetchall()


@contextmanager
def locked(database):
    database.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full_disk(_database):
    if sys.platform == "win32":
        pytest.skip("Windows cannot limit the size of a file")
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def read_only_file(database):
    """It stops only an ordinary user, and only a connection that is opened afterwards."""
    database.parent.mkdir(exist_ok=True)
    if not database.exists():
        database.touch()
    database.chmod(0o444)
    try:
        yield
    finally:
        database.chmod(0o644)


def as_ordinary_user(check):
    """Run `check(database)` in a process that file modes apply to, which they do not to root."""
    if sys.platform == "win32":
        pytest.skip("needs fork, and the file modes of Unix")

    def run():
        if os.getuid() == 0:
            os.setuid(NOBODY)
        with tempfile.TemporaryDirectory(dir="/tmp") as folder:
            check(Path(folder, "games.db"))

    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    process.join()
    assert process.exitcode == 0
