"""What any screen can ask of the app. Messages bubble up, so no feature needs to import another."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from textual.message import Message

from ..coach.terms import Kind
from ..engine import Rules
from ..game import Game, Setup
from ..game.launch import Daily

if TYPE_CHECKING:
    from ..learning.lessons import Lesson


@dataclass
class Play(Message):
    """Close every other screen, and play this game or the new one that is described."""

    choice: Game | Setup | Daily


class Start(Enum):
    """Where Study opens in a game."""

    REPLAY = auto()  # playing through from the first move
    TURNING_POINTS = auto()
    LAST_POSITION = auto()


@dataclass
class Study(Message):
    """Open a game in Study."""

    game: Game
    start: Start = Start.TURNING_POINTS
    player: str = ""
    """Whose game it is, if it is another's."""
    notices: tuple[str, ...] = ()
    on_the_board: bool = False
    """Set by the app. Such a game is the player's own even while it cannot be saved."""


@dataclass
class Learn(Message):
    """Open the course, or one of its lessons."""

    lesson: Lesson | None = None


@dataclass
class Practise(Message):
    """Open practice: of one kind of mistake and one set of rules, if they are given."""

    kind: Kind | None = None
    rules: Rules | None = None


@dataclass
class Remember(Message):
    """Change some of the player's settings, and show the change on every screen."""

    changes: dict[str, Any]


@dataclass
class BoardAction(Message):
    """Go back to the board, and run one of its actions there."""

    action: str


@dataclass
class ShareDaily(Message):
    """Print a daily's result when the program ends and, if asked, copy it now."""

    game: Game
    copy: bool


class GameDeleted(Message):
    """A stored game has been deleted, which may be the one on the board."""
