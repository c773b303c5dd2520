"""Hints, plans, comparisons and reviews in plain mode."""

import re
from dataclasses import replace

import pytest

from tests.cli.running import run, run_on
from tests.helpers import CLASSIC, grid, play, ranked_game, setup_on
from tui2048.coach.compare import compare
from tui2048.coach.hint import hint
from tui2048.coach.review import review
from tui2048.coach.terms import Kind, Style
from tui2048.engine import format_grid, slide
from tui2048.learning.lessons import lesson_for
from tui2048.plain.coaching import comparison_text, review_text
from tui2048.plain.narration import Narrator

BOARD = "0 0 0 0 / 0 0 2 2 / 0 2 4 8 / 4 32 64 128"
CHAIN = "0 0 0 0 / 0 0 0 0 / 2 4 16 16 / 256 128 64 32"
CORNER = ("-m", "classic", "--style", "corner")


@pytest.fixture(scope="module")
def reviewed():
    game = play(ranked_game())
    return review(game.timeline.start, game.directions, Style.CORNER)


@pytest.mark.parametrize("style", list(Style))
def test_a_hint_is_one_line_with_its_plan_and_reason(style):
    advice = hint(grid(CHAIN), CLASSIC, style)
    line = run_on(CHAIN, "-m", "classic", "--style", style, piped="hint\n").out.splitlines()[-1]
    assert line.startswith(
        f"Hint: {advice.direction}. {advice.plan.headline}: {', '.join(advice.plan.moves)}."
    )
    assert advice.reason in line


def test_only_a_second_hint_says_which_moves_are_as_good(converse):
    first, second = converse("hint\nhint", setup_on("0 0 0 / 0 2 0 / 0 0 0"))[-2:]
    assert "as good" not in first
    assert re.fullmatch(re.escape(first) + r" .* (is|are) as good\.", second)


def test_notices_follow_the_plan_as_it_is_played():
    first, *rest = hint(grid(CHAIN), CLASSIC, Style.CORNER).plan.moves
    done = run_on(CHAIN, *CORNER, piped="\n".join(["hint", first, *rest, "wasd"]))
    _source, *notices = done.err.splitlines()
    assert notices[0] == f"The plan goes on: {', '.join(rest)}."
    assert notices[len(rest) :] == ["The plan is done."]


def test_a_plan_that_a_new_tile_spoils_is_said_to_be(monkeypatch):
    monkeypatch.setattr("tui2048.coach.plan.Plan._works", lambda *arguments: False)
    first, second, *_rest = hint(grid(CHAIN), CLASSIC, Style.CORNER).plan.moves
    done = run_on(CHAIN, *CORNER, piped=f"hint\n{first}\n{second}\n")
    assert done.err.splitlines()[1:] == ["The new tile spoiled the plan. Type hint for another."]


def test_a_plan_that_is_left_is_not_spoken_of():
    first = hint(grid(CHAIN), CLASSIC, Style.CORNER).direction
    assert "plan" not in run_on(CHAIN, *CORNER, piped=f"hint\nup\n{first}\n").err


def test_why_gives_a_line_to_each_direction(converse):
    best, good, bad, blocked = converse("why", setup_on(BOARD))[-4:]
    assert re.match(r"(Left|Right): best\.", best)
    assert re.match(r"(Left|Right): ", good)
    assert bad.startswith("Up: loses the corner. ")
    assert blocked == "Down: nothing moves."


def test_each_move_is_given_one_risk():
    text = comparison_text(
        compare(grid("2 8 8 2 / 2 16 128 16 / 32 64 4 2 / 64 128 64 128"), CLASSIC, Style.BEST)
    )
    assert {line.count("losing within") for line in text.splitlines()} == {0, 1}


def test_analyse_reads_a_code_and_never_a_file(converse, tmp_path):
    (tmp_path / "board").write_text("2 0\n0 4")
    assert converse("analyse 0000001101232567", setup_on("2 0 / 0 0"))[-1] == "Down: nothing moves."
    assert converse("analyze board", setup_on("2 0 / 0 0"))[-2].startswith("That is not a position")


@pytest.mark.parametrize(
    ("word", "marks"),
    [
        ("hint", ("coach",)),
        ("plan", ("coach",)),
        ("why", ("coach",)),
        ("review", ("coach",)),
        ("moves", ()),
        ("analyse 0000001101232567", ()),
    ],
)
def test_what_counts_as_help(converse, store, word, marks):
    play(store.add(ranked_game()), 10)
    converse(word, store=store)
    assert store.last_played().marks == marks


def test_the_style_is_remembered(converse, store):
    assert "style is corner" in converse("style worst", store=store)[-1]
    converse("style best", store=store)
    assert store.settings.style == "best"


def test_a_review_names_its_moves_and_the_lesson_to_take(reviewed):
    text = " ".join(review_text(reviewed, Narrator()).split())
    for mistake in reviewed.mistakes:
        assert f"Move {mistake.number}: played {mistake.played}, better {mistake.better}" in text
    assert reviewed.verdict in text
    lesson = lesson_for(reviewed.cause)
    assert text.endswith(f'"{lesson.title}". In plain mode, type lesson {lesson.number}.')


def test_the_lesson_that_a_review_names_opens_from_the_game():
    assert "\nLesson 5 of " in run("-m", "corner", piped="lesson 5\n").out


def test_a_mistake_with_no_reason_shows_the_two_boards(reviewed):
    mistake = replace(reviewed.mistakes[0], kind=Kind.OTHER, reason="")
    text = review_text(replace(reviewed, mistakes=(mistake,)), Narrator())
    for direction in (mistake.played, mistake.better):
        afterstate, _points = slide(mistake.grid, direction)
        assert f"After {direction.title()}:\n{format_grid(afterstate)}\n" in text
