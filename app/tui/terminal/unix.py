"""Textual's Unix driver, made to survive what real terminals send. Never imported on Windows."""

import os
import select
import signal
import time
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from .compact_ansi import compact_ansi
from .multiplexers import past_gnu_screen
from .reader import Reader

_MOST_WAITING = 2000  # messages
_ESCAPE_SECONDS = 0.1
_COPY = "\x1b]52;"
# What Textual asks of a terminal, and what we ask instead.
_REQUESTS = {
    "\x1b[?1003h": "\x1b[?1002h",  # buttons and drags only: reports of hovering would delay keys
    "\x1b[?1003l": "\x1b[?1002l",
    "\x1b[?2048$p": "",  # no sizes in band, and so no mouse in pixels
    "\x1b[>1u": "\x1b[>5u",  # under the kitty protocol, each key's place as well
    "\x1b[>25u": "\x1b[>29u",
}


class UnixDriver(LinuxDriver):
    """Reads through our `Reader`, and writes fewer bytes."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._owner = app
        self._started = False
        self._suspended = False
        self._stop_reader, self._stop_writer = os.pipe()
        signal.signal(signal.SIGTSTP, self._suspend_job)

    def start_application_mode(self) -> None:
        """Take the terminal, once: a SIGCONT that follows no Ctrl+Z would start a second reader of keys."""
        if not self._started:
            self.attrs_before = None
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._started = self.attrs_before is not None  # in the background, it leaves the terminal alone
        if self._started and self._suspended:
            self._suspended = False
            self.send_message(self.SignalResume())

    def stop_application_mode(self) -> None:
        self._started = False
        super().stop_application_mode()

    def disable_input(self) -> None:
        os.write(self._stop_writer, b".")
        super().disable_input()  # which waits for the input thread
        os.read(self._stop_reader, 1)

    def write(self, data: str) -> None:
        """Write at once. Waking Textual's thread for writing costs a twentieth of a still move."""
        rest = _as_sent(data).encode(errors="replace")
        with suppress(OSError):  # the terminal has gone, which the reader will notice
            while rest:
                try:
                    rest = rest[os.write(1, rest) :]
                except BlockingIOError:  # another program has left the terminal non-blocking
                    select.select([], [1], [])

    def run_input_thread(self) -> None:
        """Read keys, sleeping between them: a hundred players' polling would take a tenth of a core."""
        reader = Reader()
        while not self.exit_event.is_set():
            if self._owner.message_queue_size > _MOST_WAITING:
                time.sleep(0.05)  # further keys can wait in the terminal, where they cost no memory
                continue
            timeout = _ESCAPE_SECONDS if reader.undecided else None
            ready = select.select([self.fileno, self._stop_reader], [], [], timeout)[0]
            if self._stop_reader in ready:
                return
            if not ready:
                messages = reader.silence()
            elif data := self._read():
                messages = reader.feed(data)
            else:  # the terminal has gone, and not always with a signal to say so
                os.kill(os.getpid(), signal.SIGHUP)
                return
            for message in messages:
                self.process_message(message)

    def _suspend_job(self, *_signal: object) -> None:
        """Give the terminal back and stop the whole process group, as the terminal's own Ctrl+Z would.

        Textual stops only this process. Under `uv run` or a script, the shell would go on waiting for the
        parent. If there is no shell to return to, the system ignores the signal and the game goes on.
        """
        self.suspend_application_mode()
        self._suspended = True
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._suspend_job)
        self.resume_application_mode()

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""


def _as_sent(data: str) -> str:
    """What we send in place of what Textual writes."""
    if data in _REQUESTS:
        return _REQUESTS[data]
    if data.startswith(_COPY):
        return past_gnu_screen(data)
    return compact_ansi(data)
