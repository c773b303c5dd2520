"""Slow work happens in other threads, so that keys never wait for it."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import TypeVar

from textual.worker import get_current_worker

from ..coach.loading import CoachMissingError
from ..language import _

T = TypeVar("T")
Report = Callable[[int], None]
"""A long job calls this with how much it has done. It raises once the job is no longer wanted."""

_LOWEST_PRIORITY = 19
_shares_the_machine = threading.Event()


def _start_thread() -> None:
    # On other systems a priority belongs to the whole process.
    if _shares_the_machine.is_set() and sys.platform == "linux":
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _LOWEST_PRIORITY)


# One thread for a long review, and one for the positions beside it. Further jobs queue, and those that are
# cancelled while they wait never start.
_threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="coach", initializer=_start_thread)


def give_way() -> None:
    """Think only in the time that other players' keys leave over. Call it before the first job."""
    _shares_the_machine.set()


async def think(job: Callable[[], T]) -> T:
    """The result of a job that is done in another thread."""
    try:
        future = _threads.submit(job)
    except RuntimeError as error:  # the system allows no more threads
        raise CoachMissingError(_("The coach cannot start just now.")) from error
    return await asyncio.wrap_future(future)


async def think_long(job: Callable[[Report], T], report: Report | None = None) -> T:
    """Like `think`, from a Textual worker, for a job that stops when that worker is cancelled.

    `report` is told of the job's progress, in the job's own thread.
    """
    worker = get_current_worker()

    def progress(done: int) -> None:
        if worker.is_cancelled:
            raise CancelledError
        if report:
            report(done)

    return await think(lambda: job(progress))
