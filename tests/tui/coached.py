"""Games for the coach's screens, and ways to read those screens."""

import threading
from functools import cache

from tests.coach.casual import casual_game
from tests.helpers import CLASSIC, ranked_game
from tests.tui.driving import screen, text, until
from tui2048.coach import review as coach


@cache
def _casual_moves():
    return casual_game(CLASSIC, 3)[2]


def lost_game():
    """A short game by a player who keeps a corner, and slips."""
    game = ranked_game(seed=3)
    for move in _casual_moves():
        game.move(move)
    return game


def make_reviews_endless(monkeypatch):
    """Returns two events: that a review has started, and that it has been stopped."""
    started, stopped = threading.Event(), threading.Event()

    def endless(start, moves, progress, style):
        started.set()
        try:
            while not stopped.wait(0.01):
                progress(1)
        finally:
            stopped.set()

    monkeypatch.setattr(coach, "review", endless)
    return started, stopped


def words(app):
    """The coach's panel as it is on screen, with its lines joined."""
    x, y, width, height = app.screen.view.words.region
    return " ".join(" ".join(line[x : x + width] for line in text(app).splitlines()[y : y + height]).split())


async def shown(pilot, name):
    """Wait for a screen, and for the coach to have had its say on it."""
    app = pilot.app
    await until(pilot, lambda: screen(app) == name and all(it.is_finished for it in app.workers))
    await pilot.settle()
