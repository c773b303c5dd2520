"""The result of the screens for a win and a loss."""

from enum import StrEnum, auto


class AfterGame(StrEnum):
    """What the player wants to do next."""

    KEEP_GOING = auto()
    UNDO = auto()
    PLAY_AGAIN = auto()  # with the same rules, and new tiles
    CLASSIC = auto()
    SETUP = auto()
