"""What the course is made of."""

from dataclasses import dataclass

from ...coach.terms import Kind
from ...language import _
from ..exercise import Exercise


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
    def idea(self) -> str:
        return _(self.idea_message)


@dataclass(frozen=True, kw_only=True)
class Group:
    """The lessons that lead a player to one tile."""

    tile: int
    title_message: str
    lessons: tuple[Lesson, ...]

    @property
    def title(self) -> str:
        return _(self.title_message)
