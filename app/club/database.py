"""`club.db`, which holds what is live. It is apart from the games, so neither waits for the other's lock."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path

from ..engine import Mode, Rules, State
from ..storage import wal
from ..storage.database import error_code, transaction
from . import pipes, strings
from .errors import UnavailableError

GAMES, FILE, PIPES = "games.db", "club.db", "pipes"  # in the server's data folder
VERSION = 1
_LOCK_WAIT_MS = 3000
_OUR_BUGS = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)

SCHEMA = f"""
BEGIN;
CREATE TABLE server (busy INTEGER NOT NULL);
INSERT INTO server VALUES (0);
CREATE TABLE messages (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL);
CREATE TABLE windows (
    id TEXT PRIMARY KEY,  -- also the name of its pipe
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    watchable INTEGER NOT NULL,
    watching INTEGER,  -- a player
    shown REAL NOT NULL DEFAULT 0,  -- when its board last changed
    state TEXT  -- with no generator
);
CREATE INDEX windows_by_player ON windows (player);
CREATE INDEX windows_by_watching ON windows (watching);
CREATE TABLE races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    rules TEXT NOT NULL,
    size INTEGER NOT NULL,
    seed INTEGER,
    starts REAL,  -- NULL while it is open
    deadline REAL NOT NULL,  -- when it ends if nothing more happens
    over INTEGER NOT NULL DEFAULT 0,
    winner INTEGER,
    rematch INTEGER
);
CREATE INDEX races_by_deadline ON races (over, deadline);
CREATE TABLE racers (
    race INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    window TEXT REFERENCES windows ON DELETE SET NULL,
    status TEXT NOT NULL DEFAULT 'playing',
    state TEXT,
    moves TEXT NOT NULL DEFAULT '',
    moved REAL,
    stored INTEGER NOT NULL DEFAULT 0,  -- among the player's own games, which it joins when the race is over
    banned INTEGER NOT NULL DEFAULT 0,
    UNIQUE (race, player)
);
CREATE INDEX racers_by_player ON racers (player, stored);
CREATE INDEX racers_by_window ON racers (window);
PRAGMA user_version = {VERSION};
COMMIT;
"""

# The windows that a player's doings can change: their own, those of the players whom they watch or race,
# and those that watch them or a rival.
_CONCERNED = """
    SELECT id FROM windows WHERE :player IN (player, watching)
        OR player IN (SELECT watching FROM windows WHERE player = :player)
    UNION SELECT windows.id FROM racers AS own JOIN racers AS rival USING (race)
        JOIN windows ON rival.player IN (windows.player, windows.watching)
        WHERE own.player = :player AND (rival.window IS NOT NULL OR NOT rival.stored)"""


class ClubDatabase:
    """A connection to `club.db`, and the means to wake those whom a change concerns."""

    def __init__(self, folder: Path) -> None:
        self.pipes, self._path = folder / PIPES, folder / FILE
        with reporting_faults(), ExitStack() as on_failure:
            # Only the server makes the file, so that it has the right owner.
            uri = f"{self._path.absolute().as_uri()}?mode=rw"
            self._db = sqlite3.connect(uri, _LOCK_WAIT_MS / 1000, isolation_level=None, uri=True)
            on_failure.callback(self._db.close)
            self._db.row_factory = sqlite3.Row
            wal.turn_on(self._db, _LOCK_WAIT_MS)
            self._db.execute("PRAGMA foreign_keys = ON")
            self._db.execute("PRAGMA cache_size = -64")  # KiB
            on_failure.pop_all()

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        with reporting_faults(), transaction(self._db, write=False):
            yield self._db

    @contextmanager
    def write(self, *, wait: bool = True) -> Iterator[sqlite3.Connection]:
        """A transaction that wakes nobody. Without `wait`, another's lock makes it fail at once."""
        self._db.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_MS if wait else 0}")
        with reporting_faults(), transaction(self._db):
            yield self._db
        with reporting_faults():
            wal.checkpoint_if_due(self._db, self._path)

    @contextmanager
    def change(self, *players: int) -> Iterator[sqlite3.Connection]:
        """A transaction that then wakes every window that shows, or showed, something of these players."""
        with self.write() as db:
            before = _concerned(db, players)
            yield db
            after = _concerned(db, players)
        self.wake(before | after)

    def wake(self, windows: Iterable[str]) -> None:
        for window in windows:
            pipes.wake(self.pipes / window)

    def wake_concerned(self, player: int) -> None:
        with self.read() as db:
            windows = _concerned(db, [player])
        self.wake(windows)

    def wake_everyone(self) -> None:
        with self.read() as db:
            windows = db.execute("SELECT id FROM windows").fetchall()
        self.wake(window for (window,) in windows)


@contextmanager
def reporting_faults() -> Iterator[None]:
    """A fault of the disk or the file becomes a sentence, with no path in it. A bug stays a crash."""
    try:
        yield
    except OSError as error:
        raise UnavailableError(strings.UNAVAILABLE.format(cause=error.strerror)) from error
    except sqlite3.Error as error:
        if error_code(error) in _OUR_BUGS:
            raise
        raise UnavailableError(strings.UNAVAILABLE.format(cause=error)) from error


def _concerned(db: sqlite3.Connection, players: Iterable[int]) -> set[str]:
    return {row["id"] for player in players for row in db.execute(_CONCERNED, {"player": player})}


def encode_rules(rules: Rules) -> str:
    return json.dumps([rules.mode, rules.rows, rules.columns, rules.target])


@lru_cache(maxsize=32)
def decode_rules(text: str) -> Rules:
    mode, *numbers = json.loads(text)
    return Rules(Mode(mode), *numbers)


def encode_state(state: State) -> str:
    return json.dumps(
        [encode_rules(state.rules), state.grid, state.rng, state.score, state.moves, state.newest]
    )


def decode_state(text: str) -> State:
    rules, grid, rng, score, moves, newest = json.loads(text)
    return State(decode_rules(rules), tuple(map(tuple, grid)), rng, score, moves, newest and tuple(newest))
