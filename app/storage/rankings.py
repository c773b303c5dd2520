"""Lists of games: the latest, the best, the totals and a server's leaderboard."""

from collections import Counter
from datetime import date
from itertools import groupby
from typing import NamedTuple

from ..engine import Mode, Rules
from ..game import Game, Origin
from . import games, rows
from .models import Entry
from .rows import GAME_COLUMNS
from .saving import BaseStore
from .schema import NO_MOVE, OF_RULES, PLAYED, RANKED, rules_columns

PLACES = 5
LEADERBOARD_PLACES = 10

_MARKED = f"(helps != '' OR NOT {RANKED})"
_RULES = "mode, rows, columns, target"


class Bests(NamedTuple):
    """The best games under one set of rules, from the best down."""

    rules: Rules
    ranked: list[Entry]
    marked: list[Entry]


class Totals(NamedTuple):
    """A count of games."""

    played: int
    won: int
    top_tiles: dict[int, int]
    """How many games had each tile as their highest, from the highest tile down."""


class Scores(NamedTuple):
    """A player's best games, and the totals of every game with a move, which are what the JSON gives."""

    bests: list[Bests]
    played: int
    won: int
    top_tiles: dict[int, int]
    own: Totals
    """The totals to show on screen: without practice, take-overs and imports."""


def best_beside(game: Game, stored: tuple[int, int]) -> int:
    """The score to beat. A marked game cannot enter the ranking, so it is set against every game."""
    return max(stored[bool(game.marks)], game.best.score)


class RankingQueries(BaseStore):
    """The part of `Store` that lists and ranks games."""

    def game_count(self) -> int:
        """How many games `latest` has."""
        return self._db.read(lambda db: games.count(db, self.player_id), 0)

    def latest(self, skip: int, count: int) -> list[Entry]:
        """A page of the games with a move: unfinished ones first, and in each kind the last played first."""
        order = "ORDER BY finished, played DESC"
        page = (
            f"SELECT id FROM games WHERE player = :player AND NOT {NO_MOVE} {order} LIMIT :count OFFSET :skip"
        )
        query = f"SELECT {GAME_COLUMNS} FROM games WHERE id IN ({page}) {order}"
        return self._select(rows.entry, query, skip=skip, count=count)

    def best_scores(self, rules: Rules, without: Game | None = None) -> tuple[int, int]:
        """The best ranked score under these rules, and the best of any game. Each is 0 if there is none."""
        query = f"""SELECT max(CASE WHEN {RANKED} THEN unhelped_score END), max(best_score)
            FROM games WHERE player = :player AND {OF_RULES} AND id IS NOT :without"""
        found = self._select(
            lambda row: (rows.number(row[0] or 0), rows.number(row[1] or 0)),
            query,
            without=self.id_of(without),
            **rules_columns(rules),
        )
        return found[0] if found else (0, 0)

    def best_splits(self, rules: Rules, without: Game | None = None) -> dict[int, float]:
        """The quickest time to each tile under these rules, in ranked games before any help."""
        query = f"""SELECT exponent, min(splits.seconds) AS seconds FROM games JOIN splits ON game = id
            WHERE player = :player AND {OF_RULES} AND {RANKED} AND id IS NOT :without
                AND 1 << exponent <= unhelped_tile
            GROUP BY exponent ORDER BY exponent"""
        return dict(self._select(rows.split, query, without=self.id_of(without), **rules_columns(rules)))

    def scores(self) -> Scores:
        ranked, marked = self._places(ranked=True), self._places(ranked=False)
        every_rules = sorted(
            {*ranked, *marked}, key=lambda it: (list(Mode).index(it.mode), it.rows, it.columns, it.target)
        )
        bests = [Bests(rules, ranked.get(rules, []), marked.get(rules, [])) for rules in every_rules]
        counts = self._select(
            lambda row: tuple(map(rows.number, row)),
            f"""SELECT {PLAYED} AS own, best_tile, count(*), sum(best_tile >= target) FROM games
                WHERE player = :player AND NOT {NO_MOVE} GROUP BY best_tile, own ORDER BY best_tile DESC""",
        )
        every, own = _totals(counts), _totals([it for it in counts if it[0]])
        return Scores(bests, every.played, every.won, every.top_tiles, own)

    def leaderboard(self, day: date) -> dict[str, list[Entry]]:
        """Each player's best unhelped game: for the day's daily, and for each mode at its own size."""
        tables = {f"Daily {day}": self._daily_leaders(day, LEADERBOARD_PLACES)}
        # The winning number changes no tile and no point, so it does not divide a table.
        of_mode = "origin = 'random' AND mode = :mode AND rows = :side AND columns = :side"
        for mode in Mode:
            leaders = self._leaders(of_mode, LEADERBOARD_PLACES, mode=mode.value, side=mode.side)
            tables[f"{mode.title()} {mode.side}x{mode.side}"] = leaders
        return tables

    def leader(self, day: date) -> Entry | None:
        """The best game so far in a day's daily."""
        return next(iter(self._daily_leaders(day, 1)), None)

    def _daily_leaders(self, day: date, places: int) -> list[Entry]:
        return self._leaders(
            "day = :day AND origin = :origin", places, day=str(day), origin=Origin.DAILY.value
        )

    def _leaders(self, condition: str, places: int, **values: object) -> list[Entry]:
        # Beside max(), SQLite takes the other columns from the row that has the maximum.
        query = f"""SELECT {GAME_COLUMNS}, name FROM (
                SELECT leader, name, score FROM (
                    SELECT id AS leader, player, max(unhelped_score) AS score FROM games
                    WHERE {condition} GROUP BY player
                ) JOIN players ON players.id = player
                WHERE ranked AND NOT banned AND score > 0 ORDER BY score DESC, leader LIMIT :places
            ) JOIN games ON games.id = leader ORDER BY score DESC, leader"""
        return self._select(rows.ranked_entry, query, places=places, **values)

    def _places(self, *, ranked: bool) -> dict[Rules, list[Entry]]:
        condition, score = (RANKED, "unhelped_score") if ranked else (_MARKED, "best_score")
        query = f"""SELECT {GAME_COLUMNS} FROM games JOIN (
                SELECT id, row_number() OVER (PARTITION BY {_RULES} ORDER BY {score} DESC, id) AS place
                FROM games WHERE player = :player AND {score} > 0 AND {condition} AND NOT {NO_MOVE}
            ) USING (id) WHERE place <= {PLACES} ORDER BY {_RULES}, place"""
        entries = self._select(rows.ranked_entry if ranked else rows.entry, query)
        return {rules: list(group) for rules, group in groupby(entries, lambda entry: entry.rules)}


def _totals(counts: list[tuple[int, ...]]) -> Totals:
    top_tiles: Counter[int] = Counter()
    for _, tile, played, _ in counts:
        top_tiles[tile] += played
    return Totals(top_tiles.total(), sum(won for *_, won in counts), dict(top_tiles))
