"""Stopping work in the coach's thread, which nothing outside that thread can interrupt."""

from collections.abc import Callable
from concurrent.futures import CancelledError

from textual.worker import get_current_worker


def stop_if_cancelled() -> Callable[[int], None]:
    """Call this in a worker. A job that reports its progress to the result ends when the worker does."""
    worker = get_current_worker()

    def progress(_: int) -> None:
        if worker.is_cancelled:
            raise CancelledError

    return progress
