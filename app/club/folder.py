"""The files in a server's folder."""

import os
import tempfile
from pathlib import Path

GAMES = "games.db"
HOST_KEY = "host_key"
SOCKET = "club.sock"
RACES = "races"  # a folder, with a journal for each started race whose result is not yet in the database


def write_private_file(path: Path, data: bytes) -> None:
    """Write a file that only its owner can read. It appears whole or not at all, even after a power cut."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)  # with mode 600
    with os.fdopen(descriptor, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(descriptor)
    Path(draft).replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
