"""Keeping the reviews of a player's finished games, from which practice and progress draw."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..coach.terms import Kind, Style
from ..engine import Direction, Rules, State
from ..storage import Mistake, Store
from . import strings

if TYPE_CHECKING:
    from ..coach.review import Review

FOR_PRACTICE = 5  # the most games to review before practice begins
FOR_PROGRESS = 20  # the last ten, and the ten before them
GRAVEST = 3  # what a game's gravest mistake counts for, next to 1 for each other


@dataclass(frozen=True)
class Unreviewed:
    """A finished game, taken out of the store so that another thread can review it."""

    game_id: int
    start: State
    moves: list[Direction]
    style: Style

    def review(self, progress: Callable[[int], None] = lambda done: None) -> Review:
        """Review the game. It is slow."""
        from ..coach.review import review

        return review(self.start, self.moves, progress, self.style)


@dataclass(frozen=True)
class Habit:
    """The kind of mistake that has cost a player most of late."""

    kind: Kind
    how_often: str  # "in 4 of your last 10 games"
    trend: str  # "down from 9"; empty until there are ten games before those
    improving: bool


def unreviewed(store: Store, style: Style, count: int, rules: Rules | None = None) -> list[Unreviewed]:
    """The player's latest finished games that have no review in this style."""
    games = ((game_id, store.load(game_id)) for game_id in store.unreviewed_games(style, count, rules))
    return [
        Unreviewed(game_id, game.timeline.start, game.directions, style) for game_id, game in games if game
    ]


def keep_review(store: Store, game_id: int | None, review: Review) -> None:
    """Store a review's mistakes. Nothing is kept of a game that is unfinished or not the player's own."""

    def weight(number: int, kind: Kind) -> int:
        """What it counts for in a habit. By cost, a last move on a full board would outweigh the corner."""
        return 0 if kind is Kind.OTHER else GRAVEST if number == review.gravest else 1

    if game_id is not None:
        kept = (
            Mistake(it.number, it.grid, it.played, it.better, it.kind, weight(it.number, it.kind))
            for it in review.mistakes
            if it.serious
        )
        store.save_review(game_id, review.style, kept)


def costliest_habit(store: Store, style: Style, rules: Rules) -> Habit | None:
    """The habit that the stored reviews show; None until one of them has a mistake with a name."""
    found = store.costliest_habit(style, rules)
    if found is None or found.kind not in set(Kind) - {Kind.OTHER}:
        return None
    games, before = found.games, found.before
    how_often = strings.HABIT if found.out_of > 1 else strings.HABIT_IN_ONE
    trend = ""
    if before is not None:
        trend = strings.FEWER if games < before else strings.MORE if games > before else strings.AS_MANY
    return Habit(
        Kind(found.kind),
        how_often.format(games=games, out_of=found.out_of),
        trend.format(before=before),
        improving=before is not None and games < before,
    )
