"""Which lessons a player has done, and which comes next."""

from functools import partial

from ..storage import Store
from .lessons import GROUPS, LESSONS, Lesson
from .run import LessonRun


class Course:
    """The lessons, and which of them this player has done."""

    def __init__(self, store: Store) -> None:
        self.groups = GROUPS
        self.lessons = LESSONS
        self._store = store

    def is_done(self, lesson: Lesson) -> bool:
        return lesson.id in self._store.settings.lessons_done

    @property
    def done(self) -> tuple[Lesson, ...]:
        return tuple(lesson for lesson in self.lessons if self.is_done(lesson))

    @property
    def done_count(self) -> int:
        return len(self.done)

    def next_lesson(self) -> Lesson | None:
        """The first lesson that is not done."""
        return next((lesson for lesson in self.lessons if not self.is_done(lesson)), None)

    def lesson_after(self, current: Lesson) -> Lesson | None:
        """The first later lesson that is not done, or simply the next if all the later ones are."""
        later = self.lessons[current.number :]
        not_done = [lesson for lesson in later if not self.is_done(lesson)]
        return next(iter(not_done or later), None)

    def start(self, lesson: Lesson) -> LessonRun:
        """Begin a lesson. It is remembered as done when its last exercise is passed."""
        return LessonRun(lesson, partial(self._remember, lesson))

    def _remember(self, lesson: Lesson) -> None:
        if not self.is_done(lesson):
            self._store.remember(lessons_done=(*self._store.settings.lessons_done, lesson.id))
