"""How a player is getting on: results over time under each set of rules, and the run of dailies."""

from collections import Counter
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from ..engine import Rules
from ..game import Origin
from . import rows
from .models import Result
from .rankings import RankingQueries
from .rows import RESULT_COLUMNS
from .schema import NO_MOVE, OF_RULES, PLAYED, rules_columns

RECENT = 10


class Progress(NamedTuple):
    """A player's games under one set of rules, without practice, take-overs and imports."""

    rules: Rules
    results: list[Result]
    """One for each game with a move, the oldest first."""
    best: int
    """The best ranked score, or 0."""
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
        going = self.games > 1 and not self.results[-1].finished
        recent = self.results[: self.games - going][-RECENT:]
        return sum(result.score for result in recent) // len(recent) if recent else None

    @property
    def reached(self) -> dict[int, int]:
        """How many games reached each tile or a higher one, from the lowest top tile to the highest."""
        tops = Counter(result.tile for result in self.results)
        exponents = range(min(tops, default=2).bit_length() - 1, max(tops, default=0).bit_length())
        return {2**it: sum(games for top, games in tops.items() if top >= 2**it) for it in exponents}


class Dailies(NamedTuple):
    """The days on which a player made a move in the daily game."""

    days: dict[date, Result | None]
    """Each day's first attempt, the oldest first. None if it has been deleted."""
    today: date

    @property
    def streak(self) -> int:
        """The days in a row up to today or, while today's is still to be played, up to yesterday."""
        return self._run_from(self.today - timedelta(self.today not in self.days), step=-1)

    @property
    def best_streak(self) -> int:
        firsts = (day for day in self.days if day - timedelta(1) not in self.days)
        return max((self._run_from(day, step=1) for day in firsts), default=0)

    def _run_from(self, day: date, step: int) -> int:
        return next(length for length in count() if day + timedelta(length * step) not in self.days)


class ProgressQueries(RankingQueries):
    """The part of `Store` that follows a player's results over time."""

    def played_rules(self) -> list[Rules]:
        """Every set of rules that has progress to show, the last played first."""
        query = f"""SELECT DISTINCT mode, rows, columns, target FROM games INDEXED BY games_by_time
            WHERE player = :player AND {PLAYED} ORDER BY played DESC"""
        return self._select(rows.rules, query)

    def progress(self, rules: Rules) -> Progress:
        query = f"""SELECT {RESULT_COLUMNS} FROM games
            WHERE player = :player AND {OF_RULES} AND {PLAYED} ORDER BY played"""
        results = self._select(rows.result, query, **rules_columns(rules))
        return Progress(rules, results, self.best_scores(rules)[0], self.best_splits(rules))

    def dailies(self, today: date) -> Dailies:
        query = f"""SELECT dailies.day, id, {RESULT_COLUMNS}
            FROM dailies LEFT JOIN games INDEXED BY games_by_day
                ON games.day = dailies.day AND games.player = :player AND origin = :origin
            WHERE dailies.player = :player AND (id IS NULL OR NOT {NO_MOVE}) ORDER BY dailies.day"""
        days = self._select(
            lambda row: (rows.day(row), rows.result(row) if row["id"] else None),
            query,
            origin=Origin.DAILY.value,
        )
        return Dailies(dict(days), today)
