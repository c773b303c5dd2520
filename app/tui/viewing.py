"""The way to a replay or a review, through whatever has to be loaded or worked out first.

Each calls `then` with the new game if the viewer takes over, and otherwise with None.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import App

from ..game import Game, Record
from ..game.launch import Viewing
from .screens.progress import Progress, ProgressScreen

if TYPE_CHECKING:
    from ..coach.review import Review

Then = Callable[[Game | None], None]


def view(app: App[Any], viewing: Viewing, then: Then) -> None:
    def show(game: Game | None) -> None:
        if game is None:
            then(None)
        else:
            (review if viewing.review else replay)(app, game, then)

    if isinstance(source := viewing.source, Record):
        app.push_screen(ProgressScreen("Loading", len(source.moves), partial(Game.from_record, source)), show)
    else:
        show(source)


def replay(app: App[Any], game: Game, then: Then) -> None:
    from .screens.replay import ReplayScreen

    app.push_screen(ReplayScreen(game), then)


def review(app: App[Any], game: Game, then: Then) -> None:
    start, moves = game.timeline.state(0), game.directions

    def job(progress: Progress) -> Review:
        from ..coach.review import review  # in the job's thread, so that no key waits for numpy

        return review(start, moves, progress)

    def show(found: Review | None) -> None:
        if found is None:
            then(None)
        else:
            from .screens.review import ReviewScreen

            app.push_screen(ReviewScreen(game, found), then)

    app.push_screen(ProgressScreen("Reviewing", len(moves), job), show)
