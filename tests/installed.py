"""Check an installed copy from another folder: `python -m tests.installed VENV`."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.terminal import Terminal

SOURCE = Path(__file__).resolve().parent.parent / "app"


def check_files(environment):
    installed = next(environment.glob("lib/*/site-packages/tui2048"))
    kinds = ("*.py", "*.npz", "*.toml", "*.json", "*.mo", "py.typed")
    files = [path.relative_to(SOURCE) for kind in kinds for path in SOURCE.rglob(kind)]
    missing = [str(path) for path in files if not (installed / path).exists()]
    assert not missing, f"not installed: {missing}"


def play_plain(environment):
    python = [environment / "bin/python", "-m", "tui2048", "--mode", "classic"]
    output = subprocess.run(python, input="left\nhint\n", capture_output=True, text=True, check=True).stdout
    assert "Hint: " in output, output


def play_full_screen(command):
    """From setup to a loss, on a board of two by two."""
    with Terminal(command) as terminal:
        terminal.wait_for("Board size", 60)
        terminal.press("2", "enter", "enter")
        terminal.wait_for("TARGET")
        terminal.press(*["left", "down", "right", "up"] * 20)
        terminal.wait_for("You lost")
        terminal.press("ctrl+c")
        assert terminal.wait(30) == 0


def play_in_other_languages(command):
    """One that the environment asks for, and one that the option does."""
    russian = Terminal([*command, "--mode", "classic"], env={"LANGUAGE": "ru"})
    chinese = Terminal([*command, "--mode", "classic", "--language", "zh"])
    for terminal, menu in ((russian, "меню"), (chinese, "菜单")):
        with terminal:
            terminal.wait_for(f"m {menu}", 60)
            terminal.press("left", "down", "ctrl+c")
            assert terminal.wait(30) == 0


def play_on_a_server(environment):
    with Terminal([str(environment / "bin/tui2048"), "serve", "--port", "0"]) as server:
        server.wait_for(r"ssh -p \d+ ", 60)
        port = re.search(r"ssh -p (\d+) ", server.text)[1]
        settings = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "PubkeyAuthentication=no")
        play_full_screen(["ssh", "-F", "none", *(f"-o{it}" for it in settings), "-p", port, "ann@127.0.0.1"])
        server.press("ctrl+c")
        assert server.wait(30) == 0


if __name__ == "__main__":
    target = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as elsewhere:
        os.chdir(elsewhere)
        os.environ["XDG_DATA_HOME"] = elsewhere
        check_files(target)
        play_plain(target)
        play_full_screen([str(target / "bin/tui2048")])
        play_in_other_languages([str(target / "bin/tui2048")])
        play_on_a_server(target)
    print(f"{target} plays in plain mode, full screen, other languages and over SSH.")
