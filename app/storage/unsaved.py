"""The changes that have yet to reach the database, and their form in a spool."""

import json
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..game import Game
from . import players, rows
from .encoding import chunk_rows, game_row, listed_row
from .games import Saved
from .models import StoredReview

Write = Callable[[sqlite3.Connection, int], object]
"""A write that is given a transaction and the player's id."""


@dataclass
class Unsaved:
    """What the next transaction has to write."""

    games: list[Game] = field(default_factory=list)
    """The last played is last."""
    settings: dict[str, Any] = field(default_factory=dict)
    resumed: int | None = None
    """A stored game that was opened after all of those."""
    reviews: dict[tuple[int, str], StoredReview] = field(default_factory=dict)
    """By game and style."""
    others: list[Write] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.games or self.settings or self.resumed or self.reviews or self.others)

    def add_game(self, game: Game) -> None:
        if game in self.games:
            self.games.remove(game)
        self.games.append(game)
        self.resumed = None

    def drop_reviews(self, game_id: int) -> None:
        self.reviews = {key: review for key, review in self.reviews.items() if review.game != game_id}


class SpooledGame(NamedTuple):
    """A game, with what is needed to go on saving it to the same row."""

    game: Game
    saved: Saved | None


def encode(spooled: list[SpooledGame], settings: dict[str, Any]) -> str:
    """Games and settings as text. Later releases must read this: a player may upgrade before playing."""
    return json.dumps({"games": list(map(_encode_game, spooled)), "settings": players.setting_rows(settings)})


def decode(text: str) -> tuple[list[SpooledGame], dict[str, Any]]:
    """The inverse of `encode`. Of a text that was damaged since, it gives nothing."""
    try:
        fields = json.loads(text)
        return rows.undamaged(_decode_game, fields["games"]), dict(
            rows.undamaged(rows.setting, fields["settings"])
        )
    except (ValueError, KeyError, TypeError):
        return [], {}


def _encode_game(spooled: SpooledGame) -> dict[str, Any]:
    game = spooled.game
    splits = ",".join(f"{tile.bit_length() - 1} {seconds}" for tile, seconds in game.splits.items())
    return {
        "row": game_row(game) | {"splits": splits},
        "chunks": chunk_rows(game),
        "listed": listed_row(game),
        "saved": spooled.saved,
        "rewritten": game.timeline.rewritten_from,
    }


def _decode_game(fields: rows.Row) -> SpooledGame:
    game = rows.game(fields["row"], fields["chunks"], fields["listed"])
    saved = Saved(*fields["saved"]) if fields["saved"] else None
    game.timeline.rewritten_from = fields["rewritten"]
    return SpooledGame(game, saved)
