"""Migrates the folder of a server of release 2, which kept its races in `club.db`."""

import json
import logging
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from . import wire
from .journal import Journals
from .race import GIVE_UP, TIME_UP, Event, Race, Racer

DATABASE = "club.db"
log = logging.getLogger("tui2048.serve")


def migrate(folder: Path, journals: Journals) -> None:
    """Give each started race a journal, and only then remove what the old club used."""
    path = folder / DATABASE
    if path.exists():
        try:
            races = _read_races(path)
        except (sqlite3.Error, ValueError, TypeError, LookupError) as error:
            log.warning("the races in %s cannot be read, so it is set aside: %s", path, error)
            for file in folder.glob(f"{DATABASE}*"):
                file.replace(file.with_name(f"damaged-{file.name}"))
        else:
            for race in races:
                journals.write(race)
    for file in sorted(folder.glob(f"{DATABASE}*")):
        file.unlink()
    shutil.rmtree(folder / "pipes", ignore_errors=True)


def _read_races(path: Path) -> list[Race]:
    with closing(sqlite3.connect(path)) as db:
        db.row_factory = sqlite3.Row
        series: dict[int, int] = {}
        races = []
        for row in db.execute("SELECT * FROM races WHERE starts IS NOT NULL ORDER BY id").fetchall():
            racers = db.execute("SELECT * FROM racers WHERE race = ? ORDER BY rowid", (row["id"],)).fetchall()
            race = _race(row, racers, series.get(row["id"], row["id"]))
            series[row["rematch"]] = race.series
            races.append(race)
    return races


def _race(row: sqlite3.Row, racers: list[sqlite3.Row], series: int) -> Race:
    """Play a race again. Only each racer's last move has a time, so all their moves are given that one."""
    race = Race(row["id"], series, wire.decode_rules(json.loads(row["rules"])))
    race.racers = [Racer(racer["player"], racer["name"], stored=bool(racer["stored"])) for racer in racers]
    race.start(row["seed"], row["starts"])
    events: list[Event] = []
    for racer in racers:
        when = racer["moved"] or row["starts"]
        events += [Event(when, racer["player"], letter) for letter in racer["moves"]]
        if racer["status"] == "gave up":
            events.append(Event(when, racer["player"], GIVE_UP))
    for event in sorted(events, key=lambda event: event.time):
        race.replay(event)
    if row["over"] and not race.is_over:
        race.replay(Event(row["deadline"], 0, TIME_UP))
    return race
