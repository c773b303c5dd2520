"""A command in a real pty, seen as a player sees it."""

from __future__ import annotations

import os
import re
import select
import signal
import struct
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import pyte
import pytest

if sys.platform != "win32":
    import fcntl
    import pty
    import termios

# The command under test is the one installed beside this Python.
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
KEYS = {
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "enter": "\r", "escape": "\x1b", "tab": "\t", "space": " ",
    "backspace": "\x7f", "ctrl+c": "\x03", "ctrl+z": "\x1a",
}  # fmt: skip
# pyte prints the tail of the kitty keyboard sequences instead of ignoring them.
KITTY_SEQUENCE = re.compile(rb"\x1b\[[<>=?][0-9;]*u")


class Terminal:
    """One command in a pty, with a scratch home unless `env` names another. On Windows it skips the test."""

    def __init__(
        self,
        command: Sequence[str],
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str] | None = None,
    ) -> None:
        if sys.platform == "win32":
            pytest.skip("Windows has no pty")
        self._home = tempfile.TemporaryDirectory()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._fed = 0
        self.output = bytearray()
        self.status: int | None = None
        environment = {
            "PATH": PATH, "HOME": self._home.name, "LANG": "C.UTF-8",
            "TERM": "xterm-256color", "COLORTERM": "truecolor", **(env or {}),
        }  # fmt: skip
        self.started = time.perf_counter()
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            try:
                _set_size(0, size)
                os.execvpe(command[0], list(command), environment)
            finally:
                os._exit(127)

    def __enter__(self) -> Terminal:
        return self

    def __exit__(self, *_: object) -> None:
        if self.wait(0) is None:
            os.killpg(self.pid, signal.SIGKILL)
            self.wait(5)
        self.hang_up()
        self._home.cleanup()

    @property
    def screen(self) -> pyte.Screen:
        """The screen so far; emulated on demand, so that it never slows a timing."""
        self._stream.feed(KITTY_SEQUENCE.sub(b"", bytes(self.output[self._fed :])))
        self._fed = len(self.output)
        return self._screen

    @property
    def text(self) -> str:
        return "\n".join(self.screen.display)

    @property
    def moves(self) -> int:
        """The count under MOVES in the game's panel."""
        lines = self.screen.display
        row = next(row for row, line in enumerate(lines) if "MOVES" in line)
        return int(lines[row + 1][lines[row].index("MOVES") :].split()[0].replace(",", ""))

    @property
    def echoes(self) -> bool:
        """Whether the pty itself shows what is typed, as it does until a program takes the keys."""
        return bool(termios.tcgetattr(self.fd)[3] & termios.ECHO)

    @property
    def restored(self) -> bool:
        """Whether it is as a shell expects: main screen, cursor shown, no mouse, typing echoed."""
        undone = [(b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"?1002h", b"?1002l")]
        return self.echoes and all(self.output.rfind(on) < self.output.rfind(off) for on, off in undone)

    def press(self, *keys: str) -> None:
        """Type keys by name, or as literal text, all in one write."""
        typed = "".join(KEYS.get(key, key) for key in keys)
        if self.output.rfind(b"\x1b[?1h") > self.output.rfind(b"\x1b[?1l"):
            typed = re.sub(r"\x1b\[([A-D])", "\x1bO\\1", typed)  # application cursor keys
        os.write(self.fd, typed.encode())

    def hang_up(self) -> None:
        if self.fd >= 0:
            os.close(self.fd)
            self.fd = -1

    def resize(self, size: tuple[int, int]) -> None:
        self.screen.resize(size[1], size[0])
        _set_size(self.fd, size)

    def read(self, timeout: float) -> int:
        """Take what the program has written; 0 if it stays silent or has gone."""
        if self.fd < 0 or not select.select([self.fd], [], [], timeout)[0]:
            return 0
        try:
            chunk = os.read(self.fd, 1 << 16)
        except OSError:
            return 0
        self.output += chunk
        return len(chunk)

    def settle(self, quiet: float = 0.3, limit: float = 10) -> int:
        """Read until the program has been silent for `quiet` seconds."""
        before = len(self.output)
        deadline = time.perf_counter() + limit
        while self.read(quiet) and time.perf_counter() < deadline:
            pass
        return len(self.output) - before

    def wait_for(self, pattern: str, limit: float = 15) -> float:
        """Read until the screen matches; return the seconds since the start."""
        deadline = time.perf_counter() + limit
        while time.perf_counter() < deadline:
            if self.read(0.05):
                arrived = time.perf_counter()
                if re.search(pattern, self.text, re.IGNORECASE):
                    return arrived - self.started
            elif re.search(pattern, self.text, re.IGNORECASE):
                return time.perf_counter() - self.started
        raise TimeoutError(f"{pattern!r} never appeared on:\n{self.text}")

    def wait(self, limit: float) -> int | None:
        """The exit status, or None if the program outlives `limit` seconds."""
        deadline = time.perf_counter() + limit
        while self.status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.status = os.waitstatus_to_exitcode(status)
            elif time.perf_counter() >= deadline:
                break
            elif not self.read(0.02):
                time.sleep(0.005)
        return self.status

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9

    def rss_mb(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def _set_size(fd: int, size: tuple[int, int]) -> None:
    fcntl.ioctl(fd, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
