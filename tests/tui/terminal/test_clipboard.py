"""Copying, in a real pty and under the real tmux and GNU screen where they are installed."""

import base64
import re
import shutil
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.terminal import Terminal
from tui2048.game.permissions import AT_HOME, ON_A_SERVER
from tui2048.tui.terminal.clipboard import copy
from tui2048.tui.terminal.multiplexers import past_gnu_screen

TEXT = "2048 × 2\n" * 200  # longer than GNU screen's buffer
COPYING_APP = f"""
from textual.app import App
from textual.widgets import Label
from tui2048.game.permissions import AT_HOME
from tui2048.tui.terminal.clipboard import copy
from tui2048.tui.terminal.driver import driver_class

class Copying(App):
    def compose(self):
        yield Label("Ready")

    def key_c(self):
        self.query_one(Label).update(copy(self, {TEXT!r}, AT_HOME))

    def key_q(self):
        self.exit()

Copying(driver_class("")).run()
"""


@pytest.fixture
def fake_tmux(monkeypatch):
    """The file that a stand-in for tmux writes if it is run. It then fails, as one older than 3.2 would."""
    program = Path("tmux").resolve()
    program.write_text("#!/bin/sh\n: > ran\nexit 1\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    monkeypatch.setenv("TMUX", "socket")
    return Path("ran")


@pytest.mark.full
@pytest.mark.parametrize(
    ("multiplexer", "sentence"),
    [
        (["tmux", "-S", "socket", "-f", "/dev/null", "new-session"], "Copied to tmux's buffer"),
        (["screen", "-c", "/dev/null", "-U"], "which some terminals ignore"),
    ],
    ids=["tmux", "screen"],
)
def test_the_text_reaches_the_terminal_outside(multiplexer, sentence, tmp_path_factory):
    if not shutil.which(multiplexer[0]):
        pytest.skip(f"{multiplexer[0]} is not installed")
    Path("copying.py").write_text(COPYING_APP, encoding="utf-8")
    sockets = tmp_path_factory.mktemp("s")
    with Terminal([*multiplexer, sys.executable, "copying.py"], env={"SCREENDIR": str(sockets)}) as terminal:
        try:
            terminal.wait_for("Ready")
            terminal.press("c")
            terminal.wait_for(sentence)
        finally:
            terminal.press("q")  # the multiplexer ends with its last program
            terminal.wait(10)
    (sent,) = re.findall(rb"\x1b]52;c?;([\w+/=]*)\x07", terminal.output)
    assert base64.b64decode(sent).decode() == TEXT


@pytest.mark.unix("the stand-in for tmux is a shell script")
def test_if_tmux_fails_the_sentence_names_its_setting(fake_tmux):
    assert "set-clipboard on" in copy(Mock(), "text", AT_HOME)
    assert fake_tmux.exists()


def test_a_server_runs_nothing(fake_tmux):
    app = Mock()
    assert "set-clipboard on" in copy(app, "text", ON_A_SERVER)
    assert not fake_tmux.exists()
    app.copy_to_clipboard.assert_called_once_with("text")


@pytest.mark.parametrize(
    ("name", "sent"),
    [
        ("xterm", "COPY"),
        ("tmux-256color", "COPY"),
        ("screen.xterm", "\x1bPCOPY\x1b\\"),
        ("screen-256color", "COPY\x1bPCOPY\x1b\\"),
    ],
)
def test_over_ssh_the_terminals_name_decides_the_form(name, sent, monkeypatch):
    monkeypatch.delenv("TMUX", raising=False)
    monkeypatch.delenv("STY", raising=False)
    monkeypatch.setenv("TERM", name)
    assert past_gnu_screen("COPY") == sent
