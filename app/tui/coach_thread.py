"""Slow work happens in one other thread, so that keys never wait for it."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from ..engine import Direction, State

if TYPE_CHECKING:
    from ..coach.hint import Hint

T = TypeVar("T")

# One thread, so that a burst of requests queues, and those cancelled while they wait never start.
_thinker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")


async def think(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_thinker.submit(work))


def give_way() -> None:
    """On a shared machine, think only in the time that other players' keys leave over."""
    if sys.platform == "linux":  # elsewhere a priority belongs to the whole process
        _thinker.submit(lambda: os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19))


# The coach is imported inside these, and so in that thread: numpy takes a tenth of a second.


def hint(state: State) -> "Hint | None":
    from ..coach.hint import hint

    return hint(state.grid, state.rules)


def next_move(state: State, *, hurried: bool) -> Direction | None:
    from ..coach.hint import quick_move

    if hurried:
        return quick_move(state.grid, state.rules)
    advice = hint(state)
    return advice.direction if advice else None
