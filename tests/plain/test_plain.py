"""A game in plain mode, from its first line to its last."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.cli.running import run, run_on
from tests.helpers import ONE_FROM_LOSING, ONE_FROM_WINNING, play, ranked_game
from tests.terminal import Terminal
from tui2048.game import strings
from tui2048.storage import Store


def beginnings(output):
    return re.findall(r"^(Score|You won|You lost|Nothing|Keep going\? \(y/n\)$)", output, re.M)


def test_the_transcript():
    done = run("--mode", "corner", "--seed", 1, piped="d\nLEFT\n")
    assert done.status == 0
    assert done.err == ""
    assert done.out == (
        "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\nScore: 0\n\n"
        "Nothing moves right. Try another direction.\n"
        "0 0 0 0\n0 0 2 0\n0 0 0 0\n2 0 0 0\nScore: 0\n\n"
    )


def test_nonsense_gets_a_reminder_and_play_goes_on():
    lines = b"\xef\xbb\xbfa\r\n\xff\x1b[A\n\n" + b"a" * 1_000_001 + b"\nnew \x1b[2J\nW\n"
    output = run("-m", "corner", piped=lines).out
    assert output.count("Score:") == 3
    assert output.count("Type up, down") == 2
    assert output.count("at most 1,000,000") == 1
    assert output.count("is not a seed") == 1
    assert "\x1b" not in output


def test_help_is_all_on_standard_output():
    done = run("-m", "corner", piped="help\n")
    assert done.err == ""
    for word in ("undo", "new 7", "where 16", "hint", "tutor on", "practice"):
        assert word in done.out


def test_a_win_ends_a_run_and_a_move_typed_ahead_is_no_answer():
    output = run_on(ONE_FROM_WINNING, piped="adada\nd\ny\nd\n").out
    question = "Keep going? (y/n)"
    assert beginnings(output) == ["Score", "Score", "You won", question, question, "Score"]


def test_no_quits():
    assert run_on(ONE_FROM_WINNING, piped="a\nn\ny\nd\n").out.count("Score") == 2


def test_a_win_with_no_move_left_says_both_and_asks_nothing():
    output = run_on("8 8 / 4 8", "--win", 16, piped="d\n").out
    assert "You won" in output
    assert "no move is left" in output
    assert "Keep going" not in output


def test_after_a_loss_undo_and_new_still_work():
    output = run_on(ONE_FROM_LOSING, piped="aaaa\nundo\nredo\nnew\nquit\nleft\n").out
    assert beginnings(output) == ["Score", "Score", "You lost", "Score", "Score", "You lost", "Score"]


def test_new_with_a_seed_gives_the_game_of_that_seed():
    seeded = run("-m", "classic", "-n", 3, "--seed", 7, piped="wasd\n").out
    assert run("-m", "classic", "-n", 3, piped="wasd\nnew 7\nwasd\n").out.endswith(seeded)


def test_new_with_a_seed_asks_nothing_and_does_not_rank(store):
    play(store.add(ranked_game()), 5)
    done = run("--plain", typed="new 7\nwasd\n")
    assert "Board size" not in done.out
    game = store.last_played()
    assert game.seed == 7
    assert game.rules == ranked_game().rules
    assert game.marks == ("seed",)


def test_on_a_real_terminal_it_asks_and_writes_no_escape_code(home):
    with Terminal(["tui2048"], env=home | {"TERM": "dumb"}) as terminal:
        terminal.wait_for(r"Board size \[5\]")
        terminal.press("3x4\r")
        terminal.wait_for(r"Winning number \[2048\]")
        terminal.press("\rwasd\rq\r")
        assert terminal.wait(10) == 0
        assert b"Score: " in terminal.output
        assert b"\x1b" not in terminal.output


def test_on_a_terminal_it_asks_saves_and_resumes():
    first = run("--plain", typed="99\n3x4\n\nwasd\nq\n")
    assert "2 to 20" in first.out
    assert "Type learn" in first.err
    board = re.findall(r"(?:[ \d]+\n){3}Score: \d+", first.out)[-1]

    second = run("--plain", typed="undo\n")
    assert second.out.startswith(board)
    assert second.out.count("Score") == 2
    assert "Resuming your game: Twos 3x4 to 2048" in second.err
    assert "Type learn" not in second.err


def test_a_player_who_has_done_a_lesson_is_not_called_new(store):
    store.remember(lessons_done=("merge",))
    assert "New to 2048" not in run("--plain", "-n", 4, typed="").err


def test_on_a_terminal_the_folders_board_gives_the_size():
    Path("2048.txt").write_text("2 4\n8 0\n")
    done = run("--plain", typed="16\n")
    assert done.out.startswith("Winning number [2048]: 2 4\n8 0\n")
    assert "Starting from 2048.txt" in done.err


def test_a_repeat_of_the_daily_says_first_that_it_will_not_rank(store):
    assert strings.DAILY_REPEAT not in run("--plain", "--daily", typed="").err
    play(store.last_played())
    assert strings.DAILY_REPEAT in run("--plain", "--daily", typed="").err


def test_moves_made_under_a_lock_are_kept_for_the_next_start(database, monkeypatch):
    monkeypatch.setattr("tui2048.storage.autosave.LOCK_GRACE", 0)
    with Store(database) as store:
        play(store.add(ranked_game()), 5)
    with closing(sqlite3.connect(database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        done = run("--plain", typed="wasd\nwasd\nq\n")
    moves = done.out.count("Score") - 1
    assert done.err.count("Saving is off") == 1
    assert strings.moves_kept(moves) in done.err
    with Store(database) as store:
        assert store.last_played().state.moves == 5 + moves


def test_moves_that_cannot_be_kept_are_said_to_be_lost(database):
    database.parent.write_text("a file, where the data folder should be")
    done = run("--plain", "-m", "corner", typed="left\nup\nq\n")
    assert strings.moves_lost(2) in done.err
