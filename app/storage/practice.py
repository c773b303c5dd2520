"""The mistakes that reviews found in a player's finished games, kept as positions to practise."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..engine import Rules
from . import games, rows
from .models import Mistake, PracticePosition
from .saving import BaseStore
from .schema import OF_RULES, PLAYED, rules_columns

RECENT = 10

_OWN_FINISHED = f"player = :player AND finished AND {PLAYED}"
_OF_REVIEW = "game = :game AND style = :style"


@dataclass(frozen=True)
class Habit:
    """The kind of mistake that cost most in the last ten reviewed games."""

    kind: str
    games: int
    """How many of them had it."""
    out_of: int
    before: int | None
    """How many of the ten before them had it, once there are ten."""


class PracticeQueries(BaseStore):
    """The part of `Store` that keeps practice positions. Each of the coach's styles has its own."""

    def unreviewed_games(
        self, style: str, count: int, rules: Rules | None = None, *, among: int = -1
    ) -> list[int]:
        """The ids of the player's own finished games that have no saved review, the last played first.

        With `among`, it looks no further back than so many games.
        """
        query = f"""SELECT id FROM (
                SELECT id, revision AS latest, played FROM games
                WHERE {_OWN_FINISHED} {f"AND {OF_RULES}" if rules else ""} ORDER BY played DESC LIMIT :among
            ) WHERE latest IS NOT (SELECT revision FROM reviews WHERE game = id AND style = :style)
            ORDER BY played DESC LIMIT :count"""
        values = {"style": style, "count": count, "among": among, **(rules_columns(rules) if rules else {})}
        return self._select(lambda row: rows.number(row["id"]), query, **values)

    def save_review(self, game_id: int, style: str, mistakes: Iterable[Mistake]) -> None:
        """Keep a review's mistakes, or that it found none, if the game is the player's own and finished.

        It replaces the game's earlier review, but a position that is in both keeps its last answer.
        """
        review = {"game": game_id, "style": style}
        found = [review | _mistake_columns(mistake) for mistake in mistakes]

        def save(db: sqlite3.Connection) -> None:
            claim = f"""INSERT OR REPLACE INTO reviews (game, style, revision)
                SELECT id, :style, revision FROM games WHERE id = :game AND {_OWN_FINISHED}"""
            if not db.execute(claim, review | {"player": self.player_id}).rowcount:
                return
            answered = db.execute(f"SELECT grid, answered, correct FROM mistakes WHERE {_OF_REVIEW}", review)
            answers = {row["grid"]: dict(row) for row in answered}
            db.execute(f"DELETE FROM mistakes WHERE {_OF_REVIEW}", review)
            db.executemany(
                """INSERT INTO mistakes
                   (game, style, number, grid, played, better, kind, cost, answered, correct) VALUES
                   (:game, :style, :number, :grid, :played, :better, :kind, :cost, :answered, :correct)""",
                [it | answers.get(it["grid"], {"answered": None, "correct": None}) for it in found],
            )

        self._write(save, None)

    def practice_positions(
        self, style: str, count: int, kind: str | None = None, rules: Rules | None = None
    ) -> list[PracticePosition]:
        """Positions to try: those last answered wrongly, then new ones, then those answered correctly.

        New ones come from the latest game first, and answered ones from the oldest answer first.
        """
        query = f"""SELECT mistakes.*, mode, rows, columns, target FROM games JOIN mistakes ON game = id
            WHERE player = :player AND style = :style AND (:kind IS NULL OR kind = :kind)
                {f"AND {OF_RULES}" if rules else ""}
            ORDER BY coalesce(correct, 0.5), answered, games.played DESC, cost DESC LIMIT :count"""
        values = rules_columns(rules) if rules else {}
        return self._select(rows.practice_position, query, style=style, count=count, kind=kind, **values)

    def answer_position(self, position: PracticePosition, correct: bool) -> None:
        query = f"""UPDATE mistakes SET answered = :now, correct = :correct
            WHERE {_OF_REVIEW} AND number = :number
                AND (SELECT player FROM games WHERE id = game) = :player"""
        values = {
            "game": position.game,
            "style": position.style,
            "number": position.number,
            "player": self.player_id,
            "now": games.now(),
            "correct": correct,
        }
        self._write(lambda db: db.execute(query, values).rowcount, 0)

    def mistake_kinds(self, style: str, rules: Rules, count: int = 2 * RECENT) -> list[dict[str, float]]:
        """For each of the last reviewed games, the latest first: what each kind of mistake in it cost."""
        query = f"""SELECT id, kind, total(cost) AS cost FROM (
                SELECT id, played AS time FROM games JOIN reviews ON game = id AND style = :style
                WHERE player = :player AND {OF_RULES} ORDER BY played DESC LIMIT :count
            ) LEFT JOIN mistakes ON game = id AND style = :style GROUP BY id, kind ORDER BY time DESC"""
        found = self._select(
            lambda row: (row["id"], [] if row["kind"] is None else [rows.kind_cost(row)]),
            query,
            style=style,
            count=count,
            **rules_columns(rules),
        )
        by_game: dict[int, dict[str, float]] = {}
        for game_id, costs in found:
            by_game.setdefault(game_id, {}).update(costs)
        return list(by_game.values())

    def costliest_habit(self, style: str, rules: Rules) -> Habit | None:
        """The costliest kind of mistake of late. None until a reviewed game has one that cost something."""
        kinds = self.mistake_kinds(style, rules)
        recent, earlier = kinds[:RECENT], kinds[RECENT:]
        costs: Counter[str] = Counter()
        for game in recent:
            costs.update(game)
        if not any(costs.values()):
            return None
        ((kind, _),) = costs.most_common(1)
        before = sum(kind in game for game in earlier) if len(earlier) == RECENT else None
        return Habit(kind, sum(kind in game for game in recent), len(recent), before)


def _mistake_columns(mistake: Mistake) -> dict[str, object]:
    return {
        "number": mistake.number,
        "grid": json.dumps(mistake.grid),
        "played": mistake.played.value,
        "better": mistake.better.value,
        "kind": str(mistake.kind),
        "cost": float(mistake.cost),
    }
