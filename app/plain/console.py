"""Lines in and lines out."""

import re
import sys

from ..engine import Direction

MAX_LINE = 1_000_000
LINE_TOO_LONG = f"A line can have at most {MAX_LINE:,} characters."
QUIT = ("q", "quit")

_LETTERS = dict(zip("wasd", Direction, strict=True))
_WORDS = {direction.value: direction for direction in Direction}
_RUN = re.compile("[wasd]+")


class QuitError(Exception):
    """The player asked to quit, or the input ended."""


def say(text: str, end: str = "\n") -> None:
    sys.stdout.write(text + end)
    sys.stdout.flush()


def notify(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def read_line() -> str | None:
    """The next line, trimmed and in lower case. None stands for one that is too long."""
    line = sys.stdin.readline(MAX_LINE + 1)
    if not line:
        raise QuitError
    if len(line) <= MAX_LINE or line.endswith("\n"):
        return line.removeprefix("\ufeff").strip().lower()  # PowerShell begins a pipe with a byte order mark
    while line and not line.endswith("\n"):
        line = sys.stdin.readline(MAX_LINE)
    return None


def hear() -> str:
    """The next line that is neither too long nor a request to quit."""
    while (line := read_line()) is None:
        say(LINE_TOO_LONG)
    if line in QUIT:
        raise QuitError
    return line


def moves_in(line: str) -> list[Direction]:
    """The move that a word names, or those of a run of letters. Empty for any other line."""
    if line in _WORDS:
        return [_WORDS[line]]
    return [_LETTERS[letter] for letter in line] if _RUN.fullmatch(line) else []
