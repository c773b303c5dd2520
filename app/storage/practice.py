"""The reviews of a player's finished games, and their mistakes as positions to practise.

Each of the coach's styles has its own. The caller holds the transaction.
"""

import json
import sqlite3
from collections.abc import Sequence

from ..coach.terms import Kind, Mistake
from ..engine import Rules
from . import games, rows
from .models import PracticePosition
from .schema import BY_RULES, OF_RULES, PLAYED, rules_columns

_FINISHED = f"finished AND {PLAYED}"
_OF_REVIEW = "game = :game AND style = :style"


def save_review(
    db: sqlite3.Connection,
    player: int,
    game_id: int,
    style: str,
    mistakes: Sequence[Mistake],
    cause: Kind | None,
) -> None:
    """Keep a review, if the game is the player's own and finished. `mistakes` has the worst first.

    It replaces the game's earlier review, but a position that is in both keeps its last answer.
    """
    key = {"game": game_id, "style": style}
    claim = f"""INSERT OR REPLACE INTO reviews (game, style, revision, cause)
        SELECT id, :style, revision, :cause FROM games
        WHERE id = :game AND player = :player AND {_FINISHED}"""
    if not db.execute(claim, key | {"player": player, "cause": cause}).rowcount:
        return
    earlier = db.execute(f"SELECT grid, answered, correct FROM mistakes WHERE {_OF_REVIEW}", key)
    answers = {row["grid"]: dict(row) for row in earlier}
    db.execute(f"DELETE FROM mistakes WHERE {_OF_REVIEW}", key)
    statement = """INSERT INTO mistakes
        (game, style, number, grid, played, better, kind, cost, answered, correct)
        VALUES (:game, :style, :number, :grid, :played, :better, :kind, :cost, :answered, :correct)"""
    for place, mistake in enumerate(mistakes):
        grid = json.dumps(mistake.grid)
        columns = {
            "number": mistake.number,
            "grid": grid,
            "played": mistake.played,
            "better": mistake.better,
            "kind": mistake.kind,
            "cost": len(mistakes) - place,  # it only puts the worst first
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
    query = f"""SELECT id FROM (
            SELECT id, revision AS latest, played FROM own WHERE {_FINISHED} ORDER BY played DESC LIMIT :among
        ) WHERE latest IS NOT (SELECT revision FROM reviews WHERE game = id AND style = :style)
        ORDER BY played DESC"""
    return [row["id"] for row in _select(db, query, rules, player=player, style=style, among=among)]


def positions(
    db: sqlite3.Connection, player: int, style: str, count: int, kind: Kind | None, rules: Rules | None
) -> list[PracticePosition]:
    """Positions to try: those last answered wrongly, then new ones, then those answered correctly.

    New ones come from the latest game first, and answered ones from the oldest answer first.
    """
    query = """SELECT mistakes.*, mode, rows, columns, target FROM own JOIN mistakes ON game = id
        WHERE style = :style AND (:kind IS NULL OR kind = :kind)
        ORDER BY coalesce(correct, 0.5), answered, own.played DESC, cost DESC LIMIT :count"""
    found = _select(db, query, rules, player=player, style=style, count=count, kind=kind)
    return rows.undamaged(rows.practice_position, found)


def due_count(db: sqlite3.Connection, player: int, style: str) -> int:
    """How many positions have never been answered, or were last answered wrongly."""
    query = """SELECT count(*) FROM games JOIN mistakes ON game = id
        WHERE player = ? AND style = ? AND NOT coalesce(correct, 0)"""
    return int(db.execute(query, (player, style)).fetchone()[0])


def causes(
    db: sqlite3.Connection, player: int, style: str, count: int, rules: Rules | None
) -> list[Kind | None]:
    """The main cause in each of the last reviewed games, the last played first."""
    query = """SELECT cause FROM own JOIN reviews ON game = id AND style = :style
        ORDER BY played DESC LIMIT :count"""
    return rows.undamaged(rows.cause, _select(db, query, rules, player=player, style=style, count=count))


def _select(db: sqlite3.Connection, query: str, rules: Rules | None, **values: object) -> sqlite3.Cursor:
    """Run a query in which `own` is the table of the player's games: under these rules, or under any."""
    own = "games WHERE player = :player"
    if rules:
        own = f"{BY_RULES} WHERE player = :player AND {OF_RULES}"
        values |= rules_columns(rules)
    return db.execute(f"WITH own AS (SELECT * FROM {own}) {query}", values)
