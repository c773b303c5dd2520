"""Practice, and trying a turning point from Study."""

from tests.helpers import play, ranked_game
from tests.tui.games import lost_game, make_reviews_endless
from tests.tui.learn.screens import ANOTHER, WITH_A_PLAN, add_reviewed_game
from tests.tui.player import playing
from tui2048.coach.loading import CoachMissingError
from tui2048.coach.terms import Kind
from tui2048.game.launch import Lessons, Practice, Viewing
from tui2048.learning.practice import deal, due_count
from tui2048.storage import StorageError
from tui2048.tui import messages


def raising(error):
    def fail(*arguments):
        raise error

    return fail


async def test_a_miss_is_nudged_and_the_answer_goes_on_through_its_plan(store):
    add_reviewed_game(store)
    async with playing(store, Practice()) as player:
        await player.sees("What would you play?")
        await player.waits_for_the_coach()
        assert not player.reads("Up")
        await player.press("up")
        assert player.reads("No, not Up.")
        assert not player.reads("Right")
        assert player.grid == WITH_A_PLAN.grid
        await player.press("right")
        assert player.reads("What comes next?")
        assert not player.reads("Down")
        await player.press("down left")
        assert player.grid[3][:3] == (512, 128, 128)
        assert player.reads("The move in the game was Up.")
        await player.press("enter")
        assert player.grid == ANOTHER.grid
        await player.press("n")
        assert player.reads("once more")
        await player.press("n")
        assert player.reads("You got 0 of 1 right at the first try.")
        await player.press("n")
        await player.sees("1 of 2")
        assert player.grid == WITH_A_PLAN.grid


async def test_the_round_has_the_positions_that_learn_counts_and_leads_to_a_game(store):
    add_reviewed_game(store)
    play(store.add(ranked_game(seed=2)))  # it has no review
    store.answer_position(deal(store)[0], True)
    async with playing(store, Lessons()) as player:
        await player.press("up")
        assert player.reads("1 position is waiting.")
        await player.press("enter")
        await player.sees("Practice: 1 of 1")
        await player.press("right")
        assert player.reads("Practice: 1 of 1")
        await player.press("n n enter")
        assert player.screen == "Play"
        assert player.game.rules.target == 256


async def test_a_reveal_counts_as_a_miss(store):
    add_reviewed_game(store)
    async with playing(store, Practice()) as player:
        await player.sees("What would you play?")
        await player.press("space")
        assert player.reads("The coach would play Right.")
    assert deal(store)[0].correct is False


async def test_practice_of_one_kind_deals_only_that_kind(store):
    add_reviewed_game(store)
    async with playing(store, Lessons()) as player:
        await player.send(messages.Open("practice", Kind.CORNER))
        await player.sees("1 of 1", Kind.CORNER.noun)
        assert player.grid == ANOTHER.grid


async def test_a_finished_game_is_reviewed_before_practice(store):
    play(store.add(ranked_game()))
    async with playing(store, Practice()) as player:
        await player.sees("What would you play?")
        assert player.grid == deal(store)[0].grid


async def test_escape_cancels_the_reviewing(store, monkeypatch):
    play(store.add(ranked_game()))
    started, stopped = make_reviews_endless(monkeypatch)
    async with playing(store, Lessons()) as player:
        await player.press("up enter")
        await player.until(started.is_set)
        await player.press("escape")
        await player.until(stopped.is_set)
        assert player.screen == "Learn"


async def test_a_fault_is_told_and_not_taken_for_nothing_to_practise(store, monkeypatch):
    monkeypatch.setattr(store, "practice_positions", raising(StorageError("the disk is full")))
    async with playing(store, Practice()) as player:
        await player.sees("the disk is full")
        assert not player.reads("nothing to practise")


async def test_a_missing_coach_is_told(store, monkeypatch):
    missing = raising(CoachMissingError("The coach is missing."))
    monkeypatch.setattr("tui2048.learning.practice.load_coach", missing)
    async with playing(store, Practice()) as player:
        await player.sees("The coach is missing.")


async def test_an_answer_in_study_counts_for_practice(store):
    game = store.add(lost_game())
    async with playing(store, Viewing(game, review=True)) as player:
        await player.sees("try it")
        due = due_count(store)
        await player.press("enter")
        await player.sees("What would you play?")
        (position,) = [position for position in deal(store) if position.grid == player.grid]
        await player.press(position.better)
        assert player.reads("Yes,")
        assert due_count(store) == due - 1


def test_snapshots_practice(picture, store):
    add_reviewed_game(store)
    assert picture(Practice(), "| | right down")
