"""How a player is getting on: results over time under each set of rules, and the dailies played.

The caller holds the transaction.
"""

import sqlite3
from bisect import bisect_left
from datetime import date
from typing import NamedTuple

from ..engine import Rules
from ..game import Origin
from ..game.daily import Dailies
from ..game.standing import Result
from . import rankings, rows
from .schema import BY_RULES, NO_MOVE, OF_RULES, PLAYED, rules_columns

RECENT = 10


class Progress(NamedTuple):
    """A player's games under one set of rules, without those that were joined part-way."""

    rules: Rules
    results: list[Result]
    """One for each game with a move, the oldest first."""
    best: int
    """The best score of these games, or 0."""
    best_splits: dict[int, float]

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.tile >= self.rules.target for result in self.results)

    @property
    def recent_mean(self) -> int | None:
        """The mean score of the last ten games. One that is still being played would only pull it down."""
        results = self.results
        if not results:
            return None
        if len(results) > 1 and not results[-1].finished:
            results = results[:-1]
        recent = results[-RECENT:]
        return sum(result.score for result in recent) // len(recent)

    @property
    def reached(self) -> dict[int, int]:
        """How many games reached each tile or a higher one, from the lowest top tile to the highest."""
        tiles = sorted(result.tile for result in self.results)
        reached = {}
        tile = min(tiles, default=0)
        while count := len(tiles) - bisect_left(tiles, tile):
            reached[tile] = count
            tile *= 2
        return reached


def played_rules(db: sqlite3.Connection, player: int) -> list[Rules]:
    """Every set of rules that has progress to show, the last played first."""
    query = f"""SELECT DISTINCT mode, rows, columns, target FROM games INDEXED BY games_by_time
        WHERE player = ? AND {PLAYED} ORDER BY played DESC"""
    return rows.undamaged(rows.rules, db.execute(query, (player,)))


def under(db: sqlite3.Connection, player: int, rules: Rules) -> Progress:
    query = f"""SELECT {rows.RESULT_COLUMNS} FROM {BY_RULES}
        WHERE player = :player AND {OF_RULES} AND {PLAYED} ORDER BY played"""
    results = rows.undamaged(rows.result, db.execute(query, {"player": player, **rules_columns(rules)}))
    bests = rankings.personal_bests(db, player, rules)
    return Progress(rules, results, bests.score, bests.splits)


def dailies(db: sqlite3.Connection, player: int, today: date) -> Dailies:
    query = f"""SELECT dailies.day, {rows.RESULT_COLUMNS}
        FROM dailies LEFT JOIN games INDEXED BY games_by_day
            ON games.day = dailies.day AND games.player = :player AND origin = :origin
        WHERE dailies.player = :player AND (id IS NULL OR NOT {NO_MOVE}) ORDER BY dailies.day"""
    found = db.execute(query, {"player": player, "origin": Origin.DAILY.value})
    return Dailies(dict(rows.undamaged(_day_and_result, found)), today)


def _day_and_result(row: rows.Row) -> tuple[date, Result | None]:
    """A day stays in the streak even if its game is deleted or damaged."""
    day = rows.day(row)
    try:
        return day, rows.result(row)
    except rows.DamagedRowError:
        return day, None
