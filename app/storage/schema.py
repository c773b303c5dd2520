"""The tables. A released migration never changes: a new version appends one."""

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
        # A move rewrites only the last stretch, and resuming replays only the last, however long the game.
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
        # Apart from `games`, whose row is rewritten at every move.
        """CREATE TABLE listed (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            moves TEXT NOT NULL,
            tiles TEXT NOT NULL
        )""",
    ],
]


def pack(number: int) -> int | bytes:
    """Tiles have no upper limit, but SQLite's integers have. Blobs sort after them, here by length first."""
    if number < 2**63:
        return number
    length = (number.bit_length() + 7) // 8
    return length.to_bytes(4) + number.to_bytes(length)


def unpack(value: int | bytes) -> int:
    return int.from_bytes(value[4:]) if isinstance(value, bytes) else int(value)
