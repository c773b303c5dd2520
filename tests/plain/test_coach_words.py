import re

import pytest

from tests.helpers import play, ranked_game, setup_on

BOARD = "0 0 0 0 / 0 0 2 2 / 0 2 4 8 / 4 32 64 128"


def test_a_hint_gives_its_reason_but_not_to_a_program_that_knows_the_short_form(converse):
    corner, _, best = converse("hint; style best; hint", setup_on(BOARD))[-3:]
    assert re.fullmatch(r"Hint: (left|right)\. Merges the 2s\.", corner)
    assert re.fullmatch(r"Hint: \w+", best)


def test_why_gives_a_line_to_each_direction(converse):
    lines = converse("why", setup_on(BOARD))[-4:]
    assert ": best. " in lines[0]
    assert lines[2].startswith("Up: loses the corner. ")
    assert lines[3] == "Down: nothing moves."


def test_analyse_reads_a_code_and_never_a_file(converse, tmp_path):
    (tmp_path / "board").write_text("2 0\n0 4")
    *_, down, refusal = converse("analyse 0000001101232567; analyze board", setup_on("2 0 / 0 0"))
    assert (down, refusal[:22]) == ("Down: nothing moves.", "That is not a position")


@pytest.mark.parametrize(
    ("word", "marks"),
    [("why", ("coach",)), ("review", ("coach",)), ("moves", ()), ("analyse 0000001101232567", ())],
)
def test_what_counts_as_help(converse, store, word, marks):
    play(store.add(ranked_game()), 10)
    converse(word, store=store)
    assert store.last_played().marks == marks


def test_the_style_is_remembered(converse, store):
    assert "style is corner" in converse("style worst", store=store)[-1]
    converse("style best", store=store)
    assert store.settings.style == "best"
