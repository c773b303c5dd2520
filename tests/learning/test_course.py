"""What a player has done of the course, and what comes next."""

import subprocess
import sys

import pytest

from tests.helpers import LEFT, RIGHT, grid, move, play, ranked_game
from tui2048.coach.terms import Kind, Mistake
from tui2048.engine import Mode, Rules
from tui2048.game import Setup
from tui2048.learning.course import done_steps, next_game, next_step, remember_done, step_after
from tui2048.learning.lessons import LESSONS
from tui2048.learning.steps import ChapterGame, PracticeRound
from tui2048.storage import Store

BY_ID = {lesson.id: lesson for lesson in LESSONS}
RELEASED_IDS = ("slide", "corner", "home-row", "order", "trap", "forced", "return")


def do_lessons(store, count):
    store.remember(lessons_done=tuple(lesson.id for lesson in LESSONS[:count]))


def make_tile(store, tile, rules=None):
    board = grid(f"0 0 0 0 / 0 0 0 0 / 0 0 0 0 / {tile // 2} {tile // 2} 0 0")
    game = store.add(Setup(rules or ChapterGame(tile).rules, 1, board).start())
    move(game, LEFT)
    return game


def lose(store, cause):
    """The first chapter's game, with one mistake in its review."""
    game = play(store.add(ranked_game(ChapterGame(256).rules)))
    assert not game.state.won
    mistake = Mistake(1, game.timeline.start.grid, LEFT, RIGHT, cause)
    store.save_review(store.id_of(game), "corner", [mistake], cause=cause)


def test_a_lesson_is_remembered_once(database):
    with Store(database) as store:
        remember_done(store, LESSONS[0])
        remember_done(store, LESSONS[0])
    with Store(database) as store:
        assert store.settings.lessons_done == ("slide",)
        assert next_step(store) is LESSONS[1]


def test_lessons_done_in_the_released_course_stay_done(store):
    store.remember(lessons_done=(*RELEASED_IDS, "from-a-later-release"))
    assert {step.id for step in done_steps(store)} == set(RELEASED_IDS)


def test_the_path_goes_through_each_chapters_lessons_and_then_its_game(store):
    path = []
    while (step := next_step(store)) != PracticeRound():
        if isinstance(step, ChapterGame):
            path.append(step.tile)
            make_tile(store, step.tile)
        else:
            path.append(step.number)
            remember_done(store, step)
    assert path == [1, 2, 3, 256, 4, 5, 6, 1024, 7, 8, 9, 2048, 10, 11, 12, 4096]


@pytest.mark.parametrize(
    ("lessons_done", "cause", "label"),
    [
        (0, Kind.RISK, "Lesson 1: Slide and merge"),  # its own lesson is in the last chapter
        (0, Kind.GAP, "Lesson 3: Fill the home row"),
        (2, Kind.CORNER, "Lesson 3: Fill the home row"),
        (3, Kind.MERGE, "Practise your mistakes"),
        (12, Kind.CORNER, "Practise your mistakes"),
    ],
)
def test_after_a_loss_comes_a_new_lesson_at_the_players_level_or_practice(store, lessons_done, cause, label):
    do_lessons(store, lessons_done)
    lose(store, cause)
    assert next_step(store).label == label


def test_with_nothing_left_to_practise_the_chapters_game_comes_again(store):
    do_lessons(store, 3)
    lose(store, Kind.CORNER)
    (position,) = store.practice_positions("corner", 10)
    store.answer_position(position, True)
    assert next_step(store) == ChapterGame(256)


def test_a_bigger_tile_wins_the_earlier_games_and_spares_the_first_lesson(store):
    make_tile(store, 1024, ChapterGame(2048).rules)
    assert done_steps(store) == [ChapterGame(256), ChapterGame(1024)]
    assert next_step(store) is BY_ID["corner"]


def test_neither_twos_nor_the_coachs_play_wins_a_chapters_game(store):
    make_tile(store, 256, Rules(Mode.TWOS, 4, 4, 256))
    board = grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 128 128 0 0")
    coached = store.hand_to_coach(store.add(Setup(ChapterGame(256).rules, 1, board).start()))
    move(coached, LEFT)
    assert coached.state.won
    assert next_game(store) == ChapterGame(256)


def test_the_step_after_a_lesson_passes_over_those_that_are_done(store):
    store.remember(lessons_done=RELEASED_IDS)
    assert step_after(store, BY_ID["slide"]) == ChapterGame(256)
    make_tile(store, 256)
    assert step_after(store, BY_ID["slide"]) is BY_ID["line-up"]
    make_tile(store, 4096)
    assert step_after(store, LESSONS[-1]) is BY_ID["line-up"]


def test_lessons_and_practice_load_without_numpy():
    code = """
import sys, tui2048.learning.course, tui2048.learning.habit, tui2048.learning.reviews, tui2048.learning.run
assert "numpy" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
