"""What any screen can ask of the app. Messages bubble up, so no feature needs to import another."""

from dataclasses import dataclass
from typing import Any

from textual.message import Message

from ..game import Game, Setup
from ..game.launch import Daily


@dataclass
class Play(Message):
    """Close every other screen, and play this game or the new one that is described."""

    choice: Game | Setup | Daily
    notice: str = ""
    """A sentence to show beside it."""


class Open(Message):
    """Open one of the screens in `features.py`. It gets these arguments after its `Context`."""

    def __init__(self, name: str, *arguments: object) -> None:
        super().__init__()
        self.name = name
        self.arguments = arguments


@dataclass
class Remember(Message):
    """Change some of the player's settings."""

    changes: dict[str, Any]


@dataclass
class BoardAction(Message):
    """Go back to the board, and run one of its actions there."""

    action: str


@dataclass
class PrintAtExit(Message):
    """Print some text once the screen has gone, in place of any earlier text on the same subject."""

    subject: object
    text: str


class GameDeleted(Message):
    """A stored game has been deleted, which may be the one on the board."""
