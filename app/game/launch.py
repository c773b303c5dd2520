"""What the command line asks a front end to begin with."""

from dataclasses import dataclass

from .game import Game
from .record import Record
from .setup import Setup

_READ_FROM = "Read from {format}."


@dataclass(frozen=True)
class Viewing:
    """A game to watch or to review. A record has yet to be played through."""

    source: Game | Record
    review: bool = False
    format: str | None = None
    """The other program's format that it was read in, such as "a 2048verse replay"."""

    @property
    def notices(self) -> list[str]:
        """What the player should know as it opens."""
        return [_READ_FROM.format(format=self.format)] if self.format else []


@dataclass(frozen=True)
class Launch:
    """What to open first. With nothing asked for, the game last played resumes, or else setup opens."""

    setup: Setup | None = None
    daily: bool = False
    viewing: Viewing | None = None
    learn: bool = False
    practice: bool = False
    analysis: Setup | None = None
    """The position to analyse. Its board is always given, if only as an empty one."""
