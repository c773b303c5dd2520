"""One player's process, and the pty or the sockets that lead to it."""

from __future__ import annotations

import asyncio
import os
import pickle
import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass

import asyncssh

from .child import ChildConfig
from .client_terminal import PtyRequest, resize_pty, set_up_pty
from .fork_server import ForkServer

_GRACE_SECONDS = 2
_READ_SIZE = 1 << 16


@dataclass
class Outcome:
    """What a player's process has reported by the time that it ends."""

    pid: int | None = None
    """None if it never started."""
    status: int | None = None
    """None if it was killed."""
    error: str = ""


class PlayerProcess:
    """A running game, whose input and output never block the server."""

    def __init__(
        self,
        forks: ForkServer,
        config: ChildConfig,
        pty: PtyRequest | None,
        on_output: Callable[[bytes, asyncssh.DataType], None],
        on_exit: Callable[[Outcome], None],
    ) -> None:
        """Raises `OSError` if it cannot be asked for. `on_exit` is called after the last of its output."""
        self._on_output = on_output
        self._on_exit = on_exit
        self._loop = asyncio.get_running_loop()
        self._has_pty = pty is not None
        self._interrupt = pty.interrupt if pty and config.plain else None  # in full screen, it is only a key
        self._outputs: dict[int, asyncssh.DataType] = {}
        self._reports = b""
        self.outcome = Outcome()
        self._ending = False
        self._running = True
        with ExitStack() as far_ends, ExitStack() as on_failure:
            on_failure.callback(self._close_terminal)
            self._control, far_control = socket.socketpair()
            on_failure.enter_context(self._control)
            far_ends.enter_context(far_control)
            terminal, notices = self._open_pty(pty, far_ends) if pty else self._open_sockets(far_ends)
            self._control.sendall(pickle.dumps(config))
            forks.fork([far_control.fileno(), terminal, notices])
            on_failure.pop_all()
            # macOS can lose a descriptor that is closed on its way, so they stay open until the first report.
            self._far_ends = far_ends.pop_all()
        self._loop.call_later(_GRACE_SECONDS, self._far_ends.close)
        for descriptor in self._outputs:
            os.set_blocking(descriptor, False)
        self.set_reading(True)
        self._loop.add_reader(self._control, self._read_reports)

    def _open_pty(self, request: PtyRequest, far_ends: ExitStack) -> tuple[int, int]:
        """Return the process's terminal, and where its notices go."""
        self._input, terminal = os.openpty()
        self._outputs[self._input] = None
        far_ends.callback(os.close, terminal)
        set_up_pty(terminal, request)
        return terminal, terminal

    def _open_sockets(self, far_ends: ExitStack) -> tuple[int, int]:
        """With no pty, notices are kept apart from the game's output, as at home."""
        near_end, terminal = socket.socketpair()
        self._input = near_end.detach()
        self._outputs[self._input] = None
        far_ends.enter_context(terminal)
        near_notices, notices = os.pipe()
        self._outputs[near_notices] = asyncssh.EXTENDED_DATA_STDERR
        far_ends.callback(os.close, notices)
        return terminal.fileno(), notices

    def type(self, data: bytes) -> int:
        """Pass input on, and return how many bytes the process had room for."""
        if not self._outputs:
            return len(data)
        try:
            taken = os.write(self._input, data)
        except BlockingIOError:
            return 0
        except OSError:
            return len(data)  # the process is on its way out
        if self._interrupt and self._interrupt in data[:taken]:
            self._signal(signal.SIGINT)
        return taken

    def end_input(self) -> None:
        if self._has_pty:
            # A pty has no end of input. The delay leaves time for the last keys.
            self._loop.call_later(_GRACE_SECONDS, self.end)
        elif self._outputs:
            with suppress(OSError), socket.socket(fileno=os.dup(self._input)) as connection:
                connection.shutdown(socket.SHUT_WR)

    def resize(self, columns: int, rows: int) -> None:
        if self._has_pty and self._outputs:
            resize_pty(self._input, columns, rows)
            self._signal(signal.SIGWINCH)

    def set_reading(self, reading: bool) -> None:
        for descriptor in self._outputs:
            if reading:
                self._loop.add_reader(descriptor, self._read_output, descriptor)
            else:
                self._loop.remove_reader(descriptor)

    def end(self) -> None:
        """Ask the game to restore the terminal and exit, and kill it if it does not."""
        if not self._ending:
            self._ending = True
            self._signal(signal.SIGTERM)
            self._loop.call_later(_GRACE_SECONDS, self._kill)

    def hang_up(self) -> None:
        self._close_terminal()
        self.end()

    def _signal(self, number: signal.Signals) -> None:
        """The pty is not a controlling terminal, so its signals too are sent from here."""
        if self._running and self.outcome.pid:
            with suppress(ProcessLookupError):
                os.kill(self.outcome.pid, number)

    def _kill(self) -> None:
        if self.outcome.pid:
            self._signal(signal.SIGKILL)
        elif self._running:
            self._exited()  # it has yet to start, and will find its terminal gone

    def _read_output(self, descriptor: int) -> bool:
        """Relay what the process has written, and return whether there was anything."""
        try:
            data = os.read(descriptor, _READ_SIZE)
        except BlockingIOError:
            return False
        except OSError:  # how a pty says that its far end has closed
            data = b""
        if data:
            self._on_output(data, self._outputs[descriptor])
        else:
            self._loop.remove_reader(descriptor)
        return bool(data)

    def _read_reports(self) -> None:
        """The control socket closes when the process ends, however it ends."""
        try:
            data = self._control.recv(_READ_SIZE)
        except ConnectionError:  # it was closed with the config unread
            data = b""
        if not data:
            self._exited()
            return
        self._far_ends.close()
        *lines, self._reports = (self._reports + data).split(b"\n")
        for line in lines:
            self._note(line.decode())

    def _note(self, report: str) -> None:
        match report.split(maxsplit=1):
            case ["pid", number]:
                self.outcome.pid = int(number)
                if self._ending:
                    self._signal(signal.SIGTERM)
            case ["exit", number]:
                self.outcome.status = int(number)
            case ["error", text]:
                self.outcome.error = text

    def _exited(self) -> None:
        self._running = False
        self._loop.remove_reader(self._control)
        self._control.close()
        for descriptor in self._outputs:
            while self._read_output(descriptor):
                pass
        self._close_terminal()
        self._on_exit(self.outcome)

    def _close_terminal(self) -> None:
        self.set_reading(False)
        for descriptor in self._outputs:
            os.close(descriptor)
        self._outputs.clear()
