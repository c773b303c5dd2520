"""Learn, a lesson and practice in each of their states, for the tests that look at every screen."""

from contextlib import asynccontextmanager

from tests.helpers import LEFT, RIGHT, UP, grid, play, ranked_game
from tests.tui.player import playing
from tui2048.coach.terms import Kind, Mistake
from tui2048.game.launch import Lessons, Practice
from tui2048.learning.lessons import LESSONS

WITH_A_PLAN = Mistake(  # Right, Down, Left, Left make 256
    1, grid("0 0 0 0 / 0 0 0 0 / 8 32 0 0 / 512 128 64 32"), UP, RIGHT, Kind.MERGE
)
ANOTHER = Mistake(2, grid("0 0 0 0 / 0 0 0 0 / 0 0 0 4 / 256 64 64 0"), RIGHT, LEFT, Kind.CORNER)


def add_reviewed_game(store):
    """A finished game whose review found two mistakes, with a missed merge as its cause."""
    game = play(store.add(ranked_game()))
    store.save_review(store.id_of(game), "corner", [WITH_A_PLAN, ANOTHER], cause=Kind.MERGE)


def do_lessons(store, count):
    store.remember(lessons_done=tuple(lesson.id for lesson in LESSONS[:count]))


def after(launch, keys="", *, lessons_done=4, with_game=True):
    """`|` among the keys waits for the coach."""

    @asynccontextmanager
    async def screen(store, monkeypatch):
        do_lessons(store, lessons_done)
        if with_game:
            add_reviewed_game(store)
        async with playing(store, launch) as player:
            await player.waits_for_the_coach()
            for burst in keys.split("|"):
                await player.press(burst)
                await player.waits_for_the_coach()
            yield player

    screen.__name__ = "_".join([type(launch).__name__.lower(), str(lessons_done), *keys.split()])
    return screen


SCREENS = [
    after(Lessons()),
    after(Lessons(), "up up up up up"),  # the tutor
    after(Lessons(), "enter space"),
    after(Lessons(), "enter right down left left"),
    after(Lessons(), "enter right up enter right up"),  # a second miss
    after(Practice(), lessons_done=0, with_game=False),
    after(Practice(), "up"),
    after(Practice(), "right"),
    after(Practice(), "right down left left"),
    after(Practice(), "space n n n"),  # the round is over
]
