"""Running an app so that the terminal is left as it was, whatever ends the process."""

import asyncio
import os
import selectors
import signal
import sys
from typing import Any

from textual.app import App

_GRACE_SECONDS = 1.5


def run_in_terminal(app: App[Any]) -> None:
    """Run the app until it quits or a signal ends it."""
    standard_error = os.dup(2)
    os.dup2(1, 2)  # Textual draws on standard error, even when that is redirected to a file
    try:
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            _quit_on_signals(app, runner.get_loop())
            runner.run(app.run_async())
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)


def _new_loop() -> asyncio.AbstractEventLoop:
    """A loop that can wait for keys. The usual one on macOS uses kqueue, which refuses `/dev/tty`."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    return asyncio.SelectorEventLoop(selectors.SelectSelector())


def _quit_on_signals(app: App[Any], loop: asyncio.AbstractEventLoop) -> None:
    def leave(*_signal: object) -> None:
        # If the terminal has stopped reading, Textual is stuck writing to it. Every move is saved already.
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, lambda *_signal: os._exit(0))
            signal.setitimer(signal.ITIMER_REAL, _GRACE_SECONDS)
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.exit)

    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), leave)
