"""What any screen can ask of the app. Messages bubble up, so no screen needs to import it."""

from dataclasses import dataclass

from textual.message import Message

from ..game import Game
from ..game.launch import Launch


@dataclass
class Play(Message):
    """Close every other screen and play this game, or the new one that is described."""

    choice: Game | Launch


@dataclass
class Replay(Message):
    """Open a game's replay."""

    game: Game


@dataclass
class Review(Message):
    """Open a game's review, which marks the game if it is unfinished."""

    game: Game
