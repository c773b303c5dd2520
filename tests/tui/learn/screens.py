"""Learn, a lesson and practice in each of their states, for the tests that look at every screen."""

from tests.helpers import LEFT, RIGHT, UP, grid, play, ranked_game
from tests.tui.player import reached_by
from tui2048.coach.terms import Kind, Mistake
from tui2048.game.launch import Lessons, Practice
from tui2048.learning.lessons import LESSONS

WITH_A_PLAN = Mistake(  # Right, Down, Left make 128
    1, grid("0 0 0 0 / 0 0 0 0 / 8 32 0 0 / 512 128 64 32"), UP, RIGHT, Kind.MERGE
)
ANOTHER = Mistake(2, grid("0 0 0 0 / 0 0 0 0 / 0 0 0 4 / 256 64 64 0"), RIGHT, LEFT, Kind.CORNER)


def add_reviewed_game(store):
    """A finished game whose review found two mistakes, with a missed merge as its cause."""
    game = play(store.add(ranked_game()))
    store.save_review(store.id_of(game), "corner", [WITH_A_PLAN, ANOTHER], cause=Kind.MERGE)


def do_lessons(store, count):
    store.remember(lessons_done=tuple(lesson.id for lesson in LESSONS[:count]))


def in_chapter_one(store):
    do_lessons(store, 2)
    add_reviewed_game(store)


SCREENS = [
    reached_by("learn", Lessons(), "down", prepare=in_chapter_one),
    reached_by("lesson", Lessons(), "enter space", prepare=in_chapter_one),
    reached_by("lesson_missed_twice", Lessons(), "enter up enter up", prepare=in_chapter_one),
    reached_by("practice_plan", Practice(), "| right", prepare=add_reviewed_game),
    reached_by("practice_answered", Practice(), "| right down left", prepare=add_reviewed_game),
    reached_by("practice_over", Practice(), "| space n n n", prepare=add_reviewed_game),
]
