"""Games for the coach's screens."""

import threading
from functools import cache

from tests.coach.casual import casual_game
from tests.helpers import CLASSIC, ranked_game
from tui2048.coach import review as coach


@cache
def _casual_moves(rules, seed):
    return casual_game(rules, seed)[2]


def lost_game(rules=CLASSIC, seed=3):
    """A short game by a player who keeps a corner, and slips."""
    game = ranked_game(rules, seed)
    for move in _casual_moves(rules, seed):
        game.move(move)
    return game


def make_reviews_endless(monkeypatch):
    """Returns two events: that a review has started, and that it has been stopped."""
    started = threading.Event()
    stopped = threading.Event()

    def endless(start, moves, style, progress):
        started.set()
        try:
            while not stopped.wait(0.01):
                progress(1)
        finally:
            stopped.set()

    monkeypatch.setattr(coach, "review", endless)
    return started, stopped
