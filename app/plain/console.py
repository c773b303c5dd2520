"""Lines in and lines out."""

import sys

MAX_LINE = 1_000_000


class QuitError(Exception):
    """The player asked to quit, or the input ended."""


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, flush=True)


def notify(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def hear() -> str:
    """The next line, trimmed and in lower case."""
    while len(line := sys.stdin.readline(MAX_LINE + 1)) > MAX_LINE and not line.endswith("\n"):
        say(f"A line can have at most {MAX_LINE:,} characters.")
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(MAX_LINE)
    words = line.removeprefix("\ufeff").strip().lower()  # PowerShell begins a pipe with a byte order mark
    if not line or words in ("q", "quit"):
        raise QuitError
    return words
