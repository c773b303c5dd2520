"""Reading the files that players name."""

import glob
import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from ..language import _

_FULL_PATH = re.compile(r"""\s*["']?(~?/(?!/)|file://|[A-Za-z]:[\\/]|\\\\\w).*\s*""")

open_databases: set[Path] = set()
"""Never read as a board: closing such a file drops the process's locks on it, which loses moves."""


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
        return _path_of_url(path)
    return os.path.expanduser(path)


def read_at_most(path: str, limit: int) -> bytes:
    """A file's bytes, to one more than `limit`: enough to refuse a huge file without reading it all."""
    if not path:  # to pathlib, no name is the current folder
        raise OSError(0, _("Not a usable file name"))
    try:
        path = dropped_path(path)
        if _is_open_database(path):
            raise OSError(0, _("This file holds your stored games"))
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except ValueError:  # a NUL in the name
        raise OSError(0, _("Not a usable file name")) from None


def printable(text: str) -> str:
    """Text from outside, with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in text)


def _path_of_url(url: str) -> str:
    """`file://nas/share` and `file:////nas/share` both name `//nas/share`."""
    path = re.sub("^file:(//localhost(?=/)|//(?=/))?", "", url)
    if os.name == "nt":
        path = re.sub("^/+(?=[A-Za-z]:)", "", path)
    return unquote(path, errors="surrogateescape")


def _is_open_database(path: str) -> bool:
    """Whether a file is, under any name, a database in use or one of the files beside it."""
    for database in open_databases:
        for file in (database, *database.parent.glob(f"{glob.escape(database.name)}-*")):
            with suppress(OSError):
                if file.samefile(path):
                    return True
    return False
