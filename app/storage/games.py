"""Games to and from their rows. The caller holds the transaction."""

import json
import sqlite3
import time
from dataclasses import dataclass
from datetime import date

from ..engine import Grid, Mode, Rules, State
from ..engine.state import Listed
from ..game import Game, Help, Line, Origin, Tally, Timeline
from ..game.listed import format_tiles, listed_moves, tile_names
from ..game.timeline import LETTERS, STRETCH
from .schema import pack, unpack

# Later than all the player's other games even if the clock went back, so the last played is the one resumed.
_NOW = "max(:now, coalesce((SELECT max(played) FROM games WHERE player = :player), 0) + 1)"


@dataclass(frozen=True)
class Slot:
    """Which row holds a game, as of which move or undo."""

    id: int
    revision: int


def insert(db: sqlite3.Connection, player: int, game: Game) -> Slot:
    rules = game.rules
    values = _progress(player, game) | {
        "mode": rules.mode.value,
        "rows": rules.rows,
        "columns": rules.columns,
        "target": pack(rules.target),
        "seed": str(game.seed),
        "board": json.dumps(game.board),
        "origin": game.origin.value,
        "day": game.day.isoformat() if game.day else None,
    }
    cursor = db.execute(
        f"""INSERT INTO games VALUES (NULL, :player, :mode, :rows, :columns, :target, :seed, :board, :origin,
            :day, 0, {_NOW}, :position, :finished, :kept_going, :helps,
            :best_score, :best_tile, :unhelped_score, :unhelped_tile, :unhelped_fork, :unhelped_moves)""",
        values,
    )
    slot = Slot(cursor.lastrowid or 0, 0)
    _write_moves(db, slot.id, game, 0)
    if listed := game.timeline.start.listed:
        letters, tiles = "".join(LETTERS[way] for way, _ in listed), format_tiles(tile for _, tile in listed)
        db.execute("INSERT INTO listed (game, moves, tiles) VALUES (?, ?, ?)", (slot.id, letters, tiles))
    return slot


def update(db: sqlite3.Connection, player: int, game: Game, slot: Slot, rewritten: int | None) -> Slot | None:
    """None, with nothing written, if another copy of the program has moved in the game or deleted it."""
    row = db.execute("SELECT * FROM games WHERE id = ? AND revision = ?", (slot.id, slot.revision)).fetchone()
    if not row:
        return None
    if helps := helps_of(row) - game.helps:  # another copy asked the coach about this game
        if not game.helps:
            game.unhelped, game.unhelped_line = tally_of(row, "unhelped"), _unhelped_line(row)
        game.helps |= helps
    moved = rewritten is not None or game.state.moves != row["position"]
    slot = Slot(slot.id, slot.revision + moved)
    db.execute(
        f"""UPDATE games SET revision = :revision, played = {_NOW}, position = :position,
            finished = :finished, kept_going = :kept_going, helps = :helps, best_score = :best_score,
            best_tile = :best_tile, unhelped_score = :unhelped_score, unhelped_tile = :unhelped_tile,
            unhelped_fork = :unhelped_fork, unhelped_moves = :unhelped_moves WHERE id = :id""",
        _progress(player, game) | {"id": slot.id, "revision": slot.revision},
    )
    if rewritten is not None:
        _write_moves(db, slot.id, game, rewritten // STRETCH)
    return slot


def touch(db: sqlite3.Connection, player: int, game_id: int) -> None:
    """Make a game the one last played."""
    values = {"now": time.time_ns() // 1000, "player": player, "id": game_id}
    db.execute(f"UPDATE games SET played = {_NOW} WHERE id = :id AND player = :player", values)


def read(db: sqlite3.Connection, row: sqlite3.Row) -> Game:
    rules = rules_of(row)
    listed: Listed = ()
    for letters, tiles in db.execute("SELECT moves, tiles FROM listed WHERE game = ?", (row["id"],)):
        listed = listed_moves(letters, map(tile_names(rules).__getitem__, tiles.split()))
    query = "SELECT state, moves FROM stretches WHERE game = ? ORDER BY number"
    timeline = Timeline(
        (_state(rules, number * STRETCH, state, listed), moves)
        for number, (state, moves) in enumerate(db.execute(query, (row["id"],)))
    )
    state, board = timeline.state(row["position"]), json.loads(row["board"])
    if state.moves != row["position"]:
        raise ValueError("a stored move is impossible")
    return Game(
        timeline,
        state,
        int(row["seed"]),
        board and _grid(board),
        Origin(row["origin"]),
        date.fromisoformat(row["day"]) if row["day"] else None,
        helps_of(row),
        bool(row["kept_going"]),
        tally_of(row, "best"),
        tally_of(row, "unhelped"),
        _unhelped_line(row),
    )


def rules_of(row: sqlite3.Row) -> Rules:
    return Rules(Mode(row["mode"]), row["rows"], row["columns"], unpack(row["target"]))


def helps_of(row: sqlite3.Row) -> frozenset[Help]:
    return frozenset(map(Help, row["helps"].split()))


def tally_of(row: sqlite3.Row, which: str) -> Tally:
    return Tally(unpack(row[f"{which}_score"]), unpack(row[f"{which}_tile"]))


def _unhelped_line(row: sqlite3.Row) -> Line:
    return Line(row["unhelped_fork"], row["unhelped_moves"])


def _progress(player: int, game: Game) -> dict[str, object]:
    return {
        "player": player,
        "now": time.time_ns() // 1000,
        "position": game.state.moves,
        "finished": game.ending is not None,
        "kept_going": game.kept_going,
        "helps": " ".join(sorted(game.helps)),
        "best_score": pack(game.best.score),
        "best_tile": pack(game.best.tile),
        "unhelped_score": pack(game.unhelped.score),
        "unhelped_tile": pack(game.unhelped.tile),
        "unhelped_fork": game.unhelped_line.fork,
        "unhelped_moves": game.unhelped_line.moves,
    }


def _write_moves(db: sqlite3.Connection, game_id: int, game: Game, first: int) -> None:
    db.execute("DELETE FROM stretches WHERE game = ? AND number > ?", (game_id, first))
    db.executemany(
        "INSERT OR REPLACE INTO stretches VALUES (?, ?, ?, ?)",
        [
            (
                game_id,
                number,
                json.dumps([state.grid, state.rng, state.score, state.newest, len(state.listed)]),
                moves,
            )
            for number, (state, moves) in enumerate(game.timeline.stretches(first), first)
        ],
    )


def _state(rules: Rules, position: int, text: str, listed: Listed) -> State:
    rows, rng, score, newest, *count = json.loads(text)
    return State(rules, _grid(rows), rng, score, position, newest and tuple(newest), listed[: sum(count)])


def _grid(rows: list[list[int]]) -> Grid:
    return tuple(map(tuple, rows))
