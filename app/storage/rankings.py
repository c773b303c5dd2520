"""Lists of games: the latest, the best, the totals and a server's leaderboard.

The caller holds the transaction.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from ..engine import Mode, Rules
from ..game import Origin
from ..game.bests import PersonalBests
from . import rows
from .models import DamagedEntry, Entry
from .rows import GAME_COLUMNS
from .schema import BY_RULES, NO_MOVE, OF_RULES, PLAYED, RANKED, rules_columns

PLACES = 5
LEADERBOARD_PLACES = 10

_MARKED = f"(helps != '' OR NOT {RANKED})"
_RULES = "mode, rows, columns, target"


class Bests(NamedTuple):
    """The best games under one set of rules, from the best down."""

    rules: Rules
    ranked: list[Entry]
    marked: list[Entry]
    own: list[Entry]
    """The list that players see: whole games, helped or not, that count as played."""


class Totals(NamedTuple):
    """A count of games."""

    played: int
    won: int
    top_tiles: dict[int, int]
    """How many games had each tile as their highest, from the highest tile down."""


class Scores(NamedTuple):
    """A player's best games, and their totals."""

    bests: list[Bests]
    own: Totals
    """The totals that players see, which leave out the games that were joined part-way."""
    every: Totals
    """The totals in the JSON, which count every game with a move."""


Leaderboard = dict[date | Rules, list[Entry]]
"""Each player's best unhelped game, from the best down: in a day's daily, and in each mode at its size."""


def latest(db: sqlite3.Connection, player: int, skip: int, count: int) -> list[Entry | DamagedEntry]:
    """A page of the games with a move: unfinished ones first, and in each kind the last played first."""
    order = "ORDER BY finished, played DESC"
    page = f"SELECT id FROM games WHERE player = ? AND NOT {NO_MOVE} {order} LIMIT ? OFFSET ?"
    query = f"SELECT {GAME_COLUMNS} FROM games WHERE id IN ({page}) {order}"
    entries: list[Entry | DamagedEntry] = []
    for row in db.execute(query, (player, count, skip)):
        try:
            entries.append(rows.entry(row))
        except rows.DamagedRowError:
            entries.append(DamagedEntry(row["id"]))
    return entries


def personal_bests(
    db: sqlite3.Connection, player: int, rules: Rules, without: int | None = None
) -> PersonalBests:
    """A player's best scores and splits under these rules, leaving out one game."""
    values = {"player": player, "without": without, **rules_columns(rules)}
    others = f"player = :player AND {OF_RULES} AND id IS NOT :without"
    splits = f"""SELECT exponent, min(splits.seconds) AS seconds FROM {BY_RULES} JOIN splits ON game = id
        WHERE {others} AND {RANKED} AND 1 << exponent <= unhelped_tile GROUP BY exponent ORDER BY exponent"""
    highest = f"""SELECT max(best_score), max(best_tile) FROM {BY_RULES}
        WHERE {others} AND {PLAYED} AND {_is_number("best_score")} AND {_is_number("best_tile")}"""
    score, tile = db.execute(highest, values).fetchone()
    return PersonalBests(
        score=rows.number(score or 0),
        splits=dict(rows.undamaged(rows.split, db.execute(splits, values))),
        tile=rows.number(tile or 0),
    )


def scores(db: sqlite3.Connection, player: int) -> Scores:
    ranked = _places(db, player, RANKED, "unhelped_score", rows.ranked_entry)
    marked = _places(db, player, _MARKED, "best_score", rows.entry)
    own = _places(db, player, PLAYED, "best_score", rows.entry)
    every_rules = sorted({*ranked, *marked}, key=_rules_order)
    bests = [Bests(rules, ranked[rules], marked[rules], own[rules]) for rules in every_rules]
    return Scores(bests, own=_totals(db, player, PLAYED), every=_totals(db, player, f"NOT {NO_MOVE}"))


def leaderboard(db: sqlite3.Connection, day: date) -> Leaderboard:
    tables: Leaderboard = {day: daily_leaders(db, day, LEADERBOARD_PLACES)}
    # The winning number changes no tile and no point, so it does not divide a table.
    of_mode = "origin = 'random' AND mode = :mode AND rows = :rows AND columns = :columns"
    for mode in Mode:
        rules = Rules(mode, mode.side, mode.side)
        tables[rules] = _leaders(db, of_mode, rules_columns(rules), LEADERBOARD_PLACES)
    return tables


def daily_leaders(db: sqlite3.Connection, day: date, places: int) -> list[Entry]:
    values: dict[str, object] = {"day": str(day), "origin": Origin.DAILY.value}
    return _leaders(db, "day = :day AND origin = :origin", values, places)


def _leaders(db: sqlite3.Connection, condition: str, values: dict[str, object], places: int) -> list[Entry]:
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    query = f"""SELECT {GAME_COLUMNS}, name FROM (
            SELECT leader, name, score FROM (
                SELECT id AS leader, player, max(unhelped_score) AS score FROM games
                WHERE {condition} AND {_is_number("unhelped_score")} GROUP BY player
            ) JOIN players ON players.id = player
            WHERE ranked AND NOT banned AND score > 0 ORDER BY score DESC, leader LIMIT :places
        ) JOIN games ON games.id = leader ORDER BY score DESC, leader"""
    return rows.undamaged(rows.ranked_entry, db.execute(query, values | {"places": places}))


def _places(
    db: sqlite3.Connection, player: int, condition: str, score: str, decode: Callable[[rows.Row], Entry]
) -> defaultdict[Rules, list[Entry]]:
    """Under each set of rules, the games that meet a condition and are the best by one of the scores."""
    query = f"""SELECT {GAME_COLUMNS} FROM games JOIN (
            SELECT id, row_number() OVER (PARTITION BY {_RULES} ORDER BY {score} DESC, id) AS place
            FROM games WHERE player = ? AND {score} > 0 AND {condition} AND NOT {NO_MOVE}
        ) USING (id) WHERE place <= {PLACES} ORDER BY place"""
    places = defaultdict(list)
    for entry in rows.undamaged(decode, db.execute(query, (player,))):
        places[entry.rules].append(entry)
    return places


def _totals(db: sqlite3.Connection, player: int, condition: str) -> Totals:
    query = f"""SELECT best_tile, count(*) AS games, sum(best_tile >= target) AS won FROM games
        WHERE player = ? AND {condition} AND {_is_number("best_tile")}
        GROUP BY best_tile ORDER BY best_tile DESC"""
    found = db.execute(query, (player,)).fetchall()
    top_tiles = {rows.number(row["best_tile"]): row["games"] for row in found}
    return Totals(sum(top_tiles.values()), sum(row["won"] for row in found), top_tiles)


def _rules_order(rules: Rules) -> tuple[int, ...]:
    return list(Mode).index(rules.mode), rules.rows, rules.columns, rules.target


def _is_number(column: str) -> str:
    """The condition that a column holds a packed number. A damaged value must not win a maximum."""
    return f"typeof({column}) IN ('integer', 'blob') AND {column} >= 0"
