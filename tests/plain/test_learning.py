"""Lessons and practice as text."""

from tests.helpers import play, ranked_game, setup_on
from tui2048.game.launch import Lessons, Practice
from tui2048.learning.lessons import LESSONS
from tui2048.learning.practice import deal, prepare
from tui2048.learning.solver import solve


def test_every_lesson_is_played_through_and_remembered(converse, store):
    exercises = [exercise for lesson in LESSONS for exercise in lesson.exercises]
    moves = [move for exercise in exercises for move in solve(exercise)]
    lines = converse("; ".join(moves), store=store, launch=Lessons(), brief=True)
    assert lines.count("Lesson done.") == len(LESSONS)
    assert lines[-1] == "That was the last lesson."
    listed = converse("lessons", store=store, launch=Lessons())
    assert sum(line.endswith("(done)") for line in listed) == len(LESSONS)


def test_lessons_from_within_a_game_leave_it_as_it_was(converse):
    lines = converse("learn; hint; lesson 2; up; again; skip; lesson 99; back", setup_on("2 0 / 0 8"))
    titles = [line[:8] for line in lines if line.startswith("Lesson ")]
    assert titles == ["Lesson 1", "Lesson 2", "Lesson 3"]
    assert "Left merges the 2s into 4." in lines
    assert "12. Start again beside 2048" in lines
    assert lines[-5:] == ["Back to your game.", *lines[:4]]


def test_the_next_lesson_is_one_that_is_not_done(converse, store):
    store.remember(lessons_done=(LESSONS[1].id,))
    lines = converse("skip", store=store, launch=Lessons())
    titles = [line[:8] for line in lines if line.startswith("Lesson ")]
    assert titles == ["Lesson 1", "Lesson 3"]


def test_a_hint_follows_the_board(converse):
    lines = converse("lesson 5; hint; right; left; hint; undo; hint", launch=Lessons())
    hints = [line for line in lines if line.startswith(("Right lines", "The goal", "Down merges"))]
    assert hints == [
        "Right lines up the 32s.",
        "The goal is out of reach. Take back 1 move.",
        "Down merges the 32s into 64.",
    ]


def test_a_second_miss_brings_hints_unasked(converse):
    lines = converse("lesson 4; up; up", launch=Lessons())
    assert lines.count("Not this time. Up pulled your 256 out of its corner.") == 2
    assert lines[-1] == "Right merges the 16s into 32."


def test_practice_asks_before_it_tells_and_brings_back_a_miss(converse, store):
    assert "nothing to practise" in converse("", store=store, launch=Practice())[-1]
    play(store.add(ranked_game()))
    asked = converse("back", store=store, launch=Practice())
    assert not any("game was" in line for line in asked)

    first, *others = prepare(deal(store))
    first.find_plans()
    rehearsal = first.start()
    while not rehearsal.done:
        rehearsal = rehearsal.reveal()
    typed = [first.mistake.played, *rehearsal.moves, *["skip"] * len(others), *rehearsal.moves]
    lines = converse("; ".join(typed), store=store, launch=Practice())
    assert [line[:3] for line in lines if line.startswith(("No,", "Yes,"))] == ["No,", "Yes", "Yes"]
    assert lines[-1] == "You got 0 of 1 right at the first try."
    assert deal(store)[0].correct is False


def test_why_compares_the_moves_and_counts_as_a_miss(converse, store):
    play(store.add(ranked_game()))
    lines = converse("why; back", store=store, launch=Practice())
    assert any(": best." in line for line in lines)
    assert lines[-1] == "You got 0 of 1 right at the first try."
