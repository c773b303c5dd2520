"""How far a player has come in the course, and what they should do next."""

from ..game import Setup
from ..storage import Store
from .lessons import CHAPTERS, lesson_for
from .steps import ChapterGame, Lesson, PracticeRound, Step


def next_step(store: Store) -> Step:
    """What every screen offers next. Keep a game's review first, as the latest one can change the answer.

    It is a lesson that is not done, from the chapters up to the first whose game is not won: the one for
    the last game's main mistake if possible. Then comes that game, and after losing it, practice.
    """
    game = next_game(store)
    lessons = [
        lesson
        for chapter in CHAPTERS
        for lesson in chapter.lessons
        if chapter.game.tile <= game.tile and lesson.id not in store.settings.lessons_done
    ]
    for cause in store.review_causes(store.settings.style, 1):
        if (lesson := lesson_for(cause)) in lessons:
            return lesson
    if lessons:
        return lessons[0]
    reached = _biggest_tile(store, game)
    if reached >= game.tile or (reached and store.due_count(store.settings.style)):
        return PracticeRound()
    return game


def next_game(store: Store) -> ChapterGame:
    """The first chapter's game that is not won, or else the last chapter's."""
    done = done_steps(store)
    return next((chapter.game for chapter in CHAPTERS if chapter.game not in done), CHAPTERS[-1].game)


def done_steps(store: Store) -> list[Step]:
    """The lessons that are done and the games that are won. Making 1024 wins the game to 256 as well."""
    tile = max(_biggest_tile(store, chapter.game) for chapter in CHAPTERS)
    done: list[Step] = []
    for chapter in CHAPTERS:
        done += [lesson for lesson in chapter.lessons if lesson.id in store.settings.lessons_done]
        if tile >= chapter.game.tile:
            done.append(chapter.game)
    return done


def remember_done(store: Store, lesson: Lesson) -> None:
    if lesson.id not in store.settings.lessons_done:
        store.remember(lessons_done=(*store.settings.lessons_done, lesson.id))


def _biggest_tile(store: Store, game: ChapterGame) -> int:
    """The biggest tile in the player's own games under these rules, or 0."""
    return store.personal_bests(Setup(game.rules).start()).tile
