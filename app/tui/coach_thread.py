"""Slow work happens in one other thread, so that keys never wait for it."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# One thread, so that a burst of requests queues, and those cancelled while they wait never start.
_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")


async def think(work: Callable[[], T]) -> T:
    """The result of `work`, done in the coach's thread."""
    return await asyncio.wrap_future(_thread.submit(work))


def give_way() -> None:
    """On a shared machine, think only in the time that other players' keys leave over."""
    if sys.platform == "linux":  # elsewhere a priority belongs to the whole process
        _thread.submit(lambda: os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19))
