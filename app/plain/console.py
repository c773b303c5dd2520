"""Reading the player's lines, and writing the answers."""

import re
import sys
import unicodedata

from ..engine import Direction
from ..language import _, format_count

MAX_LINE = 1_000_000
QUIT_WORDS = ("q", "quit")

_BYTE_ORDER_MARK = "\ufeff"  # PowerShell begins a pipe with one
_LETTERS = {"w": Direction.UP, "a": Direction.LEFT, "s": Direction.DOWN, "d": Direction.RIGHT}
_WORDS = {direction.value: direction for direction in Direction}
_RUN_OF_LETTERS = re.compile("[wasd]+")
_LESSON = re.compile(r"lesson\s*(\d{1,3})")


class QuitError(Exception):
    """The player asked to quit, or the input ended."""


class LongLineError(Exception):
    """A line was over the limit, and has been skipped. The message is for the player."""


def say(text: str, end: str = "\n") -> None:
    """Write an answer. It is flushed, as a program may be waiting for it."""
    sys.stdout.write(text + end)
    sys.stdout.flush()


def notify(*notices: str) -> None:
    """Write notices to standard error, so that they never come between a program and its answers."""
    for notice in notices:
        print(notice, file=sys.stderr, flush=True)


def read_line() -> str:
    """The next line, trimmed and in lower case, with an input method's wide letters made ordinary."""
    line = sys.stdin.readline(MAX_LINE + 1)
    if not line:
        raise QuitError
    if len(line) > MAX_LINE and not line.endswith("\n"):
        _skip_rest_of_line()
        raise LongLineError(
            _("A line can have at most {limit} characters.").format(limit=format_count(MAX_LINE))
        )
    return unicodedata.normalize("NFKC", line).removeprefix(_BYTE_ORDER_MARK).strip().lower()


def read_command() -> str:
    """The next line that is not too long. Raises `QuitError` if it asks to quit."""
    while True:
        try:
            line = read_line()
        except LongLineError as error:
            say(str(error))
            continue
        if line in QUIT_WORDS:
            raise QuitError
        return line


def moves_in(line: str) -> list[Direction]:
    """The move that a word names, or those of a run of letters. Empty for any other line."""
    if line in _WORDS:
        return [_WORDS[line]]
    if _RUN_OF_LETTERS.fullmatch(line):
        return [_LETTERS[letter] for letter in line]
    return []


def lesson_in(line: str) -> int | None:
    """The number in a line such as `lesson 3`. None for any other line."""
    match = _LESSON.fullmatch(line)
    return int(match[1]) if match else None


def _skip_rest_of_line() -> None:
    while True:
        part = sys.stdin.readline(MAX_LINE)
        if not part or part.endswith("\n"):
            return
