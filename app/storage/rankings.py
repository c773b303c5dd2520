"""Lists of games: the latest, the best, the totals and a server's leaderboard."""

import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from itertools import groupby

from ..engine import Mode, Rules
from ..game import Game, Origin
from ..game.game import marks
from .games import helps_of, rules_of, tally_of
from .players import tagged
from .schema import pack, unpack

PLACES = 5
LEADERBOARD_PLACES = 10

_RANKED = "origin IN ({})".format(", ".join(f"'{origin}'" for origin in Origin if origin.ranks))
_MARKED = f"(helps != '' OR NOT {_RANKED})"
_RULES = "mode, rows, columns, target"


@dataclass(frozen=True)
class Entry:
    """One game in a list. In a ranking, the score and the tile are those made before any help."""

    id: int
    rules: Rules
    score: int
    tile: int
    ranked: bool
    finished: bool
    marks: tuple[str, ...]
    day: date | None
    played: datetime
    player: str = ""

    @property
    def won(self) -> bool:
        return self.tile >= self.rules.target

    @property
    def notes(self) -> str:
        return ", ".join([*(["daily"] if self.day else []), *self.marks])


@dataclass(frozen=True)
class Bests:
    rules: Rules
    ranked: list[Entry]
    marked: list[Entry]


@dataclass(frozen=True)
class Scores:
    bests: list[Bests] = field(default_factory=list)
    played: int = 0
    won: int = 0
    top_tiles: dict[int, int] = field(default_factory=dict)
    """How many games had each tile as their highest, from the highest tile down."""


def latest(db: sqlite3.Connection, player: int, skip: int, count: int) -> list[Entry]:
    """Unfinished games first, and within each kind the last played first."""
    query = "SELECT * FROM games WHERE player = ? ORDER BY finished, played DESC LIMIT ? OFFSET ?"
    return [_entry(row, "best") for row in db.execute(query, (player, count, skip))]


def best_scores(db: sqlite3.Connection, player: int, rules: Rules) -> tuple[int, int]:
    """The best ranked score under these rules, and the best of any game."""
    ranked, overall = db.execute(
        f"""SELECT max(CASE WHEN {_RANKED} THEN unhelped_score END), max(best_score)
            FROM games WHERE player = ? AND ({_RULES}) = (?, ?, ?, ?)""",
        (player, *_rules_values(rules)),
    ).fetchone()
    return unpack(ranked or 0), unpack(overall or 0)


def best_beside(game: Game, stored: tuple[int, int]) -> int:
    """The score to beat. A marked game is no threat to the ranking, so it is set against every game."""
    return max(stored[bool(game.marks)], game.best.score)


def scores(db: sqlite3.Connection, player: int) -> Scores:
    ranked, marked = _places(db, player, _RANKED, "unhelped"), _places(db, player, _MARKED, "best")
    every_rules = sorted(
        {*ranked, *marked}, key=lambda it: (list(Mode).index(it.mode), it.rows, it.columns, it.target)
    )
    tiles = db.execute(
        """SELECT best_tile, count(*), sum(best_tile >= target) FROM games
           WHERE player = ? AND (position OR helps LIKE '%undo%')
           GROUP BY best_tile ORDER BY best_tile DESC""",
        (player,),
    ).fetchall()
    return Scores(
        [Bests(rules, ranked.get(rules, []), marked.get(rules, [])) for rules in every_rules],
        played=sum(games for _, games, _ in tiles),
        won=sum(wins for _, _, wins in tiles),
        top_tiles={unpack(tile): games for tile, games, _ in tiles},
    )


def leaderboard(db: sqlite3.Connection, day: date) -> dict[str, list[Entry]]:
    """Each player's best unhelped game: for the day's daily, and for each mode at its own size."""
    tables = {f"Daily {day}": _leaders(db, "origin = ? AND day = ?", Origin.DAILY.value, day.isoformat())}
    for mode in Mode:
        # The winning number changes no tile and no point, so it does not divide the table.
        condition = "origin = ? AND (mode, rows, columns) = (?, ?, ?)"
        leaders = _leaders(db, condition, Origin.RANDOM.value, mode.value, mode.side, mode.side)
        tables[f"{mode.title()} {mode.side}x{mode.side}"] = leaders
    return tables


def _leaders(db: sqlite3.Connection, condition: str, *values: object) -> list[Entry]:
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    rows = db.execute(
        f"""SELECT games.*, name, max(unhelped_score) FROM games JOIN players ON players.id = player
            WHERE ranked AND NOT banned AND unhelped_score > 0 AND {condition}
            GROUP BY player ORDER BY unhelped_score DESC, games.id LIMIT {LEADERBOARD_PLACES}""",
        values,
    )
    return [_entry(row, "unhelped", tagged(row["name"], row["player"])) for row in rows]


def _places(db: sqlite3.Connection, player: int, condition: str, tally: str) -> dict[Rules, list[Entry]]:
    rows = db.execute(
        f"""SELECT * FROM games JOIN (
                SELECT id, row_number() OVER (PARTITION BY {_RULES} ORDER BY {tally}_score DESC, id) AS place
                FROM games WHERE player = ? AND {tally}_score > 0 AND {condition}
            ) USING (id) WHERE place <= {PLACES} ORDER BY {_RULES}, place""",
        (player,),
    )
    entries = [_entry(row, tally) for row in rows]
    return {rules: list(group) for rules, group in groupby(entries, lambda entry: entry.rules)}


def _entry(row: sqlite3.Row, which: str, player: str = "") -> Entry:
    tally = tally_of(row, which)
    return Entry(
        row["id"],
        rules_of(row),
        tally.score,
        tally.tile,
        which == "unhelped",
        bool(row["finished"]),
        marks(Origin(row["origin"]), helps_of(row)) if which == "best" else (),
        date.fromisoformat(row["day"]) if row["day"] else None,
        datetime.fromtimestamp(row["played"] // 10**6, UTC),
        player,
    )


def _rules_values(rules: Rules) -> tuple[object, ...]:
    return rules.mode.value, rules.rows, rules.columns, pack(rules.target)
