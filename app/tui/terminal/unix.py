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
from .reader import Reader

_MOST_WAITING = 2000  # messages
_ESCAPE_SECONDS = 0.1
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
        self._stop, self._stopping = os.pipe()

    def start_application_mode(self) -> None:
        """A SIGCONT that follows no Ctrl+Z would otherwise start a second reader of the keys."""
        if not self._started:
            self.attrs_before = None
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._started = self.attrs_before is not None  # in the background, it leaves the terminal alone

    def stop_application_mode(self) -> None:
        self._started = False
        super().stop_application_mode()

    def disable_input(self) -> None:
        os.write(self._stopping, b".")
        super().disable_input()  # which waits for the input thread
        os.read(self._stop, 1)

    def write(self, data: str) -> None:
        """Not through Textual's thread for writing: waking it costs a twentieth of a still move."""
        rest = (_REQUESTS[data] if data in _REQUESTS else compact_ansi(data)).encode(errors="replace")
        with suppress(OSError):  # the terminal has gone, which the reader will notice
            while rest:
                try:
                    rest = rest[os.write(1, rest) :]
                except BlockingIOError:  # another program has left the terminal non-blocking
                    select.select([], [1], [])

    def run_input_thread(self) -> None:
        """It sleeps until there is input: a hundred players' polling would take a tenth of a core."""
        reader, timeout = Reader(), None
        while not self.exit_event.is_set():
            if self._owner.message_queue_size > _MOST_WAITING:
                time.sleep(0.05)  # further keys can wait in the terminal, where they cost no memory
                continue
            ready = select.select([self.fileno, self._stop], [], [], timeout)[0]
            if self._stop in ready:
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
            timeout = _ESCAPE_SECONDS if reader.undecided else None

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
