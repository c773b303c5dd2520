"""Results and bans in the server's database."""

import json
import logging
import sqlite3
from dataclasses import asdict, dataclass
from pathlib import Path

from ..engine import Mode, Rules
from ..game import Game, Origin
from ..storage import games, players
from ..storage.database import Database
from ..storage.models import tagged
from .folder import GAMES
from .race import Race, Racer, Status

log = logging.getLogger("tui2048.serve")


@dataclass(frozen=True)
class Member:
    """A player as the host sees them."""

    name: str
    key: str
    """The key's fingerprint, or a random stand-in for a guest."""
    is_guest: bool
    games: int
    banned: bool


class Archive:
    """The club's queries. Each may wait for a lock, and raises `StorageError` if it fails.

    Use it from one thread. With `read_only` it changes no file, not even to migrate it.
    """

    def __init__(self, folder: Path, max_games: int | None = None, *, read_only: bool = False) -> None:
        self._max_games = max_games
        self._database = Database(folder / GAMES, read_only=read_only)

    def close(self) -> None:
        self._database.close()

    def is_current(self) -> bool:
        """False if an earlier release wrote the file, and no server has migrated it yet."""
        return self._database.is_current()

    # Players

    def members(self) -> dict[int, Member]:
        """Every player, by number."""
        query = "SELECT *, (SELECT count(*) FROM games WHERE player = players.id) AS games FROM players"
        with self._database.read() as db:
            return {row["id"]: _member(row) for row in db.execute(query)}

    def bans(self) -> dict[int, str]:
        """The key of each banned player."""
        with self._database.read() as db:
            return {row["id"]: row["key"] for row in db.execute("SELECT id, key FROM players WHERE banned")}

    def set_banned(self, player: int, banned: bool) -> None:
        with self._database.write() as db:
            db.execute("UPDATE players SET banned = ? WHERE id = ?", (banned, player))

    def forget_guests(self) -> None:
        """Delete the guests that a killed server left behind."""
        with self._database.write() as db:
            players.forget_guests(db)

    # Results

    def numbers(self) -> set[int]:
        """The numbers of all the stored races."""
        with self._database.read() as db:
            return {number for (number,) in db.execute("SELECT number FROM races")}

    def results(self, latest: int | None = None) -> list[Race]:
        """All races, or the latest with the rest of their series, in the order in which they ended."""
        condition = "series IN (SELECT series FROM races ORDER BY ended DESC LIMIT ?)"
        with self._database.read() as db:
            return _read_races(db, condition, -1 if latest is None else latest)

    def save(self, race: Race) -> None:
        """Store a result, and put each racer's game among their own: all in one transaction, or nothing."""
        played = {racer: _game(race, racer) for racer in race.racers if racer.moves and not racer.stored}
        with self._database.write() as db:
            if db.execute("SELECT 1 FROM races WHERE number = ?", (race.number,)).fetchone():
                return
            _insert_race(db, race)
            for place, racer in enumerate(race.standings(), 1):
                stored = racer not in played or self._add_game(db, racer.player, played[racer])
                _insert_racer(db, race, place, racer, stored)

    def collect(self, player: int) -> list[Race]:
        """Store a player's games that have waited for room, and return the results that they missed."""
        waiting = "number IN (SELECT race FROM racers WHERE player = ? AND NOT (stored AND told))"
        with self._database.read() as db:
            races = _read_races(db, waiting, player)
        if not races:
            return []
        missed = []
        with self._database.write() as db:
            for race in races:
                racer = race.racer(player)
                assert racer
                stored = racer.stored or self._add_game(db, player, _game(race, racer))
                query = "UPDATE racers SET stored = ?, told = 1 WHERE race = ? AND player = ?"
                db.execute(query, (stored, race.number, player))
                if not racer.told:
                    missed.append(race)
        return missed

    def _add_game(self, db: sqlite3.Connection, player: int, game: Game) -> bool:
        """False if the player has no room for it, or was a guest and has gone."""
        if not db.execute("SELECT 1 FROM players WHERE id = ?", (player,)).fetchone():
            return False
        if self._max_games is not None and games.count(db, player) >= self._max_games:
            return False
        games.insert(db, player, game)
        return True


def _member(row: sqlite3.Row) -> Member:
    name = tagged(row["name"], row["id"])
    return Member(name, row["key"], not row["ranked"], row["games"], bool(row["banned"]))


def _game(race: Race, racer: Racer) -> Game:
    return Game.from_record(race.record(racer), origin=Origin.RACE)


def _insert_race(db: sqlite3.Connection, race: Race) -> None:
    db.execute(
        """INSERT INTO races (number, series, mode, rows, columns, target, seed, started, ended)
            VALUES (:number, :series, :mode, :rows, :columns, :target, :seed, :started, :ended)""",
        vars(race) | asdict(race.rules) | {"seed": str(race.seed)},
    )


def _insert_racer(db: sqlite3.Connection, race: Race, place: int, racer: Racer, stored: bool) -> None:
    db.execute(
        """INSERT INTO racers (race, place, player, name, status, score, grid, moves, seconds, stored, told)
            VALUES (:race, :place, :player, :name, :status, :score, :grid, :moves, :seconds, :stored,
                :told)""",
        vars(racer) | {"race": race.number, "place": place, "grid": json.dumps(racer.grid), "stored": stored},
    )


def _read_races(db: sqlite3.Connection, condition: str, value: int) -> list[Race]:
    """The races that meet a condition. One that is damaged is left out."""
    races = []
    for row in db.execute(f"SELECT * FROM races WHERE {condition} ORDER BY ended", (value,)).fetchall():
        racers = db.execute("SELECT * FROM racers WHERE race = ? ORDER BY place", (row["number"],)).fetchall()
        try:
            races.append(_race(row, racers))
        except (ValueError, TypeError):
            log.warning("skipped race %s, which is damaged", row["number"])
    return races


def _race(row: sqlite3.Row, racers: list[sqlite3.Row]) -> Race:
    rules = Rules(Mode(row["mode"]), row["rows"], row["columns"], row["target"])
    return Race(
        row["number"],
        row["series"],
        rules,
        [_racer(racer, rules) for racer in racers],
        seed=int(row["seed"]),
        started=float(row["started"]),
        ended=float(row["ended"]),
    )


def _racer(row: sqlite3.Row, rules: Rules) -> Racer:
    return Racer(
        row["player"],
        row["name"],
        Status(row["status"]),
        int(row["score"]),
        rules.checked_grid(json.loads(row["grid"])),
        row["moves"],
        None if row["seconds"] is None else float(row["seconds"]),
        bool(row["stored"]),
        bool(row["told"]),
    )
