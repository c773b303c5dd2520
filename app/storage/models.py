"""The plain values that rows are decoded to."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from ..coach.terms import Mistake
from ..engine import Rules
from ..game.permissions import AT_HOME, ON_A_SERVER, Permissions
from ..game.standing import Mark


@dataclass(frozen=True)
class Player:
    """Whose games a store holds: the one player at home, or the owner of an SSH key."""

    key: str = "local"
    name: str = ""
    ranked: bool = True
    """False for a guest, whose games are on no leaderboard and go when the guest does."""
    max_games: int | None = None

    @property
    def permissions(self) -> Permissions:
        return AT_HOME if self.key == "local" else ON_A_SERVER


@dataclass(frozen=True)
class Settings:
    """A player's choices that last from one start to the next."""

    theme: str = "dark"
    keys: str = "wasd"
    animation: bool = True
    rules: Rules = field(default_factory=Rules)
    """The rules last chosen in setup."""
    style: str = "corner"
    """The coach's style."""
    lessons_done: tuple[str, ...] = ()
    lessons_offered: bool = False
    clock: bool = False
    """Whether the clock is shown. It runs either way."""
    slide_speed: str = "normal"
    watchable: bool = True
    """Whether other players on a server may watch live."""
    tutor: bool = False
    """Whether the coach holds back a blunder once."""
    language: str = "auto"
    invitations: bool = True
    """Whether a player on a server is told when a race opens."""
    plain_drawing: bool = False
    """Whether to draw with ASCII characters only, whatever the terminal."""


@dataclass(frozen=True)
class Entry:
    """One game in a list. In a ranking, its figures are as they stood before any help."""

    id: int
    rules: Rules
    score: int
    tile: int
    ranked: bool
    finished: bool
    marks: tuple[Mark, ...]
    day: date | None
    played: datetime
    player: str = ""
    moves: int = 0
    seconds: float | None = None
    """None in a game that has no times, and so are the splits."""
    splits: dict[int, float] | None = field(default=None, hash=False)

    @property
    def won(self) -> bool:
        return self.tile >= self.rules.target


class DamagedEntry(NamedTuple):
    """A game in a list whose row cannot be read. It can only be deleted."""

    id: int


@dataclass(frozen=True)
class PracticePosition(Mistake):
    """A mistake from one of the player's games, to try again."""

    game: int | None
    """None if the game is not stored."""
    style: str
    rules: Rules
    correct: bool | None = None
    """How it was last answered, or None if it never was."""


def tagged(name: str, player: int) -> str:
    """A name as others see it. Anyone can take any name, but nobody can take another's number."""
    return f"{name}#{player}"
