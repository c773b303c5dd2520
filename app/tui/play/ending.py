"""What the screens for a win and a loss have in common."""

from enum import StrEnum, auto

from ...language import N_
from ..common.bindings import HELP_KEY, MENU_KEY, MORE_KEY, PLACE_KEYS, QUIT_KEY, command


class AfterGame(StrEnum):
    """What the player wants to do next."""

    KEEP_GOING = auto()
    UNDO = auto()
    PLAY_AGAIN = auto()  # with the same rules, and new tiles
    CLASSIC = auto()
    SETUP = auto()


ENDING_KEYS = [
    command("new", "choose('setup')", N_("choose other rules")),
    command("review", "app.open('study')", N_("study this game")),
    command("next_step", "app.addon('verdict')", N_("take the next step in learning")),
    command("copy", "app.addon('daily')", N_("copy the result")),
    *PLACE_KEYS,
    MORE_KEY,
    MENU_KEY,
    HELP_KEY,
    QUIT_KEY,
]
"""No move key is among them, so one that is still on its way cannot close the screen."""
