"""The Learn screen, and playing lessons."""

import pytest

from tests.helpers import LEFT, grid, move, play, ranked_game
from tests.tui.learn.screens import add_reviewed_game, do_lessons
from tests.tui.player import playing
from tui2048.engine import Mode, Rules
from tui2048.game import Setup
from tui2048.game.launch import Lessons
from tui2048.learning.lessons import LESSONS
from tui2048.learning.solver import solve
from tui2048.learning.steps import ChapterGame
from tui2048.tui import messages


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
        assert player.reads("1 of 16 done")
        assert player.reads("✓ Slide and merge")
        await player.sees(LESSONS[1].idea)


async def test_a_chapter_ends_with_a_classic_game_with_the_tutor(store):
    do_lessons(store, 2)
    async with playing(store, Lessons()) as player:
        await player.press(f"enter {keys_for(LESSONS[2])}")
        assert player.reads("Play a game to 256")
        await player.press("enter")
        assert player.screen == "Play"
        assert player.game.rules == Rules(Mode.CLASSIC, 4, 4, 256)
        assert store.is_tutored(player.game)
        await player.sees("Make 256 to win.")


async def test_playing_a_chapters_game_again_keeps_the_tutor_and_leaves_setup_alone(store):
    do_lessons(store, 3)
    async with playing(store, Lessons()) as player:
        await player.press("enter")
        await player.send(messages.Play(play(store.add(ranked_game(player.game.rules)))))
        await player.sees("You lost")
        await player.press("enter")
        assert player.game.state.moves == 0
        assert player.game.rules.target == 256
        assert store.is_tutored(player.game)
        assert store.settings.rules == Rules()


async def test_a_chapters_game_goes_on_where_it_was_left(store):
    do_lessons(store, 3)
    game = play(store.add(ranked_game(ChapterGame(256).rules)), 5)
    async with playing(store, Lessons()) as player:
        await player.press("enter")
        assert player.screen == "Play"
        assert player.game.state == game.state


async def test_learn_ticks_a_won_game_and_opens_on_the_lesson_that_the_last_game_calls_for(store):
    won = Setup(ChapterGame(256).rules, 1, grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 128 128 0 0")).start()
    move(store.add(won), LEFT)
    add_reviewed_game(store)
    async with playing(store, Lessons()) as player:
        assert player.reads("✓ Play a game to 256")
        assert player.reads("the main mistake in your last game")
        await player.press("enter")
        assert player.reads("Lesson 5, board 1 of 3")


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (200, 60)])
async def test_arrows_and_the_mouse_reach_lessons_practice_and_games(store, size):
    async with playing(store, Lessons(), size=size) as player:
        await player.click_on("Fill the home row")
        assert player.grid == LESSONS[2].exercises[0].start.grid
        await player.press("escape up up up enter")
        assert player.screen == "Practice"
        await player.press("escape")
        await player.click_on("Play a game to 4096")
        assert player.screen == "Play"


async def test_a_hint_follows_the_board_and_a_miss_can_be_taken_back(store):
    async with playing(store, Lessons()) as player:
        await player.send(messages.Open("lesson", LESSONS[4]))
        assert player.board.highlights.arrow is None
        await player.press("right space")
        assert player.reads("Down merges the 32s into 64.")
        assert player.board.highlights.arrow == "down"
        await player.press("up")
        assert player.reads("Up pulled your 512 out of its corner.")
        await player.press("u down left left")
        assert player.reads("Well done.")
        assert player.board.highlights.cells == {(3, 0), (3, 1)}


async def test_after_two_misses_each_move_is_shown(store):
    do_lessons(store, 3)
    async with playing(store, Lessons()) as player:
        await player.press("down enter up enter up enter")
        assert player.board.highlights.arrow == "right"
        await player.press("right")
        assert player.board.highlights.arrow == "down"


@pytest.mark.parametrize("size", [(80, 24), (170, 48)])
def test_snapshots_learn(picture, store, size):
    do_lessons(store, 2)
    add_reviewed_game(store)
    assert picture(Lessons(), size=size)


def test_snapshots_lesson(picture, store):
    do_lessons(store, 2)
    assert picture(Lessons(), "enter space")
