import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ONE_FROM_LOSING, ONE_FROM_WINNING, command, play
from tests.terminal import Terminal
from tui2048.game import strings
from tui2048.game.launch import Daily


def on_board(board, typed, *arguments):
    Path("start.txt").write_text(board.replace("/", "\n"))
    return command("--board", "start.txt", "--seed", 1, *arguments, typed=typed).stdout


def test_the_transcript():
    done = command("--mode", "corner", "--seed", 1, typed="d\nLEFT\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == (
        "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\nScore: 0\n\n"
        "Nothing moves right. Try another direction.\n"
        "0 0 0 0\n0 0 2 0\n0 0 0 0\n2 0 0 0\nScore: 0\n\n"
    )


def test_nonsense_gets_a_reminder_and_play_goes_on():
    output = command(
        "-m", "corner", typed=b"\xef\xbb\xbfa\r\n\xff\x1b[A\n\n" + b"a" * 1_000_001 + b"\nhelp\nW\n"
    ).stdout
    assert (output.count("Score:"), output.count("Type up, down"), output.count("at most 1,000,000")) == (
        3,
        2,
        1,
    )
    assert "\x1b" not in output


def test_a_win_ends_a_run_and_a_move_typed_ahead_is_no_answer():
    output = on_board(ONE_FROM_WINNING, "adada\nd\ny\nd\n")
    assert re.findall(r"^(Score|You won|Keep going\? \(y/n\)$)", output, re.M) == [
        *("Score", "Score", "You won", "Keep going? (y/n)", "Keep going? (y/n)", "Score")
    ]


def test_no_quits():
    assert on_board(ONE_FROM_WINNING, "a\nn\ny\nd\n").count("Score") == 2


def test_a_win_with_no_move_left_says_both_and_asks_nothing():
    output = on_board("8 8 / 4 8", "d\n", "--win", 16)
    assert "You won" in output
    assert "no move is left" in output
    assert "Keep going" not in output


def test_after_a_loss_undo_and_new_still_work():
    output = on_board(ONE_FROM_LOSING, "aaaa\nundo\nredo\nnew\nquit\nleft\n")
    assert re.findall("^(Score|You lost|Nothing)", output, re.M) == [
        *("Score", "Score", "You lost", "Score", "Score", "You lost", "Score")
    ]


def test_a_hint():
    assert re.search("^Hint: (left|right)", on_board("2 2 / 4 8", "hint\n"), re.M)


def test_piped_play_stores_nothing(tmp_path):
    command("--daily", "--theme", "light", typed="wasd\n")
    assert list(tmp_path.iterdir()) == []


def test_it_loads_neither_textual_nor_numpy():
    script = "import sys, tui2048.cli as c; c.main([]); print({'textual', 'rich', 'numpy'} & {*sys.modules})"
    assert subprocess.run([sys.executable, "-c", script], input=b"a\n", capture_output=True).stdout.endswith(
        b"set()\n"
    )


def test_a_closed_pipe_ends_it_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "tui2048", "-n", "20"], **pipes) as process:
        process.stdout.close()
        _, errors = process.communicate(b"wasd" * 500 + b"\n")
    assert (process.returncode, errors) == (0, b"")


@pytest.mark.parametrize("how", [{"TERM": "dumb"}, {}])
def test_on_a_terminal_it_asks_saves_and_resumes(home, how):
    arguments = ["tui2048", *([] if how else ["--plain"])]
    with Terminal(arguments, env=home | how) as terminal:
        terminal.wait_for(r"Board size \[5\]")
        terminal.press("99\r")
        terminal.wait_for("2 to 20")
        terminal.press("3x4\r")
        terminal.wait_for(r"Winning number \[2048\]")
        terminal.press("\rwasd\rq\r")
        assert terminal.wait(10) == 0
        board = re.findall(rb"(?:[ \d]+\r\n){3}Score: \d+", terminal.output)[-1]
        assert b"\x1b" not in terminal.output
        assert b"Type learn" in terminal.output
    with Terminal(arguments, env=home | how) as terminal:
        terminal.wait_for("Score")
        assert board in terminal.output
        terminal.press("undo\r")
        terminal.wait_for("(?s)Score.*Score")
        assert b"Type learn" not in terminal.output


def test_on_a_terminal_the_folders_board_gives_the_size():
    Path("2048.txt").write_text("2 4\n8 0\n")
    with Terminal(["tui2048", "--plain"]) as terminal:
        terminal.wait_for("Winning number")
        terminal.press("16\r")
        terminal.wait_for(r"(?s)Starting from 2048.txt.*8 0")
        assert "Board size" not in terminal.text


def test_a_repeat_of_the_daily_says_first_that_it_will_not_rank(store, monkeypatch, converse):
    notices = []
    monkeypatch.setattr(sys.modules["tui2048.plain.play"], "notify", notices.append)
    converse("", store=store, launch=Daily())
    assert notices == []
    play(store.last_played())
    converse("", store=store, launch=Daily())
    assert notices == [strings.DAILY_REPEAT]
