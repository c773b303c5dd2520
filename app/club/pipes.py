"""Named pipes, by which one process wakes another.

A pipe carries no news, only "look again", so a full one loses nothing and no writer ever waits. And a pipe
with no reader cannot be opened for writing, which tells that its process has gone, however it ended.
"""

import errno
import os
from contextlib import suppress
from pathlib import Path


class WakePipe:
    """A process's own pipe, for its event loop to wait on."""

    def __init__(self, path: Path) -> None:
        self._path = path
        os.mkfifo(path)
        # Open for writing too, or it would read as ended whenever no other process had it open.
        self._descriptor = os.open(path, os.O_RDWR | os.O_NONBLOCK)

    def fileno(self) -> int:
        return self._descriptor

    def drain(self) -> None:
        with suppress(BlockingIOError):
            os.read(self._descriptor, 1 << 16)

    def close(self) -> None:
        os.close(self._descriptor)
        with suppress(OSError):
            self._path.unlink()


def wake(path: Path) -> None:
    with suppress(OSError):  # it has gone, or has yet to read earlier calls
        descriptor = os.open(path, os.O_WRONLY | os.O_NONBLOCK)
        try:
            os.write(descriptor, b".")
        finally:
            os.close(descriptor)


def has_reader(path: Path) -> bool:
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_NONBLOCK))
    except OSError as error:
        return error.errno not in (errno.ENXIO, errno.ENOENT)
    return True
