"""History in each of its states, for the tests that look at every screen."""

import itertools
import time
from contextlib import asynccontextmanager
from datetime import date, timedelta

from tests.helpers import play, ranked_game
from tests.storage.failures import sql
from tests.tui.player import playing
from tui2048.coach.terms import Kind
from tui2048.game import Setup, daily
from tui2048.storage import Player, Store

TODAY = date(2027, 1, 28)


def play_a_week(store, monkeypatch):
    """Six dailies and a game with an undo, each move of which took a second."""
    noon = int(time.mktime((*TODAY.timetuple()[:3], 12, 0, 0, 0, 0, -1)) * 1e9)
    monkeypatch.setattr("tui2048.storage.games.now", itertools.count(noon // 1000).__next__)
    with monkeypatch.context() as patch:
        for ago in (7, 6, 4, 3, 2, 1, 0):
            day = TODAY - timedelta(days=ago)
            patch.setattr(daily, "today", lambda day=day: day)
            game = store.daily(day) if ago else store.add(ranked_game())
            patch.setattr("tui2048.game.clock.monotonic", lambda game=game: game.state.moves)
            play(game)
            store.save_review(store.id_of(game), "corner", [], cause=Kind.GAP if ago % 2 else None)
        game.undo()
        game.clock.pause()
        store.save(game)
    monkeypatch.setattr(daily, "today", lambda: TODAY)


def after(keys, *, with_games=True):
    @asynccontextmanager
    async def screen(store, monkeypatch):
        if with_games:
            play_a_week(store, monkeypatch)
        async with playing(store, Setup()) as player:
            await player.press(keys)
            await player.waits_for_the_coach()
            yield player

    screen.__name__ = "_".join(["history" if with_games else "empty_history", *keys.split()])
    return screen


@asynccontextmanager
async def damaged_game(store, monkeypatch):
    play(store.add(ranked_game()), 5)
    sql(store.path, "UPDATE games SET mode = 'x'")
    async with playing(store, Setup()) as player:
        await player.press("g")
        yield player


@asynccontextmanager
async def leaderboard(store, monkeypatch):
    with Store(store.path, Player("key", "player")) as on_a_server:
        play(on_a_server.add(ranked_game()), 50)
        async with playing(on_a_server) as player:
            await player.press("g left")
            yield player


SCREENS = [
    after("g"),
    after("g right"),
    after("g left"),
    after("g left", with_games=False),
    damaged_game,
    leaderboard,
]
