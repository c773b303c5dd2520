"""What any process does on noticing that it is due: removing dead windows, and finishing races."""

import sqlite3
from contextlib import suppress

from ..game import Game, Origin, Record
from ..storage import Store, StoreFullError
from . import online, pipes, races
from .database import ClubDatabase, decode_rules
from .races import Window


def remove_window(database: ClubDatabase, window_id: str, player: int) -> None:
    with database.change(player) as db:
        races.drop(db, window_id)
        online.depart(db, window_id)


def remove_dead_windows(database: ClubDatabase) -> None:
    """Remove the windows of processes that were killed, and so could not remove their own."""
    with database.read() as db:
        windows = db.execute("SELECT id, player FROM windows").fetchall()
    for window_id, player in windows:
        if not pipes.has_reader(database.pipes / window_id):
            remove_window(database, window_id, player)
            with suppress(OSError):
                (database.pipes / window_id).unlink()


def end_abandoned_races(database: ClubDatabase) -> None:
    with database.read() as db:
        players = [racer["player"] for race in races.abandoned(db) for racer in races.racers(db, race)]
    if players:
        with database.change(*players) as db:
            for race in races.abandoned(db):  # asked again: a move may have come meanwhile
                races.end_on_score(db, race)


def store_race_games(database: ClubDatabase, window: Window, store: Store, games: dict[int, Game]) -> None:
    """Put the player's games from races that are over among their own, and in `games` by race.

    A game for which the store has no room waits for the player's next visit.
    """
    with database.read() as db:
        rows = races.unstored(db, window)
    for row in rows:
        if row["race"] in games:
            continue
        game, last = _game(row), store.last_played()
        with suppress(StoreFullError), database.write() as db:
            if races.mark_stored(db, row["race"], window.player):
                store.add(game)
        games[row["race"]] = game
        if last:
            store.resume(last)  # the next visit opens the player's own game, and not the race


def _game(row: sqlite3.Row) -> Game:
    record = Record(decode_rules(row["rules"]), row["seed"], None, row["moves"])
    return Game.from_record(record, origin=Origin.RACE)
