"""The Learn screen, and playing lessons."""

import pytest

from tests.tui.learn.screens import add_reviewed_game, do_lessons
from tests.tui.player import playing
from tui2048.game.launch import Lessons
from tui2048.learning.lessons import LESSONS
from tui2048.learning.solver import solutions, solve


def keys_for(lesson):
    """Up to the screen that says that the lesson is done."""
    boards = [" ".join(solve(exercise)) for exercise in lesson.exercises]
    return " enter ".join(boards)


async def test_a_done_lesson_leads_to_the_next_and_is_ticked(store):
    async with playing(store, Lessons()) as player:
        await player.press(f"enter {keys_for(LESSONS[0])}")
        assert player.reads("Lesson done.")
        await player.press("enter")
        assert player.reads("Lesson 2, board 1 of 3")
        await player.press("escape")
        assert player.reads("1 of 12 done")
        assert player.reads("✓ Slide and merge")
        assert player.reads("▶ Pick a corner")


async def test_the_last_lesson_leads_to_a_game_with_the_tutor(store):
    do_lessons(store, 11)
    async with playing(store, Lessons()) as player:
        await player.press(f"enter {keys_for(LESSONS[-1])}")
        assert player.reads("You have done every lesson.")
        await player.press("enter enter")
        assert player.screen == "Play"
        assert store.settings.tutor


async def test_learn_opens_on_the_lesson_that_the_games_call_for(store):
    add_reviewed_game(store)
    async with playing(store, Lessons()) as player:
        assert player.reads("★ Line up, then merge")
        assert player.reads("Missing merges")
        assert player.reads("2 of your positions are due")
        await player.press("enter")
        assert player.reads("Lesson 5, board 1 of 3")


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (200, 60)])
async def test_arrows_and_the_mouse_reach_lessons_and_practice(store, size):
    async with playing(store, Lessons(), size=size) as player:
        await player.click_on("Fill the home row")
        assert player.grid == LESSONS[2].exercises[0].start.grid
        await player.press("escape right enter")
        assert player.screen == "Practice"
        await player.press("escape")
        await player.click_on("Play with the tutor")
        assert player.screen == "Play"


async def test_a_hint_follows_the_board_and_a_miss_can_be_taken_back(store):
    do_lessons(store, 4)
    async with playing(store, Lessons()) as player:
        await player.press("enter")
        assert player.scene.arrow is None
        await player.press("right space")
        assert player.reads("Down merges the 32s into 64.")
        assert player.scene.arrow == "down"
        await player.press("up")
        assert player.reads("Up pulled your 512 out of its corner.")
        await player.press("u down left left")
        assert player.reads("Well done.")
        assert player.scene.lit == {(3, 0), (3, 1)}


async def test_a_board_is_solved_before_its_first_hint_is_asked_for(store, monkeypatch):
    solutions.cache_clear()
    async with playing(store, Lessons()) as player:
        await player.press("enter")
        await player.waits_for_the_coach()
        monkeypatch.delattr("tui2048.learning.solver._search")
        await player.press("space")
        assert player.scene.arrow == "left"


async def test_after_two_misses_each_move_is_shown(store):
    do_lessons(store, 3)
    async with playing(store, Lessons()) as player:
        await player.press("enter up enter up enter")
        assert player.scene.arrow == "right"
        await player.press("right")
        assert player.scene.arrow == "down"


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
def test_snapshots_learn(picture, store, size):
    do_lessons(store, 4)
    add_reviewed_game(store)
    assert picture(Lessons(), size=size)


def test_snapshots_lesson(picture, store):
    do_lessons(store, 4)
    assert picture(Lessons(), "enter space")
