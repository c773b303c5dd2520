"""Keeping the reviews of a player's finished games, from which practice and the habit draw."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..coach.loading import load_coach
from ..coach.terms import Style
from ..engine import Direction, Rules, State
from ..storage import DamagedGameError, Store

if TYPE_CHECKING:
    from ..coach.review import Review

FOR_PRACTICE = 5  # the most games to review before practice begins
FOR_PROGRESS = 20  # the last ten, and the ten before them


@dataclass(frozen=True)
class Unreviewed:
    """A finished game, taken out of the store so that another thread can review it."""

    game_id: int
    start: State
    moves: list[Direction]
    style: Style

    def review(self, progress: Callable[[int], None] | None = None) -> Review:
        """Review the game. It is slow."""
        load_coach()
        from ..coach.review import review

        return review(self.start, self.moves, self.style, progress)


def unreviewed(store: Store, style: Style, count: int, rules: Rules | None = None) -> list[Unreviewed]:
    """The player's latest finished games that have no review in this style, but for damaged ones."""
    games = []
    for game_id in store.unreviewed_games(style, count, rules):
        with suppress(DamagedGameError):
            if game := store.load(game_id):
                games.append(Unreviewed(game_id, game.timeline.start, game.directions, style))
    return games


def to_review_first(store: Store) -> list[Unreviewed]:
    """The games to review before a round of practice is dealt."""
    return unreviewed(store, Style(store.settings.style), FOR_PRACTICE)


def keep_review(store: Store, game_id: int | None, review: Review) -> None:
    """Store a review's cause and mistakes. Nothing is kept of an unfinished game, or of another player's."""
    if game_id is None:
        return
    worst_first = sorted(review.mistakes, key=lambda mistake: (mistake is not review.main, -mistake.weight))
    store.save_review(game_id, review.style, worst_first, cause=review.cause)
