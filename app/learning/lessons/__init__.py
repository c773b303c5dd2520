"""The lessons, with a module for each group.

To add a board, write its `Exercise` and run `tests/learning`. The tests check that it can be solved
without luck, and that blind play does not pass its lesson.
"""

from ...coach.terms import Kind
from . import corner, crowded, trouble, two_moves
from .lesson import Group, Lesson

__all__ = ["GROUPS", "LESSONS", "Group", "Lesson", "lesson_for"]

GROUPS = (corner.GROUP, two_moves.GROUP, trouble.GROUP, crowded.GROUP)
LESSONS = tuple(lesson for group in GROUPS for lesson in group.lessons)


def lesson_for(kind: Kind | None) -> Lesson | None:
    """The lesson that a kind of mistake calls for, such as a review's main cause."""
    if kind is None:
        return None
    return next((lesson for lesson in LESSONS if lesson.cures == kind), None)
