import json
import subprocess

from tests.helpers import COMMAND, ONE_FROM_WINNING, command


def test_one_object_for_the_start_and_one_for_each_line(tmp_path):
    lines = ["left", "board", "", "x" * 1_000_001, "hint", "why", "review", "undo", "undo", "dwa", "new", "q"]
    board = "[[1024, 1024, 0, 0], [0, 0, 0, 0]]"
    (tmp_path / "start.txt").write_text(board)
    done = command("--json", "-b", "start.txt", "--seed", 1, typed="\n".join([*lines, "left"]))
    start, *answers = map(json.loads, done.stdout.splitlines())
    assert start == {
        **{"grid": json.loads(board), "score": 0, "moves": 0},
        **{"legal": ["left", "down", "right"], "won": False, "lost": False},
    }
    assert [list(answer)[6:] for answer in answers][2:9] == [
        *(["error"], ["error"], ["hint"], ["why"], ["review"], [], ["error"])
    ]
    assert (len(answers), answers[0]["won"], answers[-1]) == (len(lines), True, start)
    assert answers[4]["hint"] == answers[5]["why"]["best"] in answers[4]["legal"]
    assert answers[5]["why"]["style"] == "best"


def test_a_bot_that_awaits_each_answer_plays_past_a_win_to_the_end(tmp_path):
    (tmp_path / "start.txt").write_text(ONE_FROM_WINNING.replace("/", "\n"))
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([COMMAND, "--json", "-b", "start.txt"], **pipes, text=True, bufsize=1) as game:

        def send(line):
            print(line, file=game.stdin)
            return json.loads(game.stdout.readline())

        game.stdout.readline()
        state, moves = send("left"), 1
        while not state["lost"]:
            state, moves = send(state["legal"][0]), moves + 1
        assert (state["won"], state["moves"], state["legal"]) == (True, moves, [])
        assert "error" in send("left")
        assert send("hint")["hint"] is None
