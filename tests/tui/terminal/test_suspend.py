"""Ctrl+Z, in a real pty."""

import pytest

from tests.terminal import Terminal

GAME = "tui2048 -m corner"


@pytest.mark.parametrize(
    "command",
    [pytest.param(GAME, marks=pytest.mark.full), f"sh -c '{GAME}; exit $?'"],
    ids=["alone", "under a parent"],
)
def test_ctrl_z_gives_the_prompt_and_fg_comes_back(command):
    with Terminal(["bash", "--norc", "-i"], env={"PS1": "ready> "}) as terminal:
        terminal.press(f"{command}\r")
        terminal.wait_for("MOVES")
        for key, moves, resume in [("left", 1, "fg"), ("up", 2, "bg; wait %1; fg")]:
            terminal.press("ctrl+z")
            terminal.wait_for("Stopped")
            assert terminal.output.rfind(b"?25h") > terminal.output.rfind(b"?25l")
            terminal.press(f"clear; {resume}\r")
            terminal.wait_for("(?s)SCORE.*MOVES")
            terminal.press(key)
            terminal.wait_for(rf"\b{moves} +2048")
        terminal.press("ctrl+c")
        terminal.settle(1)
        terminal.press("echo status $?\r")
        terminal.wait_for("status 0")


@pytest.mark.full
def test_with_no_shell_to_return_to_the_game_goes_on():
    with Terminal(GAME.split()) as terminal:
        terminal.wait_for("MOVES")
        terminal.press("ctrl+z")
        terminal.settle()
        terminal.press("left")
        terminal.wait_for(r"\b1 +2048")
