"""Starting a game, exit statuses, and what the command imports."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.helpers import COMMAND, play, ranked_game
from tui2048 import __version__
from tui2048.cli import main
from tui2048.game import Setup
from tui2048.game.launch import Daily, Resume


@pytest.mark.parametrize("arguments", ["", "-w 16", "-m corner"])
def test_the_folders_board_is_the_start(arguments):
    Path("2048.txt").write_text("8 4\n0 0\n")
    done = run(*arguments.split())
    assert done.out.startswith("8 4\n")
    assert "Starting from 2048.txt" in done.err


@pytest.mark.parametrize("arguments", ["-m twos", "-n 4", "--mode corner --seed 1", "--json --seed 1"])
def test_a_folders_board_that_is_passed_over_gets_one_line(arguments):
    Path("2048.txt").write_text("8 4\n0 0\n")
    done = run(*arguments.split())
    assert "8" not in done.out.replace("2048", "")
    assert done.err == "2048.txt is not used. To start from it, add --board 2048.txt.\n"


def test_the_full_screen_is_told_of_a_board_that_is_passed_over(full_screen):
    Path("2048.txt").write_text("8 4\n0 0\n")
    _settings, launch = full_screen("-n", 4)
    assert isinstance(launch, Setup)
    assert "2048.txt is not used" in launch.notices[0]


def test_the_daily_ignores_the_folders_board():
    Path("2048.txt").write_text("8 4\n0 0\n")
    done = run("--daily")
    assert len(done.out.split("Score")[0].split()) == 16
    assert done.err == ""


def test_an_unreachable_target_is_a_notice():
    done = run("-n", 2)
    assert done.status == 0
    assert "16 is the largest" in done.err
    assert "Score: 0" in done.out


def test_options_are_remembered_for_the_full_screen(full_screen):
    chosen, launch = full_screen("--tutor", "--language", "DE", "--theme", "light", "--keys", "zqsd")
    assert launch == Resume()
    assert chosen.tutor
    assert chosen.language == "de"
    assert chosen.theme == "light"
    assert chosen.keys == "zqsd"
    assert full_screen()[0] == chosen
    assert not full_screen("--no-tutor")[0].tutor


def test_a_theme_is_remembered_by_its_name_or_its_whole_path(full_screen, tmp_path):
    Path("mine.toml").write_text("")
    assert full_screen("--theme", "Terminal")[0].theme == "terminal"
    assert full_screen("--theme", "mine.toml")[0].theme == str(tmp_path / "mine.toml")


def test_the_daily_gets_the_tutor_only_from_its_own_command_line(full_screen):
    assert full_screen("--daily", "--tutor")[1] == Daily(tutor=True)
    assert full_screen("--daily")[1] == Daily(tutor=False)


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"tui2048 {__version__}\n"


def test_help_ends_with_the_real_folders(capsys, monkeypatch, database):
    monkeypatch.setattr("os.path.realpath", lambda path: f"{path} (redirected)")  # as the Store's Python does
    with pytest.raises(SystemExit):
        main(["--help"])
    games, themes = capsys.readouterr().out.splitlines()[-2:]
    assert games.endswith(f"{database.parent} (redirected)")
    assert themes.endswith("themes (redirected)")


def test_an_interrupted_verb_exits_with_status_130(store, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    play(store.add(ranked_game()))
    monkeypatch.setattr("tui2048.coach.review.review", interrupt)
    done = run("review")
    assert done.status == 130
    assert done.err == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_no_success():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([COMMAND, "scores"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr == "tui2048: The output is incomplete: No space left on device.\n"


def test_a_closed_pipe_ends_it_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "tui2048", "-n", "20"], **pipes) as process:
        process.stdout.close()
        _output, errors = process.communicate(b"wasd" * 500 + b"\n")
    assert process.returncode == 0
    assert errors == b""


def test_what_is_imported_on_the_way_to_playing():
    script = """
import json, sys
sys.modules.update(dict.fromkeys(["termios", "tty", "fcntl", "pty", "resource"]))  # as on Windows
from tui2048.cli import main
at_start = list(sys.modules)
main([])
print(json.dumps([at_start, list(sys.modules)]))
import tui2048.tui.app
"""
    output = subprocess.check_output([sys.executable, "-c", script], input="a\n", text=True)
    at_start, in_plain_mode = json.loads(output.splitlines()[-1])
    assert "tui2048.plain" not in at_start
    assert {"textual", "rich", "numpy"} & set(in_plain_mode) == set()
