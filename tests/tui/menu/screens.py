"""The menu and each of its pages, for the tests that look at every screen."""

from contextlib import asynccontextmanager
from types import SimpleNamespace

from tests.helpers import play, ranked_game
from tests.tui.player import playing, reached_by
from tui2048.club import ClubView
from tui2048.engine import Mode, Rules
from tui2048.game import daily
from tui2048.storage import Player, Store
from tui2048.tui.context import Context
from tui2048.tui.menu.screen import MenuScreen


def with_a_game(store):
    """The daily is done, and a game of 5×5 is under way. That board leaves the menu the least room."""
    play(store.daily(daily.today()))
    play(store.add(ranked_game(Rules(Mode.TWOS, 5, 5))), 60)


async def open_menu_in_the_club(player, view):
    """The menu only reads the club's view, so it needs no server."""
    player.app.call_later(
        lambda: player.app.push_screen(
            MenuScreen(Context(player.app.store, player.game, SimpleNamespace(view=view)))
        )
    )
    await player.settle()


@asynccontextmanager
async def menu_on_a_server(store, monkeypatch):
    with_a_game(store)
    async with playing(store) as player:
        await open_menu_in_the_club(player, ClubView(rejoin=1))
        yield player


@asynccontextmanager
async def settings_on_a_server(store, monkeypatch):
    with Store(store.path, Player("key", "sam")) as remote:
        with_a_game(remote)
        async with playing(remote) as player:
            await player.press("m up enter up")
            yield player


SCREENS = [
    reached_by("menu", keys="m down", prepare=with_a_game),
    reached_by("play_menu", keys="m right", prepare=with_a_game),
    reached_by("study_menu", keys="m down down down right", prepare=with_a_game),
    reached_by("daily_page", keys="m down enter up", prepare=with_a_game),
    reached_by("settings", keys="m up enter down down down down", prepare=with_a_game),
    menu_on_a_server,
    settings_on_a_server,
]
