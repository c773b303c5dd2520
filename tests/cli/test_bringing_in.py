"""Positions and games that reach the coach from files, codes and pipes."""

import json
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.formats.samples import BOARD, CODE, POSITIONS, league, played, verse
from tests.helpers import play, ranked_game
from tests.terminal import Terminal
from tui2048.storage import Store

RECORDS, END = played()


def as_grid(rows):
    return tuple(map(tuple, rows))


@pytest.mark.parametrize(("write", "name"), [(verse, "2048verse"), (league, "2048league")])
def test_reviewing_another_programs_game(write, name):
    done = run("review", "-", "--json", piped=write(RECORDS))
    review = json.loads(done.out)
    assert review["moves"] == 40
    assert review["score"] == END.score
    assert as_grid(review["grid"]) == END.grid
    assert name in done.err


def test_a_bad_move_is_refused_by_its_number():
    Path("game.vrs").write_text(verse([("up", (0, 0), 2), ("up", (0, 1), 4), ("down", (3, 0), 2)]), "utf-8")
    done = run("review", "game.vrs")
    assert done.status == 2
    (line,) = done.err.splitlines()
    assert "game.vrs: move 1 " in line


def test_analyse_takes_a_code_a_file_or_a_pipe():
    Path("saved").write_text(POSITIONS["web"][0])
    from_code = run("analyse", CODE, "--json").out
    assert run("--json", "analyze", "saved").out == from_code
    assert run("analyse", "-", "--json", piped=POSITIONS["ucsd"][0]).out == from_code
    analysis = json.loads(from_code)
    assert as_grid(analysis["grid"]) == BOARD
    assert set(analysis["moves"][analysis["best"]]) == {"cost", "risk", "regret", "reason"}


def test_an_empty_board_is_not_called_lost():
    assert run("analyse", "0" * 16).out.endswith("The board is empty, so nothing can move.\n")
    assert run("analyse", "1212212112122121").out.endswith("No move is left.\n")


def test_analyse_is_classic_unless_told():
    def left(*arguments):
        return json.loads(run(*arguments, "--json", piped="0 8\n16 4").out)["moves"]["left"]

    assert left("analyse", "-") == left("analyse", "-", "-m", "classic")
    assert left("analyse", "-") != left("-m", "twos", "analyse", "-")


def test_people_get_their_style_and_scripts_get_best(database):
    def json_style(*arguments):
        return json.loads(run("analyse", CODE, "--json", *arguments, typed="").out)["style"]

    assert json_style() == "best"
    assert json_style("--style", "corner") == "corner"
    assert not database.exists()
    assert "loses the corner" in run("analyse", "0000001101232567").out
    run("analyse", CODE, "--plain", "--style", "best", "--slide-speed", "fast", typed="")
    with Store(database) as store:
        assert store.settings.style == "best"
        assert store.settings.slide_speed == "fast"


def test_a_piped_record_still_gets_the_full_screen_and_its_keys(store, home):
    play(store.add(ranked_game()), 30)
    with Terminal(["sh", "-c", "tui2048 export | tui2048 replay -"], env=home) as terminal:
        terminal.wait_for("Classic")
        terminal.press("ctrl+c")
        assert terminal.wait(10) == 0
        assert terminal.restored
