"""Keeping the reviews of a player's finished games, which practice, the habit and the next step draw on."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from ..game import Game
from ..storage import DamagedGameError, PracticePosition, Store
from .practice import due_count, position_of

if TYPE_CHECKING:
    from ..coach.review import Review

FOR_PRACTICE = 5  # the most games to review before practice begins
FOR_PROGRESS = 20  # the last ten, and the ten before them


def to_review_first(store: Store) -> list[Game]:
    """The games to review before a round of practice. While positions are due, those make the round."""
    if due_count(store):
        return []
    games = []
    for game_id in store.unreviewed_games(store.settings.style, FOR_PRACTICE):
        with suppress(DamagedGameError):
            if game := store.load(game_id):
                games.append(game)
    return games


def keep_review(store: Store, game_id: int | None, review: Review) -> list[PracticePosition]:
    """Store a review's cause and mistakes, and return the mistakes as positions to try, the worst first.

    Nothing is kept of an unfinished game, or of another player's.
    """
    worst_first = sorted(review.mistakes, key=lambda mistake: (mistake is not review.main, -mistake.weight))
    if game_id:
        store.save_review(game_id, review.style, worst_first, cause=review.cause)
    return [position_of(point, review, game_id) for point in worst_first]
