"""Races as a front end shows them. The caller holds the transaction."""

import math
import sqlite3
import time
from dataclasses import replace

from ..engine import top_tile
from . import races, strings
from .database import decode_rules, decode_state
from .view import LiveBoard, Phase, Race, Racer, RacerStatus


def in_lobby(db: sqlite3.Connection) -> tuple[Race, ...]:
    return tuple(_race(db, row) for row in db.execute("SELECT * FROM races WHERE over = 0 ORDER BY id"))


def with_board(db: sqlite3.Connection, own: sqlite3.Row, shown: Race | None) -> Race:
    """The race of `races.of_window`, with that racer's board and nobody else's."""
    race = _race(db, own)
    if race.phase is Phase.COUNTDOWN or not own["state"]:
        return race
    return replace(race, board=LiveBoard.after(shown.board if shown else None, decode_state(own["state"])))


def result(db: sqlite3.Connection, own: sqlite3.Row) -> str:
    """How a race ended, for a racer who was not there to see."""
    race = _race(db, own)
    if not race.winner:
        return strings.RACE_WON_BY_NOBODY.format(tile=race.rules.target)
    sentence = strings.RACE_WON_BY_YOU if race.winner.id == own["player"] else strings.RACE_WON_BY
    return sentence.format(name=race.winner.name, tile=race.rules.target)


def _race(db: sqlite3.Connection, row: sqlite3.Row) -> Race:
    countdown = 0
    if row["over"]:
        phase = Phase.OVER
    elif row["starts"]:
        countdown = max(0, min(races.COUNTDOWN_SECONDS, math.ceil(row["starts"] - time.time())))
        phase = Phase.COUNTDOWN if countdown else Phase.RUNNING
    else:
        phase = Phase.OPEN
    racers = tuple(_racer(it, phase) for it in races.racers(db, row["id"]))
    winner = next((it for it in racers if it.id == row["winner"]), None)
    offered = phase is Phase.OVER and races.is_open(db, row["rematch"])
    return Race(row["id"], decode_rules(row["rules"]), phase, racers, row["size"], countdown, winner, offered)


def _racer(row: sqlite3.Row, phase: Phase) -> Racer:
    status = RacerStatus(row["status"])
    if status is RacerStatus.PLAYING and not row["window"] and phase is not Phase.OVER:
        status = RacerStatus.DROPPED
    state = decode_state(row["state"]) if row["state"] else None
    score, tile = (state.score, top_tile(state.grid)) if state else (0, 0)
    return Racer(row["player"], row["name"], score, tile, status)
