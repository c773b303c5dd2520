"""Reading the files that players name."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path

from ..language import _

_FULL_PATH = re.compile(r"""\s*["']?(~?/(?!/)|file://|[A-Za-z]:[\\/]).*\s*""")


def is_full_path(text: str) -> bool:
    """Whether some text is what a terminal types for a file that is dropped on it."""
    return len(text) < 4096 and bool(_FULL_PATH.fullmatch(text))


def dropped_path(name: str) -> str:
    """The path that a name stands for: a dropped file arrives in quotes, with `\\ `, or as a URL."""
    if os.path.exists(os.path.expanduser(name)):
        return os.path.expanduser(name)
    path = name.strip().strip("\"'")
    if os.name == "posix":  # on Windows a backslash divides folders
        with suppress(ValueError):  # several words, or a lone quote, are the name as it stands
            (path,) = shlex.split(name)
    if path.startswith("file://"):
        from urllib.request import url2pathname  # slow to import

        return url2pathname(path.removeprefix("file://").removeprefix("localhost"))
    return os.path.expanduser(path)


def read_at_most(path: str, limit: int) -> bytes:
    """A file's bytes, to one more than `limit`: enough to refuse a huge file without reading it all."""
    if not path:  # to pathlib, no name is the current folder
        raise OSError(0, _("Not a usable file name"))
    try:
        with Path(dropped_path(path)).open("rb") as file:
            return file.read(limit + 1)
    except ValueError:  # a NUL in the name
        raise OSError(0, _("Not a usable file name")) from None


def printable(text: str) -> str:
    """Text from outside, with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in text)
