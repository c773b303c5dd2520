"""The lessons, with a module for each chapter.

To add a board, write its `Exercise` and run `tests/learning`. The tests check that it can be solved
without luck, and that blind play does not pass its lesson.
"""

from ...coach.terms import Kind
from ..steps import Lesson
from . import corner, crowded, trouble, two_moves

CHAPTERS = (corner.CHAPTER, two_moves.CHAPTER, trouble.CHAPTER, crowded.CHAPTER)
STEPS = tuple(step for chapter in CHAPTERS for step in chapter.steps)
LESSONS = tuple(lesson for chapter in CHAPTERS for lesson in chapter.lessons)


def lesson_for(kind: Kind | None) -> Lesson | None:
    """The lesson that teaches how to avoid a kind of mistake."""
    return next((lesson for lesson in LESSONS if kind and lesson.cures == kind), None)
