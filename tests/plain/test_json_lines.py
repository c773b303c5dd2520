"""Play for bots."""

import json
import subprocess

import pytest

from tests.cli.running import run, run_on
from tests.helpers import CLASSIC, COMMAND, ONE_FROM_WINNING, grid
from tui2048.coach import best_move
from tui2048.game import Game, Record, daily

POSITION_KEYS = ["grid", "score", "moves", "legal", "won", "lost"]
CHAIN = "0 0 0 0 / 0 0 0 0 / 2 4 16 16 / 256 128 64 32"
LOST = "2 4 / 4 2"


def answers(*lines, arguments=("-m", "classic")):
    done = run("--json", *arguments, piped="\n".join(lines))
    return [json.loads(line) for line in done.out.splitlines()]


def answers_on(board, *lines, arguments=()):
    done = run_on(board, "--json", *arguments, piped="\n".join(lines))
    return [json.loads(line) for line in done.out.splitlines()]


def test_the_start():
    assert answers_on("1024 1024 0 0 / 0 0 0 0") == [
        {
            "grid": [[1024, 1024, 0, 0], [0, 0, 0, 0]],
            "score": 0,
            "moves": 0,
            "legal": ["left", "down", "right"],
            "won": False,
            "lost": False,
            "seed": 1,
        }
    ]


@pytest.mark.parametrize(
    ("line", "added"),
    [
        ("left", []),
        ("ad", []),
        ("board", []),
        ("score", []),
        ("tutor on", []),
        ("up", ["error"]),
        ("undo", ["error"]),
        ("redo", ["error"]),
        (" ", ["error"]),
        ("hint slow", ["error"]),
        ("new seven", ["error"]),
        pytest.param("new " + "9" * 5000, ["error"], id="huge seed"),
        pytest.param("x" * 1_000_001, ["error"], id="long line"),
        ("new", ["seed"]),
        ("NEW  -7", ["seed"]),
        ("export", ["record"]),
        ("hint", ["hint"]),
        ("hint quick", ["hint"]),
        ("plan", ["hint", "also", "plan"]),
        ("why", ["why"]),
        ("review", ["review"]),
    ],
)
def test_each_line_gets_one_object(line, added):
    _start, answer = answers_on("0 2 0 2 / 0 0 0 0", line)
    assert list(answer) == POSITION_KEYS + added


def test_quit_is_answered_and_ends_the_input():
    assert len(answers("q", "left")) == 2


def test_undo_and_redo():
    start, moved, undone, redone = answers_on(CHAIN, "right", "undo", "redo")
    assert undone["grid"] == start["grid"]
    assert redone == moved


def test_the_seed_that_is_shown_gives_the_same_game_again():
    first = answers("wasd")
    assert answers(f"new {first[0]['seed']}", "wasd")[1:] == first
    assert answers("wasd", arguments=("-m", "classic", "--seed", first[0]["seed"])) == first


def test_new_goes_back_to_the_command_lines_seed():
    start, seeded, again = answers("new 7", "new", arguments=("--seed", 3))
    assert seeded["seed"] == 7
    assert again == start


def test_without_a_seed_each_new_game_has_its_own():
    start, again = answers("new")
    assert start["seed"] != again["seed"]


def test_the_daily():
    (start,) = answers(arguments=["--daily"])
    assert start["seed"] == int(f"{daily.today():%Y%m%d}")
    assert tuple(map(tuple, start["grid"])) == daily.new_game(daily.today()).state.grid


def test_the_exported_record_is_the_game_so_far():
    *_earlier, exported = answers("wasdwasd", "undo", "export")
    game = Game.from_record(Record.parse(json.dumps(exported["record"]).encode()))
    assert game.state.moves == exported["moves"]
    assert game.state.grid == tuple(map(tuple, exported["grid"]))


@pytest.mark.parametrize("style", ["best", "corner"])
def test_every_word_of_the_coach_gives_the_same_move(style):
    arguments = ["-m", "classic"] if style == "best" else ["-m", "classic", "--style", style]
    _start, hint, plan, why, quick = answers_on(
        CHAIN, "hint", "plan", "why", "hint quick", arguments=arguments
    )
    assert why["why"]["style"] == style
    assert hint["hint"] == best_move(grid(CHAIN), CLASSIC, style)
    assert plan["hint"] == hint["hint"]
    assert why["why"]["best"] == hint["hint"]
    assert quick["hint"] == best_move(grid(CHAIN), CLASSIC, style, quick=True)


def test_a_plan_makes_what_it_says():
    corner = ["--style", "corner"]
    _start, answer = answers_on(CHAIN, "plan", arguments=corner)
    plan = answer["plan"]
    assert plan["moves"][0] == answer["hint"]
    assert answer["hint"] not in answer["also"]
    *_earlier, before, after = answers_on(CHAIN, *plan["moves"], arguments=corner)
    assert after["moves"] == len(plan["moves"])
    assert after["score"] - before["score"] >= plan["makes"] >= 64


def test_a_lost_game_has_no_hint_and_no_plan():
    _start, hint, quick, plan = answers_on(LOST, "hint", "hint quick", "plan")
    assert hint["hint"] is None
    assert quick["hint"] is None
    assert [plan["hint"], plan["also"], plan["plan"]] == [None, [], None]


def test_a_bot_that_awaits_each_answer_plays_past_a_win_to_the_end(tmp_path):
    (tmp_path / "start.txt").write_text(ONE_FROM_WINNING.replace("/", "\n"))
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([COMMAND, "--json", "-b", "start.txt"], **pipes, text=True, bufsize=1) as game:

        def send(line):
            print(line, file=game.stdin)
            return json.loads(game.stdout.readline())

        game.stdout.readline()
        answer = send("left")
        moves = 1
        while not answer["lost"]:
            answer = send(answer["legal"][0])
            moves += 1
        assert answer["won"]
        assert answer["moves"] == moves
        assert answer["legal"] == []
        assert "error" in send("left")
