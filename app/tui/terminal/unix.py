"""Textual's Unix driver, made to survive what real terminals send. Never imported on Windows."""

import asyncio
import os
import select
import signal
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from . import direct
from .frames import FrameFilter
from .multiplexers import past_gnu_screen
from .reader import Reader

_MOST_WAITING = 2000  # messages
_PAUSE_SECONDS = 0.05
_ESCAPE_SECONDS = 0.1
_BEGIN_FRAME = "\x1b[?2026h"
_END_FRAME = "\x1b[?2026l"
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
    """Reads through our `Reader`, and writes fewer bytes.

    Both happen in the event loop. Through Textual's two threads, a still move takes a tenth longer.
    """

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._owner = app
        self._frames = FrameFilter()
        self._held = ""
        self._synchronises = False
        self._started = False
        self._suspended = False
        self._event_loop = asyncio.get_running_loop()
        self._reader = Reader()
        self._input_timer: asyncio.TimerHandle | None = None
        signal.signal(signal.SIGTSTP, self._suspend_job)

    def start_application_mode(self) -> None:
        """Take the terminal, once: a SIGCONT that follows no Ctrl+Z would start a second reader of keys."""
        if not self._started:
            self.attrs_before = None
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._started = self.attrs_before is not None  # in the background, it leaves the terminal alone
            if self._started:
                self._start_reading()
                direct.outputs[self._owner] = direct.DirectOutput(self._owner, self._write_frame)
        if self._started and self._suspended:
            self._suspended = False
            self.send_message(self.SignalResume())

    def stop_application_mode(self) -> None:
        direct.outputs.pop(self._owner, None)
        self._held = ""  # a signal can come in the middle of a frame
        self._started = False
        super().stop_application_mode()

    def disable_input(self) -> None:
        self._stop_reading()
        super().disable_input()

    def run_input_thread(self) -> None:
        """Do nothing, as the event loop reads the keys."""

    def send_message(self, message: Message) -> None:
        self._owner.post_message(message)

    def write(self, data: str) -> None:
        """Send a synchronised frame in one write, which over SSH is one packet and not three."""
        if self._held or data == _BEGIN_FRAME:
            self._synchronises = True
            self._held += self._as_sent(data)
            if data == _END_FRAME:
                self._send(self._held)
                self._held = ""
        else:
            self._send(self._as_sent(data))

    def _write_frame(self, frame: str) -> None:
        changes = self._frames.filter(frame)
        self._send(_BEGIN_FRAME + changes + _END_FRAME if self._synchronises else changes)

    def _send(self, text: str) -> None:
        rest = text.encode(errors="replace")
        with suppress(OSError):  # the terminal has gone, which the reader will notice
            while rest:
                try:
                    rest = rest[os.write(1, rest) :]
                except BlockingIOError:  # another program has left the terminal non-blocking
                    select.select([], [1], [])

    def _start_reading(self) -> None:
        self._event_loop.add_reader(self.fileno, self._read_input)

    def _stop_reading(self) -> None:
        self._event_loop.remove_reader(self.fileno)
        self._cancel_timer()

    def _cancel_timer(self) -> None:
        if self._input_timer:
            self._input_timer.cancel()
            self._input_timer = None

    def _read_input(self) -> None:
        self._cancel_timer()
        if self._owner.message_queue_size > _MOST_WAITING:
            self._stop_reading()  # further keys can wait in the terminal, where they cost no memory
            self._input_timer = self._event_loop.call_later(_PAUSE_SECONDS, self._start_reading)
            return
        try:
            data = os.read(self.fileno, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:  # the terminal has gone, and not always with a signal to say so
            self._stop_reading()
            os.kill(os.getpid(), signal.SIGHUP)
            return
        self._pass_on(self._reader.feed(data))
        if self._reader.undecided:
            self._input_timer = self._event_loop.call_later(_ESCAPE_SECONDS, self._end_silence)

    def _end_silence(self) -> None:
        self._pass_on(self._reader.silence())

    def _pass_on(self, messages: Iterable[Message]) -> None:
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

    def _as_sent(self, data: str) -> str:
        """What we send in place of what Textual writes."""
        if data in _REQUESTS:
            return _REQUESTS[data]
        if data.startswith(_COPY):
            return past_gnu_screen(data)
        return self._frames.filter(data)
