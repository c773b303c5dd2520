"""Each screen of playing, in each notable state."""

from pathlib import Path

from tests.helpers import CLASSIC, ONE_FROM_WINNING, play, ranked_game, setup_on
from tests.tui.games import lost_game
from tests.tui.player import reached_by
from tui2048.game import Setup, daily
from tui2048.game.launch import Daily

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


def with_a_board_in_the_folder(store):
    Path("2048.txt").write_text("8 4\n0 0")


SCREENS = [
    reached_by("setup_with_a_mistake", keys="9 9 enter"),
    reached_by("setup_with_four_cards", prepare=with_a_board_in_the_folder),
    reached_by("helped_game", keys="u", prepare=with_a_game),
    reached_by("asking_before_help", Daily(), "left down u"),
    reached_by("play_help", Setup(CLASSIC, 1), "question_mark"),
    reached_by("hint", WITH_A_PLAN, "space"),
    reached_by("tutor", WITH_A_GAP, "right", prepare=with_the_tutor),
    reached_by("win", setup_on(ONE_FROM_WINNING), "left"),
    reached_by("loss", keys="escape", prepare=with_a_loss),
    reached_by("daily_ending", keys="escape", prepare=with_the_daily_played),
]
