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
    player: str = ""
    """Whose game it is, if it is another's."""
    notices: tuple[str, ...] = ()


@dataclass
class Review(Message):
    """Open a game's review, which marks the game if it is unfinished."""

    game: Game
    player: str = ""
    notices: tuple[str, ...] = ()


@dataclass
class Compare(Message):
    """Compare the four moves at one of a game's positions, which marks the game if it is unfinished."""

    game: Game
    position: int
