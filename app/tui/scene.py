"""The one value that a screen assigns to show a game."""

from dataclasses import dataclass

from textual.content import Content

from ..engine import Cell, Direction, State

NO_STATUS = Content()


@dataclass(frozen=True)
class Scene:
    """All that is shown of a game at one moment. The widgets watch it, and each draws its own part."""

    state: State
    title: str
    status: Content = NO_STATUS
    """The news beside or under the board."""
    direction: Direction | None = None
    """The move that led here from the scene before, if the tiles should be seen to slide."""
    hint: Direction | None = None
    lit: frozenset[Cell] = frozenset()
    """The cells that the status speaks of."""
    cursor: Cell | None = None
    best: int | None = None
    goal: int | None = None
    """The tile to aim for, once the target is passed."""
    time: str | None = None
    standing: tuple[str, ...] = ()
    """Up to two lines under the title, such as why the game does not rank."""
    celebrates: bool = False
    """The move that led here won the game."""
