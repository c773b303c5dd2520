"""The one value that a screen assigns to show a board."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine import Cell, Direction, State
from ..common.paragraphs import Paragraph


class Figures(NamedTuple):
    """What stands with the score, above the paragraphs."""

    title: str
    standing: tuple[str, ...] = ()
    """Up to two lines under the title, such as why the game does not rank."""
    best: int | None = None
    goal: int | None = None
    """The tile to aim for, once the target is passed."""
    time: str | None = None
    brief: bool = False
    """Whether the paragraphs are long, so that in a short window only the score stays above them."""


@dataclass(frozen=True)
class Scene:
    """All that is shown of a game at one moment. The widgets watch it, and each draws its own part."""

    state: State
    paragraphs: tuple[Paragraph, ...] = ()
    figures: Figures | None = None
    direction: Direction | None = None
    """The move that led here from the scene before, if the tiles should be seen to slide."""
    arrow: Direction | None = None
    """A move to point out, at that side of the board."""
    lit: frozenset[Cell] = frozenset()
    """The cells that the paragraphs speak of."""
    cursor: Cell | None = None
    celebrates: bool = False
    """Whether the move that led here won the game."""
