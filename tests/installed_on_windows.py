"""Play a Windows installation in wine's console: `python -m tests.installed_on_windows TUI2048.EXE`.

`.ci/windows` runs this on Unix, with wine's variables set.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from tests.terminal import Terminal

PATIENCE = 120  # seconds


def start(*arguments):
    wine = {name: value for name, value in os.environ.items() if name.startswith("WINE")}
    folder = {"WIN_PD_OVERRIDE_LOCAL_APPDATA": "Z:" + str(Path.cwd()).replace("/", "\\")}
    return Terminal(["wine", sys.argv[1], *arguments], (120, 50), wine | folder)


def run(*arguments):
    with start(*arguments) as terminal:
        assert terminal.wait(PATIENCE) == 0, terminal.text


def wait_until(terminal, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, terminal.output
        terminal.read(0.1)


def play_plain(*arguments, answers=()):
    """Type each line, and wait for the answer that goes with it. Returns all that was shown."""
    with start("--plain", *arguments) as terminal:
        terminal.wait_for("Score: ", PATIENCE)
        wait_until(terminal, lambda: not terminal.echoes)  # before that, wine would not get Enter as Enter
        for line, answer in answers:
            terminal.press(line, "enter")
            terminal.wait_for(answer, PATIENCE)
        terminal.press("quit", "enter")
        assert terminal.wait(PATIENCE) == 0, terminal.text
        return terminal.text


def play_full_screen_in_german():
    """Wine's console cuts escape codes in two, so only the bytes can be searched, and not the screen."""
    with start("--language", "de") as terminal:
        wait_until(terminal, lambda: all(word.encode() in terminal.output for word in ("PUNKTE", "▀")))
        wait_until(terminal, lambda: not terminal.echoes)
        terminal.settle(1)
        terminal.press("w", "q")
        assert terminal.wait(PATIENCE) == 0, terminal.output


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as elsewhere:
        os.chdir(elsewhere)
        play_plain("--mode", "corner", "--seed", "1", answers=[("a", "2 0 0 0"), ("hint", "Hint: ")])
        run("backup", "copy.db")
        play_full_screen_in_german()
        assert "move 2" in play_plain()
        run("restore", "copy.db")
        assert "move 1" in play_plain()
