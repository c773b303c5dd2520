"""Each screen of Study, in each notable state."""

from tests.helpers import CLASSIC, play, ranked_game, setup_on
from tests.tui.games import lost_game
from tests.tui.player import reached_by
from tui2048.game import Setup
from tui2048.game.launch import Analysis, Viewing

POSITION = Analysis(setup_on("0 0 0 0 0 / 0 0 0 0 0 / 0 2 0 0 0 / 4 16 0 0 0 / 256 64 8 8 0"))


def with_a_loss(store):
    store.add(lost_game())


SCREENS = [
    reached_by("turning_point", keys="escape v", prepare=with_a_loss),
    reached_by("turning_point_told", keys="escape v | space", prepare=with_a_loss),
    reached_by("summary", keys="escape v | end", prepare=with_a_loss),
    reached_by("any_move", keys="escape v | home pagedown", prepare=with_a_loss),
    reached_by("no_coach", Viewing(play(ranked_game(), 5)), "end"),
    reached_by("empty_editor", Analysis(Setup(CLASSIC, board=((0,) * 4,) * 4))),
    reached_by("position", POSITION, "| space space"),
    reached_by("awaiting_a_tile", POSITION, "left"),
]
