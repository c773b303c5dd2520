"""Encoding a game as rows, for the database and the spool. `rows.game` reverses it."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from ..game import Game
from ..game.listed import format_tiles
from ..game.timeline import LETTERS

_TALLIES = ("best_score", "best_tile", "unhelped_score", "unhelped_tile")


def game_row(game: Game) -> dict[str, Any]:
    """The columns of `games` that describe a game, with its numbers not yet packed."""
    return {
        **asdict(game.rules),
        "seed": str(game.seed),
        "board": json.dumps(game.board),
        "origin": game.origin.value,
        "day": game.day.isoformat() if game.day else None,
        **changing_columns(game),
    }


def chunk_rows(game: Game, first: int = 0) -> list[dict[str, Any]]:
    encoded = []
    for number, (state, moves) in enumerate(game.timeline.chunks(first), first):
        fields = [state.grid, state.rng, state.score, state.newest, len(state.listed)]
        encoded.append({"number": number, "state": json.dumps(fields), "moves": moves})
    return encoded


def listed_row(game: Game) -> dict[str, Any] | None:
    """The tiles that are listed for a game, and not dealt by its seed."""
    listed = game.timeline.start.listed
    if not listed:
        return None
    return {
        "moves": "".join(LETTERS[direction] for direction, _tile in listed),
        "tiles": format_tiles(tile for _direction, tile in listed),
    }


def changing_columns(game: Game) -> dict[str, Any]:
    """The columns of `games` that play can change."""
    return {
        "position": game.state.moves,
        "finished": game.ending is not None,
        "kept_going": game.kept_going,
        "helps": helps_column(game.helps),
        "best_score": game.best.score,
        "best_tile": game.best.tile,
        "unhelped_score": game.unhelped.score,
        "unhelped_tile": game.unhelped.tile,
        "unhelped_fork": game.ranked_moves.fork,
        "unhelped_moves": game.ranked_moves.moves,
        "seconds": game.clock.seconds,
        "seconds_before_help": game.seconds_before_help,
    }


def pack(number: int) -> int | bytes:
    """Tiles have no upper limit, but SQLite's integers have. Blobs sort after them, here by length first."""
    if number < 2**63:
        return number
    length = (number.bit_length() + 7) // 8
    return length.to_bytes(4) + number.to_bytes(length)


def packed(columns: dict[str, Any]) -> dict[str, Any]:
    """The same columns, with scores and tiles in a form that SQLite can hold however large they are."""
    return columns | {name: pack(columns[name]) for name in _TALLIES}


def helps_column(helps: Iterable[str]) -> str:
    """The kinds of help in a fixed order, as a save compares this text with what is stored."""
    return " ".join(sorted(helps))
