"""How far a player has come in the course, and what they should do next."""

from ..game import Setup
from ..storage import Store
from .lessons import CHAPTERS, LESSONS, STEPS, lesson_for
from .practice import due_count
from .steps import ChapterGame, Lesson, PracticeRound, Step


def next_step(store: Store) -> Step:
    """What every screen offers next. Keep a game's review first, as the latest one can change the answer.

    It is a lesson that is not done, from the chapters up to the first whose game is not won: the one for
    the last game's main mistake if possible. Then comes that game, and after losing it, practice.
    """
    game = next_game(store)
    done = done_steps(store)
    first = 0 if game is CHAPTERS[0].game else 1  # whoever has won a game knows how tiles slide
    lessons = [step for step in STEPS[first : STEPS.index(game)] if step not in done]
    if lessons:
        wanted = called_for(store)
        return wanted if wanted and wanted in lessons else lessons[0]
    if game in done or (_biggest_tile(store, game) and due_count(store)):
        return PracticeRound()
    return game


def step_after(store: Store, lesson: Lesson) -> Step:
    """What a lesson leads to: the first later step that is not done, for a player who has skipped ahead."""
    done = done_steps(store)
    later = [step for step in STEPS[STEPS.index(lesson) + 1 :] if step not in done]
    return later[0] if later else next_step(store)


def called_for(store: Store) -> Lesson | None:
    """The lesson for the main mistake in the last game that was reviewed."""
    causes = store.review_causes(store.settings.style, 1)
    return lesson_for(causes[0]) if causes else None


def next_game(store: Store) -> ChapterGame:
    """The first chapter's game that is not won, or else the last chapter's."""
    done = done_steps(store)
    return next((chapter.game for chapter in CHAPTERS if chapter.game not in done), CHAPTERS[-1].game)


def done_steps(store: Store) -> list[Step]:
    """The lessons that are done and the games that are won. Making 1024 wins the game to 256 as well."""
    tile = max(_biggest_tile(store, chapter.game) for chapter in CHAPTERS)
    lessons = [lesson for lesson in LESSONS if lesson.id in store.settings.lessons_done]
    return [*lessons, *(chapter.game for chapter in CHAPTERS if chapter.game.tile <= tile)]


def remember_done(store: Store, lesson: Lesson) -> None:
    if lesson.id not in store.settings.lessons_done:
        store.remember(lessons_done=(*store.settings.lessons_done, lesson.id))


def _biggest_tile(store: Store, game: ChapterGame) -> int:
    """The biggest tile in the player's own games under these rules, or 0."""
    return store.personal_bests(Setup(game.rules).start()).tile
