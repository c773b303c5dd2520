"""One player's process, and the pty or the sockets that lead to it."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import socket
import termios
from collections.abc import Callable
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection

import asyncssh

from . import child

# Children are forked from a process that has imported everything and holds no player's connection.
forks = multiprocessing.get_context("forkserver")
_GRACE_SECONDS = 2
_CTRL_C = b"\x03"


class PlayerProcess:
    """A running game, whose input and output never block the server."""

    def __init__(
        self,
        config: child.ChildConfig,
        size: tuple[int, int] | None,
        on_output: Callable[[bytes, asyncssh.DataType], None],
        on_exit: Callable[[int], None],
        running: set[PlayerProcess],
    ) -> None:
        """With a size, the process gets a pty. `on_exit` is called after the last of its output."""
        self._on_output, self._on_exit, self._running = on_output, on_exit, running
        self._loop = asyncio.get_running_loop()
        self._is_pty = size is not None
        self._interruptible = self._is_pty and config.plain  # in full screen, Ctrl+C is a key like any other
        self._outputs: dict[int, asyncssh.DataType] = {}
        with ExitStack() as far_ends, ExitStack() as on_failure:
            on_failure.callback(self._close)
            self._input, terminal = os.openpty() if size else (it.detach() for it in socket.socketpair())
            self._outputs[self._input] = None
            ends = [far_ends.enter_context(Connection(terminal))]  # only as a way to send a descriptor
            if size:
                self.resize(*size)
            else:
                notices, far_notices = os.pipe()
                self._outputs[notices] = asyncssh.EXTENDED_DATA_STDERR
                ends.append(far_ends.enter_context(Connection(far_notices)))
            self._process = forks.Process(target=child.main, args=(config, *ends))
            self._process.start()
            on_failure.pop_all()
        running.add(self)
        for descriptor in self._outputs:
            os.set_blocking(descriptor, False)
        self.set_reading(True)
        self._loop.add_reader(self._process.sentinel, self._exited)

    def type(self, data: bytes) -> int:
        """Pass input on, and return how many bytes the process had room for."""
        try:
            taken = os.write(self._input, data) if self._outputs else len(data)
        except BlockingIOError:
            return 0
        except OSError:
            return len(data)  # the process is on its way out
        if self._interruptible and _CTRL_C in data[:taken]:
            self._signal(signal.SIGINT)
        return taken

    def end_input(self) -> None:
        if self._is_pty:
            # A pty has no end of input. The delay leaves time for the last keys.
            self._loop.call_later(_GRACE_SECONDS, self.end)
        elif self._outputs:
            with suppress(OSError), socket.socket(fileno=os.dup(self._input)) as connection:
                connection.shutdown(socket.SHUT_WR)

    def resize(self, columns: int, rows: int) -> None:
        if self._is_pty and self._outputs:
            termios.tcsetwinsize(self._input, (rows or 24, columns or 80))
            self._signal(signal.SIGWINCH)

    def set_reading(self, reading: bool) -> None:
        for descriptor in self._outputs:
            if reading:
                self._loop.add_reader(descriptor, self._read, descriptor)
            else:
                self._loop.remove_reader(descriptor)

    def end(self) -> None:
        """Ask the game to restore the terminal and exit, and kill it if it does not."""
        if self in self._running:
            self._process.terminate()
            self._loop.call_later(_GRACE_SECONDS, self._kill)

    def hang_up(self) -> None:
        self._close()
        self.end()

    def _signal(self, number: signal.Signals) -> None:
        """Send a signal that a controlling terminal would send: this pty is not one."""
        if self in self._running and self._process.pid:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)

    def _kill(self) -> None:
        if self in self._running:
            self._process.kill()

    def _read(self, descriptor: int) -> bool:
        try:
            data = os.read(descriptor, 1 << 16)
        except BlockingIOError:
            return False
        except OSError:  # how a pty says that its far end has closed
            data = b""
        if data:
            self._on_output(data, self._outputs[descriptor])
        else:
            self._loop.remove_reader(descriptor)
        return bool(data)

    def _exited(self) -> None:
        self._loop.remove_reader(self._process.sentinel)
        self._running.discard(self)
        self._process.join()
        status = self._process.exitcode or 0
        self._process.close()
        for descriptor in self._outputs:
            while self._read(descriptor):
                pass
        self._close()
        self._on_exit(status if status >= 0 else 1)

    def _close(self) -> None:
        self.set_reading(False)
        while self._outputs:
            os.close(self._outputs.popitem()[0])
