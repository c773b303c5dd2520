"""Unsaved games and settings as a spool's text, and back. Every later release must read this text."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from ..game import Game
from . import finding, games, players, rows
from .database import Database
from .encoding import chunk_rows, game_row, listed_row
from .errors import DamagedGameError, StorageError
from .games import Saved
from .spool import Spool

Spooled = tuple[Game, Saved | None]
"""A game, and its row if it has one."""


def hold(spool: Spool, spooled: list[Spooled], settings: dict[str, Any]) -> bool:
    """Put these in the spool, in place of all that it held. False if the disk will not take them."""
    encoded = [_encode_game(game, saved) for game, saved in spooled if saved or len(game.timeline)]
    if encoded or settings:
        return spool.write(json.dumps({"games": encoded, "settings": players.setting_rows(settings)}))
    spool.clear()
    return True


def decode(text: str) -> tuple[list[Spooled], dict[str, Any]]:
    """The games and settings in a spool's text. Of one that was damaged since, it gives nothing."""
    try:
        fields = json.loads(text)
        settings = dict(rows.undamaged(rows.setting, fields["settings"]))
        return rows.undamaged(_decode_game, fields["games"]), settings
    except (ValueError, KeyError, TypeError):
        return [], {}


def still_unsaved(database: Database, player: int, spooled: list[Spooled]) -> list[Spooled]:
    """Those of the games that the database lacks, each with its row if that is still there."""
    unsaved = []
    for game, saved in spooled:
        with suppress(StorageError), database.read() as db:
            twins = finding.with_seed_of(db, player, game)
            if any(_is_stored_as(db, game_id, game) for game_id in twins):
                continue  # its window was killed between saving it and removing the spool
            if saved and saved.id not in twins:  # it was deleted since, or this is another database
                saved = None
        unsaved.append((game, saved))
    return unsaved


def _is_stored_as(db: sqlite3.Connection, game_id: int, game: Game) -> bool:
    """Whether a stored game has the same moves and the same marks as this one, and stands where it does."""
    try:
        stored, _saved = games.read(db, game_id)
    except DamagedGameError:
        return False
    return (stored.record, stored.marks, stored.kept_going) == (game.record, game.marks, game.kept_going)


def _encode_game(game: Game, saved: Saved | None) -> dict[str, Any]:
    splits = ",".join(f"{tile.bit_length() - 1} {seconds}" for tile, seconds in game.splits.items())
    return {
        "row": game_row(game) | {"splits": splits},
        "chunks": chunk_rows(game),
        "listed": listed_row(game),
        "saved": saved,
        "rewritten": game.timeline.rewritten_from,
    }


def _decode_game(fields: rows.Row) -> Spooled:
    game = rows.game(fields["row"], fields["chunks"], fields["listed"])
    game.timeline.rewritten_from = fields["rewritten"]
    return game, Saved(*fields["saved"]) if fields["saved"] else None
