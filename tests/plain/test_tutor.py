"""The tutor in plain mode and in JSON Lines."""

import json

import pytest

from tests.cli.running import run, run_on
from tests.helpers import play, ranked_game

BOARD = "0 0 0 0 / 0 2 0 0 / 0 4 8 2 / 256 128 64 16"  # Up lifts the 256 out of its corner, and Left is safe
TUTORED = ("--style", "corner", "--tutor")


def tutor_lines(done):
    return [line for line in done.out.splitlines() if line.startswith("Tutor:")]


def moves_made(done):
    return done.out.count("Score:") - 1


def json_answers(lines, *arguments):
    done = run_on(BOARD, "--json", *arguments, piped=lines)
    return [json.loads(line) for line in done.out.splitlines()]


def test_a_blunder_gets_one_line_and_ends_its_run():
    done = run_on(BOARD, *TUTORED, piped="wwaa\n")
    (line,) = tutor_lines(done)
    assert done.out.endswith(f"Score: 0\n\n{line}\n")
    assert "256" in line
    assert "type up again" in line
    assert moves_made(done) == 0


@pytest.mark.parametrize("lines", ["up\nup\n", "w\nwhy\nup\n"])
def test_the_same_move_again_is_made(lines):
    done = run_on(BOARD, *TUTORED, piped=lines)
    assert len(tutor_lines(done)) == 1
    assert moves_made(done) == 1


def test_a_good_move_passes_in_silence():
    assert run_on(BOARD, *TUTORED, piped="left\n").out == run_on(BOARD, piped="left\n").out


def test_a_warning_does_not_let_the_move_through_in_a_later_position():
    assert len(tutor_lines(run_on(BOARD, *TUTORED, piped="up\nleft\nundo\nup\nundo\nnew\nup\n"))) == 3


def test_the_words_switch_it_and_are_remembered(store):
    done = run_on(BOARD, "--plain", typed="tutor on\nup\n")
    assert len(tutor_lines(done)) == 1
    assert "The tutor is on" in run("--plain", typed="").err
    done = run("--plain", typed="tutor off\nup\n")
    assert tutor_lines(done) == []
    assert "The tutor is on" not in run("--plain", typed="").err


def test_a_pipe_and_json_ignore_the_remembered_tutor(store):
    store.remember(tutor=True)
    assert moves_made(run_on(BOARD, "--style", "corner", piped="up\n")) == 1
    assert json_answers("up\n", "--style", "corner")[-1]["moves"] == 1


def test_its_silence_marks_the_game_from_the_first_move(store):
    play(store.add(ranked_game()), 5)
    run("--plain", "--tutor", typed="board\n")
    assert store.load(1).marks == ()
    run("--plain", typed="wasd\n")
    assert store.load(1).marks == ("tutor",)


@pytest.mark.parametrize(
    ("arguments", "typed", "marks"),
    [
        ("--daily", "wasd\n", ()),
        ("--daily --tutor", "wasd\n", ("tutor",)),
        ("--daily", "tutor on\nwasd\n", ("tutor",)),
    ],
)
def test_the_daily_has_it_only_on_request(store, arguments, typed, marks):
    store.remember(tutor=True)
    run("--plain", *arguments.split(), typed=typed)
    run("--plain", typed="wasd\n")
    assert store.load(1).marks == marks


def test_turning_it_on_after_the_daily_is_lost_marks_nothing(store):
    done = run("--plain", "--brief", "--daily", typed="wasd" * 1000 + "\ntutor on\n")
    assert "You lost" in done.out
    assert store.load(1).marks == ()


def test_json_holds_a_move_once_and_says_why():
    start, held, made = json_answers("wa\nup\n", *TUTORED)
    assert held["grid"] == start["grid"]
    assert "error" not in held
    assert list(held["tutor"]) == ["played", "better", "kind", "reason"]
    assert held["tutor"]["played"] == "up"
    assert held["tutor"]["better"] in start["legal"]
    assert held["tutor"]["kind"] == "corner"
    assert "256" in held["tutor"]["reason"]
    assert "tutor" not in made
    assert made["moves"] == 1
