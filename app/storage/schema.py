"""The tables. A released migration never changes: a new version appends one."""

from dataclasses import asdict

from ..engine import Rules
from ..game import Origin
from .encoding import pack

# MIGRATIONS[n] holds the statements that take a database from version n to n + 1.
MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            key TEXT NOT NULL UNIQUE,
            name TEXT NOT NULL,
            ranked INTEGER NOT NULL
        )""",
        """CREATE TABLE settings (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            name TEXT NOT NULL,
            value TEXT NOT NULL,  -- JSON
            PRIMARY KEY (player, name)
        ) WITHOUT ROWID""",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            mode TEXT NOT NULL,
            rows INTEGER NOT NULL,
            columns INTEGER NOT NULL,
            target INTEGER NOT NULL,
            seed TEXT NOT NULL,
            board TEXT NOT NULL,  -- JSON
            origin TEXT NOT NULL,
            day TEXT,
            revision INTEGER NOT NULL,  -- counts moves and undos, so that a second writer is noticed
            played INTEGER NOT NULL,  -- microseconds since 1970
            position INTEGER NOT NULL,
            finished INTEGER NOT NULL,
            kept_going INTEGER NOT NULL,
            helps TEXT NOT NULL,
            best_score INTEGER NOT NULL,
            best_tile INTEGER NOT NULL,
            unhelped_score INTEGER NOT NULL,
            unhelped_tile INTEGER NOT NULL,
            unhelped_fork INTEGER NOT NULL,
            unhelped_moves TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_time ON games (player, played)",
        # A row for each chunk. A move rewrites only the last, and resuming replays only the last.
        """CREATE TABLE stretches (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            state TEXT NOT NULL,  -- JSON
            moves TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        # Apart from `games`, so that deleting a first attempt does not earn another.
        """CREATE TABLE dailies (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            day TEXT NOT NULL,
            PRIMARY KEY (player, day)
        ) WITHOUT ROWID""",
    ],
    [
        "ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN seconds REAL",  # NULL in a game that has no times
        "ALTER TABLE games ADD COLUMN seconds_before_help REAL",
        "CREATE INDEX games_at_start ON games (player, played) WHERE position = 0",
        "CREATE INDEX games_by_day ON games (day, player) WHERE day IS NOT NULL",
        # The leaderboard reads only this, and none of the games' rows but the leaders'.
        """CREATE INDEX games_by_score ON games (origin, mode, rows, columns, player, unhelped_score)
            WHERE origin = 'random'""",
        """CREATE TABLE splits (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            exponent INTEGER NOT NULL,  -- the tile is 2 to this power
            seconds REAL NOT NULL,
            PRIMARY KEY (game, exponent)
        ) WITHOUT ROWID""",
        """CREATE TABLE reviews (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            style TEXT NOT NULL,
            revision INTEGER NOT NULL,  -- the game's, so that one undone and finished anew is reviewed again
            PRIMARY KEY (game, style)
        ) WITHOUT ROWID""",
        """CREATE TABLE mistakes (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            style TEXT NOT NULL,
            number INTEGER NOT NULL,
            grid TEXT NOT NULL,  -- JSON
            played TEXT NOT NULL,
            better TEXT NOT NULL,
            kind TEXT NOT NULL,
            cost REAL NOT NULL,
            answered INTEGER,  -- when it was last practised, in microseconds since 1970
            correct INTEGER,  -- whether that answer was
            PRIMARY KEY (game, style, number)
        ) WITHOUT ROWID""",
        # Apart from `games`, whose row is rewritten at every move.
        """CREATE TABLE listed (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            moves TEXT NOT NULL,
            tiles TEXT NOT NULL
        )""",
    ],
    [
        "CREATE INDEX games_by_rules ON games (player, mode, rows, columns, target)",
        "ALTER TABLE reviews ADD COLUMN cause TEXT",  # the kind of mistake that mattered most, if any did
        """UPDATE reviews SET cause = (
            SELECT kind FROM mistakes WHERE game = reviews.game AND style = reviews.style AND cost > 0
            ORDER BY cost DESC, number LIMIT 1
        )""",
        """CREATE TABLE races (
            number INTEGER PRIMARY KEY,
            series INTEGER NOT NULL,  -- the number of its first race
            mode TEXT NOT NULL,
            rows INTEGER NOT NULL,
            columns INTEGER NOT NULL,
            target INTEGER NOT NULL,
            seed TEXT NOT NULL,
            started REAL NOT NULL,  -- seconds since 1970
            ended REAL NOT NULL
        )""",
        "CREATE INDEX races_by_series ON races (series)",
        """CREATE TABLE racers (
            race INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
            place INTEGER NOT NULL,
            player INTEGER NOT NULL,  -- no reference, as a result outlasts a guest
            name TEXT NOT NULL,
            status TEXT NOT NULL,
            score INTEGER NOT NULL,
            grid TEXT NOT NULL,  -- JSON
            moves TEXT NOT NULL,
            seconds REAL,  -- when the score was made, from the start
            stored INTEGER NOT NULL,  -- whether the game is among the player's own
            told INTEGER NOT NULL,  -- whether the player has seen the result
            PRIMARY KEY (race, place)
        ) WITHOUT ROWID""",
        "CREATE INDEX racers_waiting ON racers (player) WHERE NOT (stored AND told)",
    ],
]


def _origin_in(origins: list[Origin]) -> str:
    names = ", ".join(f"'{origin}'" for origin in origins)
    return f"origin IN ({names})"


# Conditions on `games`, for the queries to share.
RANKED = _origin_in([origin for origin in Origin if origin.ranks])
NO_MOVE = "(position = 0 AND helps NOT LIKE '%undo%')"
PLAYED = f"NOT {NO_MOVE} AND " + _origin_in([origin for origin in Origin if origin.counts_as_played])
OF_RULES = "mode = :mode AND rows = :rows AND columns = :columns AND target = :target"

BY_RULES = "games INDEXED BY games_by_rules"
"""For a query on one set of rules. To save a sort, SQLite would go through all of the player's games."""


def rules_columns(rules: Rules) -> dict[str, object]:
    """The values for `OF_RULES`."""
    return asdict(rules) | {"target": pack(rules.target)}
