"""What a front end is asked to begin with."""

from dataclasses import dataclass

from .game import Game
from .setup import Setup


@dataclass(frozen=True)
class Resume:
    """The game last played, if it is unfinished."""


@dataclass(frozen=True)
class Daily:
    """Today's daily game."""

    tutor: bool = False
    """Whether the tutor is asked for. The remembered setting never applies to a daily."""


@dataclass(frozen=True)
class Lessons:
    """The course."""


@dataclass(frozen=True)
class Practice:
    """Positions from the player's own games."""


@dataclass(frozen=True)
class Analysis:
    """A position to study. A setup without a board opens an empty one."""

    setup: Setup


@dataclass(frozen=True)
class Viewing:
    """A game to replay or to review."""

    game: Game
    review: bool = False
    notices: tuple[str, ...] = ()
    """What the player should know as it opens."""


Launch = Resume | Setup | Daily | Lessons | Practice | Analysis | Viewing
"""A `Setup` asks for a new game."""
