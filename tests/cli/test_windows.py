"""What Windows does with pipes, acted out."""

import ctypes
import errno
import sys
from types import SimpleNamespace

import pytest

from tests.cli.running import run
from tui2048.cli import main, streams


def test_a_byte_order_mark_in_a_code_page():
    done = run("-m", "corner", piped="\ufeffleft\r\n", encoding="cp1252")
    assert done.out.count("Score") == 2


def test_a_closed_pipe_is_an_invalid_argument(monkeypatch, capsys):
    def write(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys.stdout, "write", write)
    monkeypatch.setattr(streams, "discard_output", lambda: None)
    assert main(["-m", "corner"]) == 0


@pytest.mark.parametrize("console", [True, False])
def test_nul_is_no_terminal(monkeypatch, console):
    kernel = SimpleNamespace(GetConsoleMode=lambda handle, mode: int(console))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda descriptor: 7))
        found = streams.is_terminal(SimpleNamespace(isatty=lambda: True, fileno=lambda: 0))
    assert found is console
