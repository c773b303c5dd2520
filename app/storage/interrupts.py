"""Holding back Ctrl+C while the database is in use."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# In a player's process on a server, the last two raise `KeyboardInterrupt` as well.
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Raise a `KeyboardInterrupt` that comes during the block only at its end.

    One that came just after a commit would make the next save take this window's write for another's.
    Masking the signals would not do, as any of numpy's threads could still receive them.
    """
    received = []
    interrupting = _interrupting_signals()
    try:
        for number in interrupting:
            signal.signal(number, lambda caught, _frame: received.append(caught))
        yield
    finally:
        for number in interrupting:
            signal.signal(number, signal.default_int_handler)
        if received:
            raise KeyboardInterrupt


def _interrupting_signals() -> list[signal.Signals]:
    if threading.current_thread() is not threading.main_thread():
        return []
    return [number for number in _SIGNALS if signal.getsignal(number) is signal.default_int_handler]
