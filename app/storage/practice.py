"""The reviews of a player's finished games, and their mistakes as positions to practise.

Each of the coach's styles has its own. The caller holds the transaction.
"""

import json
import sqlite3

from ..coach.terms import Kind
from ..engine import Rules
from . import games, rows
from .models import PracticePosition, StoredReview
from .schema import BY_RULES, OF_RULES, PLAYED, rules_columns

_OWN_FINISHED = f"player = :player AND finished AND {PLAYED}"
_OF_REVIEW = "game = :game AND style = :style"


def save_review(db: sqlite3.Connection, player: int, review: StoredReview) -> None:
    """Keep a review, if the game is the player's own and finished.

    It replaces the game's earlier review, but a position that is in both keeps its last answer.
    """
    key = {"game": review.game, "style": review.style}
    claim = f"""INSERT OR REPLACE INTO reviews (game, style, revision, cause)
        SELECT id, :style, revision, :cause FROM games WHERE id = :game AND {_OWN_FINISHED}"""
    if not db.execute(claim, key | {"player": player, "cause": review.cause}).rowcount:
        return
    earlier = db.execute(f"SELECT grid, answered, correct FROM mistakes WHERE {_OF_REVIEW}", key)
    answers = {row["grid"]: dict(row) for row in earlier}
    db.execute(f"DELETE FROM mistakes WHERE {_OF_REVIEW}", key)
    statement = """INSERT INTO mistakes
        (game, style, number, grid, played, better, kind, cost, answered, correct)
        VALUES (:game, :style, :number, :grid, :played, :better, :kind, :cost, :answered, :correct)"""
    for place, mistake in enumerate(review.mistakes):
        grid = json.dumps(mistake.grid)
        columns = {
            "number": mistake.number,
            "grid": grid,
            "played": mistake.played.value,
            "better": mistake.better.value,
            "kind": mistake.kind,
            "cost": len(review.mistakes) - place,  # it only puts the gravest first
            "answered": None,
            "correct": None,
        }
        db.execute(statement, key | columns | answers.get(grid, {}))


def save_answer(db: sqlite3.Connection, player: int, position: PracticePosition, correct: bool) -> None:
    statement = f"""UPDATE mistakes SET answered = :now, correct = :correct
        WHERE {_OF_REVIEW} AND number = :number AND (SELECT player FROM games WHERE id = game) = :player"""
    values = {
        "game": position.game,
        "style": position.style,
        "number": position.number,
        "player": player,
        "now": games.now(),
        "correct": correct,
    }
    db.execute(statement, values)


def unreviewed(db: sqlite3.Connection, player: int, style: str, rules: Rules | None, among: int) -> list[int]:
    """Those of a player's last `among` finished games that have no review, the last played first."""
    table, condition, values = _games_of(rules)
    query = f"""SELECT id FROM (
            SELECT id, revision AS latest, played FROM {table}
            WHERE {_OWN_FINISHED} AND {condition} ORDER BY played DESC LIMIT :among
        ) WHERE latest IS NOT (SELECT revision FROM reviews WHERE game = id AND style = :style)
        ORDER BY played DESC"""
    values |= {"player": player, "style": style, "among": among}
    return [row["id"] for row in db.execute(query, values)]


def positions(
    db: sqlite3.Connection, player: int, style: str, count: int, kind: Kind | None, rules: Rules | None
) -> list[PracticePosition]:
    """Positions to try: those last answered wrongly, then new ones, then those answered correctly.

    New ones come from the latest game first, and answered ones from the oldest answer first.
    """
    table, condition, values = _games_of(rules)
    query = f"""SELECT mistakes.*, mode, rows, columns, target FROM {table} JOIN mistakes ON game = id
        WHERE player = :player AND {condition} AND style = :style AND (:kind IS NULL OR kind = :kind)
        ORDER BY coalesce(correct, 0.5), answered, games.played DESC, cost DESC LIMIT :count"""
    values |= {"player": player, "style": style, "count": count, "kind": kind}
    return rows.undamaged(rows.practice_position, db.execute(query, values))


def positions_of(db: sqlite3.Connection, player: int, review: StoredReview) -> list[PracticePosition]:
    """The positions that a review will give once it is saved."""
    query = f"SELECT mode, rows, columns, target FROM games WHERE id = :game AND {_OWN_FINISHED}"
    found = rows.undamaged(rows.rules, db.execute(query, {"game": review.game, "player": player}))
    if not found:
        return []
    return [
        PracticePosition(
            number=mistake.number,
            grid=mistake.grid,
            played=mistake.played,
            better=mistake.better,
            kind=mistake.kind,
            game=review.game,
            style=review.style,
            rules=found[0],
        )
        for mistake in review.mistakes
    ]


def due_count(db: sqlite3.Connection, player: int, style: str) -> int:
    """How many positions have never been answered, or were last answered wrongly."""
    query = """SELECT count(*) FROM games JOIN mistakes ON game = id
        WHERE player = ? AND style = ? AND NOT coalesce(correct, 0)"""
    return int(db.execute(query, (player, style)).fetchone()[0])


def causes(
    db: sqlite3.Connection, player: int, style: str, count: int, rules: Rules | None
) -> list[Kind | None]:
    """The main cause in each of the last reviewed games, the last played first."""
    table, condition, values = _games_of(rules)
    query = f"""SELECT cause FROM {table} JOIN reviews ON game = id AND style = :style
        WHERE player = :player AND {condition} ORDER BY played DESC LIMIT :count"""
    values |= {"player": player, "style": style, "count": count}
    return rows.undamaged(rows.cause, db.execute(query, values))


def _games_of(rules: Rules | None) -> tuple[str, str, dict[str, object]]:
    """The table, the condition and its values that select the games under one set of rules, or under any."""
    if rules is None:
        return "games", "TRUE", {}
    return BY_RULES, OF_RULES, rules_columns(rules)
