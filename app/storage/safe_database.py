"""The former interface to `Database`."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .database import Database
from .errors import StorageError

T = TypeVar("T")


class SafeDatabase:
    def __init__(self, path: Path) -> None:
        self.fault: str | None = None
        self._database = Database(path)

    def read(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        try:
            with self._database.read() as db:
                return work(db)
        except StorageError as error:
            self.fault = str(error)
            return otherwise

    def write(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        try:
            with self._database.write() as db:
                return work(db)
        except StorageError as error:
            self.fault = str(error)
            return otherwise

    def close(self) -> None:
        self._database.close()
