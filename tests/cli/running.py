"""The command, run in this process. That saves starting Python, and importing the coach, for every test."""

import io
import os
import sys
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from tui2048 import language
from tui2048.cli import main


@dataclass(frozen=True)
class Finished:
    status: int
    out: str
    err: str


class _Stream(io.TextIOWrapper):
    """A standard stream in memory, which may pass for a terminal."""

    def __init__(self, data=b"", encoding="utf-8", terminal=False):
        super().__init__(io.BytesIO(data), encoding)
        self._terminal = terminal

    def isatty(self):
        return self._terminal

    def fileno(self):
        return 2  # Windows is asked whether it is a console

    def text(self):
        self.flush()
        return self.buffer.getvalue().decode().replace(os.linesep, "\n")


def _every_terminal_a_console():
    if sys.platform == "win32":
        return patch("ctypes.windll.kernel32.GetConsoleMode", return_value=1)
    return nullcontext()


def run(*arguments, piped="", typed=None, encoding="utf-8"):
    """Run with `piped` as the input of a pipe, or with `typed` as what is typed on a terminal."""
    terminal = typed is not None
    data = typed if terminal else piped
    if isinstance(data, str):
        data = data.encode()
    stdin = _Stream(data, encoding, terminal)
    stdout = _Stream(terminal=terminal)
    stderr = _Stream()
    try:
        with patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr), _every_terminal_a_console():
            status = main([str(argument) for argument in arguments])
    finally:
        language.use("en")  # a real command's language ends with its process
    return Finished(status, stdout.text(), stderr.text())


def run_on(board, *arguments, **input_):
    """Run from a board, given as rows between slashes, with seed 1."""
    Path("start.txt").write_text(board.replace("/", "\n"))
    return run("--board", "start.txt", "--seed", 1, *arguments, **input_)
