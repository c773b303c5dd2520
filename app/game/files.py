"""Reading the files that players name."""

from pathlib import Path


def read_at_most(path: str, limit: int) -> bytes:
    """One byte more than `limit` at most: enough to refuse a huge file without reading it."""
    try:
        if not path:
            raise ValueError  # to pathlib, no name is the current folder
        with Path(path).expanduser().open("rb") as file:
            return file.read(limit + 1)
    except (ValueError, RuntimeError):  # a NUL in the name, or the ~ of nobody
        raise OSError(0, "Not a usable file name") from None


def printable(text: str) -> str:
    """Text from outside, with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in text)
