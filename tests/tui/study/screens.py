"""Each screen of Study, in each notable state."""

from tests.helpers import CLASSIC, play, ranked_game, setup_on
from tests.tui.games import lost_game
from tests.tui.player import reached_by
from tui2048.game import Setup
from tui2048.game.launch import Analysis

POSITION = Analysis(setup_on("0 0 0 0 0 / 0 0 0 0 0 / 0 2 0 0 0 / 4 16 0 0 0 / 256 64 8 8 0"))


def with_a_loss(store):
    store.add(lost_game())


def with_a_ranked_game(store):
    play(store.add(ranked_game()), 60)


SCREENS = [
    reached_by("turning_point", keys="escape v", prepare=with_a_loss),
    reached_by("turning_point_told", keys="escape v | space", prepare=with_a_loss),
    reached_by("summary", keys="escape v | end", prepare=with_a_loss),
    reached_by("any_move", keys="escape v | 3", prepare=with_a_loss),
    reached_by("go_to", keys="escape v | number_sign", prepare=with_a_loss),
    reached_by("study_help", keys="escape v | question_mark", prepare=with_a_loss),
    reached_by("still_ranks", keys="m down down down enter", prepare=with_a_ranked_game),
    reached_by("empty_editor", Analysis(Setup(CLASSIC, board=((0,) * 4,) * 4))),
    reached_by("position", POSITION, "| space space"),
    reached_by("awaiting_a_tile", POSITION, "left"),
    reached_by("editor_help", POSITION, "e question_mark"),
]
