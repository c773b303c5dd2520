"""Where numpy does not load, the game plays and the coach says why it is missing."""

import json
import subprocess
import sys

import pytest

from tests.cli.running import run
from tests.formats.samples import CODE
from tests.helpers import play, ranked_game

MISSING = "The coach is missing: it needs numpy, which does not run on this processor."


@pytest.fixture(autouse=True)
def old_processor(monkeypatch):
    monkeypatch.setattr("tui2048.coach.loading._import_numpy", RuntimeError)


@pytest.mark.parametrize(
    "arguments", [f"analyse {CODE}", "review", "review --json", "practice", "--json --tutor"]
)
def test_a_verb_of_the_coach_is_refused_and_marks_nothing(store, arguments):
    play(store.add(ranked_game()), 5)
    done = run(*arguments.split())
    assert done.status == 2
    assert done.err == f"tui2048: {MISSING}\n"
    assert store.load(1).marks == ()


def test_plain_mode_plays_on_unmarked(store):
    play(store.add(ranked_game()), 5)
    words = ["hint", "why", "review", f"analyse {CODE}", "practice", "tutor on"]
    done = run("--plain", "--tutor", typed="\n".join([*words, "wasd"]))
    assert done.out.count(MISSING) == len(words)
    assert done.err.count(MISSING) == 1
    assert store.load(1).state.moves > 5
    assert store.load(1).marks == ()


def test_json_lines_answer_with_an_error():
    words = ["hint", "hint quick", "plan", "why", "review", "tutor on"]
    done = run("--json", "-m", "corner", piped="\n".join([*words, "left"]))
    _start, *answers, moved = map(json.loads, done.out.splitlines())
    assert [answer["error"] for answer in answers] == [MISSING] * len(words)
    assert moved["moves"] == 1


def test_nothing_imports_numpy_without_asking():
    script = """
import sys
sys.modules["numpy"] = None
from tui2048.cli import main
sys.exit(main(["scores", "--json"]) or main(["-n", "2", "--tutor"]))
"""
    lines = "wasd" * 50 + "\nhint\nreview\npractice\nlearn\nleft\nhint\nback\nscores\n"
    done = subprocess.run([sys.executable, "-c", script], input=lines, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "You lost" in done.stdout
    assert "Back to your game." in done.stdout
