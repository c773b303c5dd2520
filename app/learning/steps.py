"""What the course is made of: lessons, the game that ends each chapter, and practice.

Each has a `title` for Learn's list, a `label` that offers it on any other screen, and an `idea`.
"""

from dataclasses import dataclass

from ..coach.terms import Kind
from ..engine import Mode, Rules
from ..language import _
from .exercise import Exercise


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A few exercises on one idea. Its messages are marked with `N_`, and translated when they are read."""

    number: int
    id: str
    """It is stored once the lesson is done, so it never changes."""
    title_message: str
    idea_message: str
    cures: Kind | None = None
    """The kind of mistake that calls for this lesson."""
    exercises: tuple[Exercise, ...]

    @property
    def title(self) -> str:
        return _(self.title_message)

    @property
    def label(self) -> str:
        return _("Lesson {number}: {title}").format(number=self.number, title=self.title)

    @property
    def idea(self) -> str:
        return _(self.idea_message)


@dataclass(frozen=True)
class ChapterGame:
    """A classic game with the tutor, which is won by making `tile`."""

    tile: int

    @property
    def rules(self) -> Rules:
        return Rules(Mode.CLASSIC, 4, 4, self.tile)

    @property
    def title(self) -> str:
        return _("Play a game to {tile}").format(tile=self.tile)

    label = title

    @property
    def idea(self) -> str:
        return _(
            "A real game of Classic, with a tutor who stops you before a big mistake and says why. "
            "You can turn the tutor off again in Settings."
        )


@dataclass(frozen=True)
class PracticeRound:
    """A round of positions from the player's own games."""

    @property
    def title(self) -> str:
        return _("Practice")

    @property
    def label(self) -> str:
        return _("Practise your mistakes")

    @property
    def idea(self) -> str:
        return _("Go back to where your own games went wrong, and find a better move.")


Step = Lesson | ChapterGame | PracticeRound


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """A few lessons, and the game that they prepare for."""

    title_message: str
    lessons: tuple[Lesson, ...]
    game: ChapterGame

    @property
    def steps(self) -> tuple[Lesson | ChapterGame, ...]:
        return (*self.lessons, self.game)

    @property
    def title(self) -> str:
        return _(self.title_message)
