"""Positions and games that reach the coach from files, codes and pipes."""

import json
from pathlib import Path

import pytest

from tests.formats.samples import BOARD, CODE, POSITIONS, league, played, verse
from tests.helpers import play, ranked_game
from tests.terminal import Terminal
from tui2048.storage import Store

RECORDS, END = played()


@pytest.mark.parametrize(("write", "name"), [(verse, "2048verse"), (league, "2048league")])
def test_reviewing_another_programs_game(run, write, name):
    done = run("review", "-", "--json", piped=write(RECORDS))
    found = json.loads(done.out)
    assert (found["moves"], found["score"], tuple(map(tuple, found["grid"]))) == (40, END.score, END.grid)
    assert name in done.err


def test_a_bad_move_is_refused_by_its_number(run):
    Path("game.vrs").write_text(verse([("up", (0, 0), 2), ("up", (0, 1), 4), ("down", (3, 0), 2)]), "utf-8")
    done = run("review", "game.vrs")
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert "game.vrs: move 1 " in done.err


def test_analyse_takes_a_code_a_file_or_a_pipe(run):
    Path("saved").write_text(POSITIONS["web"][0])
    outputs = [run("analyse", CODE, "--json"), run("--json", "analyze", "saved")]
    outputs.append(run("analyse", "-", "--json", piped=POSITIONS["ucsd"][0]))
    (found,) = map(json.loads, {done.out for done in outputs})
    assert (tuple(map(tuple, found["grid"])), found["style"]) == (BOARD, "best")
    assert set(found["moves"][found["best"]]) == {"cost", "risk", "reason"}


def test_an_empty_board_is_not_called_lost(run):
    assert run("analyse", "0" * 16).out.endswith("The board is empty, so nothing can move.\n")
    assert run("analyse", "1212212112122121").out.endswith("No move is left.\n")


def test_analyse_is_classic_unless_told(run):
    def risk(*arguments):
        return json.loads(run(*arguments, "--json", piped="0 8 / 16 4".replace("/", "\n")).out)["moves"][
            "left"
        ]

    assert risk("analyse", "-") == risk("analyse", "-", "-m", "classic") != risk("-m", "twos", "analyse", "-")


def test_people_get_their_style_and_scripts_get_best(run, database):
    def style(*arguments):
        return json.loads(run("analyse", CODE, "--json", *arguments).out)["style"]

    assert (style(), style("--style", "corner"), database.exists()) == ("best", "corner", False)
    assert "loses the corner" in run("analyse", "0000001101232567").out
    run("analyse", CODE, "--style", "best", "--slide-speed", "fast")
    with Store(database) as store:
        assert (store.settings.style, store.settings.slide_speed) == ("best", "fast")


def test_a_piped_record_still_gets_the_full_screen_and_its_keys(store, home):
    play(store.add(ranked_game()), 30)
    with Terminal(["sh", "-c", "tui2048 export | tui2048 replay -"], env=home) as terminal:
        terminal.wait_for("SCORE")
        terminal.press("ctrl+c")
        assert terminal.wait(10) == 0
        assert terminal.restored
