"""Whether so many moves are being shown that tiles should stop sliding."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

QUIET_SECONDS = 10
_MOVE_SECONDS = 0.2  # a player's output within this time counts as one move, in however many frames


class LoadMeter:
    """Counts the moves on all screens, by their bursts of output: played, watched or the coach's.

    Processor time would be a poor measure, as giving up slides lowers it and so would bring them back.
    This count is the same with slides as without. Even so, it must stay under half the limit for a while.
    """

    def __init__(self, limit: int, announce: Callable[[bool], bool]) -> None:
        """`announce` tells the players whether the server is busy, and returns whether it could."""
        self._limit, self._announce = limit, announce
        self._busy = False
        self._moves = 0  # in this second
        # Half a second's worth all at once is not left to queue up until the limit is reached.
        self._latest: deque[float] = deque(maxlen=limit // 2 + 1)
        self._quiet_seconds = 0
        self._timer: asyncio.TimerHandle | None = None

    def counter(self) -> Callable[[], None]:
        """A function for one session to call at each output."""
        counted = -_MOVE_SECONDS

        def count() -> None:
            nonlocal counted
            if (now := time.monotonic()) - counted >= _MOVE_SECONDS:
                counted = now
                self._moves += 1
                self._latest.append(now)
                rush = len(self._latest) == self._latest.maxlen and now - self._latest[0] < _MOVE_SECONDS
                if not self._busy and (rush or self._moves > self._limit):
                    self._busy = self._announce(True)
                self._start_timer()

        return count

    def end_second(self) -> None:
        self._quiet_seconds = self._quiet_seconds + 1 if self._moves <= self._limit // 2 else 0
        self._moves, self._timer = 0, None
        if self._busy and self._quiet_seconds >= QUIET_SECONDS:
            self._busy = not self._announce(False)
        if self._busy:  # otherwise the next move starts it, so an idle server never wakes
            self._start_timer()

    def _start_timer(self) -> None:
        self._timer = self._timer or asyncio.get_running_loop().call_later(1, self.end_second)
