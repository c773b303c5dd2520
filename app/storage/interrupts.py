"""Holding back Ctrl+C while the database is in use."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# In a server's players, the last two raise `KeyboardInterrupt` as well.
_ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Raise a `KeyboardInterrupt` that comes during the block only at its end.

    One that came just after a commit would make the next save take this window's write for another's.
    Masking the signals would not do, as any of numpy's threads could still receive them.
    """
    received = []
    interrupting = _interrupting_signals()
    try:
        for ending in interrupting:
            signal.signal(ending, lambda number, _frame: received.append(number))
        yield
    finally:
        for ending in interrupting:
            signal.signal(ending, signal.default_int_handler)
        if received:
            raise KeyboardInterrupt


def _interrupting_signals() -> list[signal.Signals]:
    if threading.current_thread() is not threading.main_thread():
        return []
    return [ending for ending in _ENDINGS if signal.getsignal(ending) is signal.default_int_handler]
