from tests.helpers import command, play, ranked_game, setup_on
from tui2048.coach.hint import hint
from tui2048.game.launch import Practice
from tui2048.learning.lessons import lessons


def test_every_lesson_is_played_through_and_remembered():
    moves = [move for lesson in lessons() for exercise in lesson.exercises for move in exercise.solution]
    output = command("learn", "--brief", typed="\n".join(moves)).stdout
    assert (output.count("Lesson done."), output.endswith("That was the last lesson.\n")) == (
        len(lessons()),
        True,
    )
    assert command("learn", typed="lessons").stdout.count("(done)") == len(lessons())


def test_lessons_from_within_a_game_leave_it_as_it_was(converse):
    lines = converse("learn; hint; lesson 2; up; again; skip; lesson 99; back", setup_on("2 0 / 0 8"))
    titles = [line[:8] for line in lines if line.startswith("Lesson ")]
    assert titles == ["Lesson 1", "Lesson 2", "Lesson 3"]
    assert lessons()[0].exercises[0].tip in lines
    assert lines[-5:] == ["Back to your game.", *lines[:4]]


def test_practice_brings_back_a_wrong_answer(converse, store):
    practice = Practice()
    assert "nothing to practise" in converse("", store=store, launch=practice)[-1]
    play(store.add(ranked_game()))
    converse("back", store=store, launch=practice)
    first, *others = store.practice_positions("corner", 10)
    better = hint(first.grid, first.rules, "corner").direction
    lines = converse(
        f"{first.played}; {better}; " + "skip; " * len(others) + better, store=store, launch=practice
    )
    assert [line[:3] for line in lines if line.startswith(("No,", "Yes,"))] == ["No,", "Yes", "Yes"]
    assert lines[-1] == "You found a good move at the first try in 0 of 1."
    assert store.practice_positions("corner", 1)[0].correct is False
