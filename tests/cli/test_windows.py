"""What Windows does with pipes, acted out."""

import ctypes
import errno
import os
import sys
from types import SimpleNamespace

import pytest

from tests.cli.running import run
from tui2048.cli import main, streams
from tui2048.game import files


def test_a_byte_order_mark_in_a_code_page():
    done = run("-m", "corner", piped="\ufeffleft\r\n", encoding="cp1252")
    assert done.out.count("Score") == 2


@pytest.mark.parametrize(
    ("dropped", "path"),
    [
        (r'"\\nas\my games\x.txt"', r"\\nas\my games\x.txt"),
        ("file://nas/my%20games/x.txt", "//nas/my games/x.txt"),
        ("file:////nas/share/x.txt", "//nas/share/x.txt"),
        ("file://localhost/share/x.txt", "/share/x.txt"),
        ("file:///C:/x.txt", "C:/x.txt"),
    ],
)
def test_a_file_on_a_share_or_a_drive_is_taken_for_a_path(monkeypatch, dropped, path):
    monkeypatch.setattr(files, "os", SimpleNamespace(name="nt", path=os.path))
    assert files.is_full_path(dropped)
    assert files.dropped_path(dropped) == path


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
