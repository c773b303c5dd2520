"""The standard streams, as shells and systems hand them over."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO


def prepare() -> None:
    """Make sure that all three streams exist, and that no character can make them fail."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would read a pipe in its code page, and a byte order mark as three letters.
            piped_in = name == "stdin" and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if piped_in else None, errors="replace")


def is_terminal(stream: TextIO) -> bool:
    """Whether a stream is a terminal. Windows says so of `NUL` too, but only a console has a mode."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return stream.isatty()


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of our output has gone. Windows reports that as an invalid argument."""
    return error.errno == errno.EPIPE or (error.errno == errno.EINVAL and error.filename is None)


def discard_output() -> None:
    """Send standard output nowhere, or Python's last flush would fail again, with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def reopen_terminal() -> bool:
    """Take keys from the terminal, once a pipe on standard input has been read. False if there is none."""
    try:
        if sys.platform == "win32":
            terminal = os.open("CONIN$", os.O_RDWR)
        else:  # by its own name, as macOS cannot poll /dev/tty
            terminal = os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR | os.O_NOCTTY)
    except OSError:
        return False
    os.dup2(terminal, sys.stdin.fileno())
    os.close(terminal)
    return True


@contextmanager
def progress_line(message: str, total: int) -> Iterator[Callable[[int], None]]:
    """Give a function that shows a `{percent}` on standard error, if that is a terminal."""
    shown = ""

    def show(done: int) -> None:
        nonlocal shown
        line = message.format(percent=done * 100 // max(total, 1))
        if line != shown and sys.stderr.isatty():
            shown = line
            print(line, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            width = len(shown.encode())  # enough to cover letters that are two columns wide
            print(" " * width, end="\r", file=sys.stderr, flush=True)
