"""The club's refusals. The hub sends a `Refusal`, and each player's process puts it in its own language."""

from enum import StrEnum, auto

from ..language import N_, _


class ClubError(Exception):
    """The club cannot do as asked. The message is for the player, or for the host."""


class Refusal(StrEnum):
    """Why a player's request is refused, or a watched board is hidden."""

    UNAVAILABLE = auto()
    WATCHING_YOURSELF = auto()
    NOT_ONLINE = auto()
    HAS_LEFT = auto()
    IS_PRIVATE = auto()
    IS_RACING = auto()
    IS_NOT_PLAYING = auto()
    BAD_TILE = auto()
    ALREADY_RACING = auto()
    RACE_IS_OVER = auto()
    RACE_HAS_STARTED = auto()
    ONLY_THE_FIRST = auto()
    TOO_FEW = auto()
    NO_RACE = auto()
    NOT_OVER = auto()

    def sentence(self, **values: object) -> str:
        return _(_SENTENCES[self]).format(**values)


_SENTENCES = {
    Refusal.UNAVAILABLE: N_("The club is not available just now."),
    Refusal.WATCHING_YOURSELF: N_("You cannot watch yourself."),
    Refusal.NOT_ONLINE: N_("That player is no longer online."),
    Refusal.HAS_LEFT: N_("{name} has left."),
    Refusal.IS_PRIVATE: N_("{name} has turned watching off."),
    Refusal.IS_RACING: N_("{name} is racing, and racers cannot be watched."),
    Refusal.IS_NOT_PLAYING: N_("{name} has not begun a game yet."),
    Refusal.BAD_TILE: N_("Race to a tile from {least} to {most}."),
    Refusal.ALREADY_RACING: N_("You are in another race. Leave it first."),
    Refusal.RACE_IS_OVER: N_("That race is over."),
    Refusal.RACE_HAS_STARTED: N_("That race has started without you."),
    Refusal.ONLY_THE_FIRST: N_("Only {name} can start this race."),
    Refusal.TOO_FEW: N_("A race needs at least two players."),
    Refusal.NO_RACE: N_("You are not in a race."),
    Refusal.NOT_OVER: N_("This race is not over yet."),
}


class RefusedError(ClubError):
    """A player's request was refused. `values` fill the fields of the sentence."""

    def __init__(self, refusal: Refusal, **values: object) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.values = values

    def __str__(self) -> str:
        return self.refusal.sentence(**self.values)
