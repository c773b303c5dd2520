"""Each screen of playing, in each notable state."""

from contextlib import asynccontextmanager

from tests.helpers import CLASSIC, ONE_FROM_WINNING, play, ranked_game, setup_on
from tests.tui.games import lost_game
from tests.tui.player import playing, reached_by
from tui2048.game import Setup, daily
from tui2048.storage import Player, Store

WITH_A_PLAN = setup_on("2 0 0 0 / 4 0 0 0 / 8 32 0 0 / 512 128 64 32")
WITH_A_GAP = setup_on("0 0 0 0 0 / 2 0 0 0 0 / 4 2 2 0 0 / 16 4 0 0 0 / 256 64 32 8 0")


def with_a_game(store):
    store.remember(clock=True)
    play(store.add(ranked_game()), 60)


def with_a_loss(store):
    store.add(lost_game())


def with_the_daily_played(store):
    play(store.daily(daily.today()))


def with_the_tutor(store):
    store.remember(tutor=True)


@asynccontextmanager
async def settings_on_a_server(store, monkeypatch):
    with Store(store.path, Player("key", "sam")) as remote:
        with_a_game(remote)
        async with playing(remote) as player:
            await player.press("m up enter up")
            yield player


SCREENS = [
    reached_by("setup"),
    reached_by("setup_with_a_mistake", keys="left tab 9 9 enter"),
    reached_by("new_game", Setup(seed=1)),
    reached_by("second_press", keys="u", prepare=with_a_game),
    reached_by("play_help", Setup(CLASSIC, 1), "question_mark"),
    reached_by("hint", WITH_A_PLAN, "space space"),
    reached_by("tutor", WITH_A_GAP, "right", prepare=with_the_tutor),
    reached_by("win", setup_on(ONE_FROM_WINNING), "left"),
    reached_by("loss", keys="escape", prepare=with_a_loss),
    reached_by("daily_ending", keys="escape", prepare=with_the_daily_played),
    reached_by("menu", keys="m down", prepare=with_a_game),
    reached_by("menu_of_a_new_player", keys="m"),
    reached_by("play_menu", keys="m right down", prepare=with_a_game),
    reached_by("study_menu", keys="m down down down right", prepare=with_a_game),
    reached_by("daily_page", keys="down enter", prepare=with_the_daily_played),
    reached_by("settings", keys="m up enter down down down down", prepare=with_a_game),
    settings_on_a_server,
]
