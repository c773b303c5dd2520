"""Textual's Unix driver, made to survive what real terminals send. Never imported on Windows."""

import codecs
import os
import select
import signal
import threading
import time
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from .compact_ansi import compact_ansi

_MOST_WAITING = 2000  # messages


class UnixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._owner = app
        self._started = False

    def start_application_mode(self) -> None:
        """A SIGCONT that follows no Ctrl+Z would otherwise start a second reader of the keys."""
        if not self._started:
            self.attrs_before = None
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._started = self.attrs_before is not None  # in the background, it leaves the terminal alone

    def stop_application_mode(self) -> None:
        self._started = False
        super().stop_application_mode()

    def write(self, data: str) -> None:
        super().write(compact_ansi(data))

    def run_input_thread(self) -> None:
        """Textual crashes on bytes that are not UTF-8 and spins at the end of input, so it reads a pipe."""
        terminal = self.fileno
        self.fileno, cleaned = os.pipe()
        stop, stopping = os.pipe()
        cleaner = threading.Thread(target=self._clean, args=(terminal, cleaned, stop), daemon=True)
        cleaner.start()
        try:
            super().run_input_thread()
        finally:
            os.close(stopping)
            os.close(self.fileno)
            self.fileno = terminal
            cleaner.join()
            os.close(cleaned)
            os.close(stop)

    def _clean(self, terminal: int, cleaned: int, stop: int) -> None:
        decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        with suppress(BrokenPipeError):
            while stop not in select.select([terminal, stop], [], [])[0]:
                if self._owner.message_queue_size > _MOST_WAITING:
                    time.sleep(0.05)  # further keys can wait in the terminal, where they cost no memory
                    continue
                try:
                    typed = os.read(terminal, 4096)
                except OSError:
                    typed = b""
                if not typed:  # the terminal has gone, and not always with a signal to say so
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                os.write(cleaned, decode(typed).encode())
