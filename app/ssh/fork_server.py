"""The process that players are forked from. It has imported everything, and holds no player's connection.

The server sends it three descriptors for each player: a control socket, the terminal, and where notices go.
From then on the server and the player's process speak only to each other, on the control socket. So nobody's
game depends on the fork server, as it would with `multiprocessing`'s, which also exits when a fork fails.
"""

import os
import signal
import socket
import subprocess
import sys
from array import array
from collections.abc import Sequence
from contextlib import suppress

from . import child
from .log import log

_DESCRIPTORS_EACH = 3


class ForkServer:
    """The server's handle on that process. It starts another if the first has died."""

    def __init__(self) -> None:
        self._process, self._socket = _start()

    def wait_until_ready(self) -> bool:
        """Wait for its imports, and return whether they succeeded."""
        return bool(self._socket.recv(1))

    def fork(self, descriptors: Sequence[int]) -> None:
        """Ask for a player's process, without waiting for it. Raises `OSError` if that is impossible."""
        status = self._process.poll()
        if status is not None:
            log.error("the fork server has ended with status %d; starting another", status)
            self._socket.close()
            self._process, self._socket = _start()
        message = (socket.SOL_SOCKET, socket.SCM_RIGHTS, array("i", descriptors))
        self._socket.sendmsg([b"."], [message], socket.MSG_DONTWAIT)  # `socket.send_fds` ignores its flags

    def close(self) -> None:
        self._socket.close()
        self._process.kill()
        self._process.wait()


def _start() -> tuple[subprocess.Popen[bytes], socket.socket]:
    # The host's preferences are not the players', and Textual reads them as it is imported.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TEXTUAL")}
    environment["OPENBLAS_NUM_THREADS"] = "1"  # the coach has no use for threads, which a fork would lose
    environment["PYTHONIOENCODING"] = "utf-8:replace"  # each player takes over these standard streams
    near_end, far_end = socket.socketpair()
    with far_end:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],  # -P: import nothing from the folder that the host is in
            stdin=far_end.fileno(),
            stdout=subprocess.DEVNULL,
            env=environment,
            # One session for all the players, away from the host's terminal. Linux can share the processor
            # equally between sessions, so a coach's low priority counts only against others in its own.
            start_new_session=True,
        )
    return process, near_end


def main() -> None:
    from . import preload  # not in the relay, which imports this module too

    preload.load()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that no child need be waited for
    server = socket.socket(fileno=os.dup(0))
    with suppress(ConnectionError):
        server.send(b".")
        serve_requests(server)


def serve_requests(server: socket.socket) -> None:
    """Fork a process for each request, until the server has gone."""
    while descriptors := socket.recv_fds(server, 1, _DESCRIPTORS_EACH)[1]:
        control, terminal, notices = descriptors
        if _fork(control) == 0:
            server.close()
            child.main(control, terminal, notices)
        for descriptor in descriptors:
            os.close(descriptor)


def _fork(control: int) -> int | None:
    """Like `os.fork`, but a failure is only reported to the server."""
    try:
        return os.fork()
    except OSError as error:
        with suppress(OSError):
            os.write(control, f"error {error.strerror}\n".encode())
        return None


if __name__ == "__main__":
    main()
