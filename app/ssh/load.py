"""How busy the server is. A busy server gives up slides, and past its capacity it draws less often."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from ..club.view import FRAME_SECONDS

QUIET_SECONDS = 10  # before slides come back
CALM_SECONDS = 3  # before boards are drawn more often again
_BEHIND_SECONDS = 2  # one is not enough: it may be only the backlog from before the last change
_MOVE_SECONDS = 0.2  # a player's output within this time counts as one move, in however many frames
_LATE_SECONDS = 0.05
_FEWEST_LATE = 5  # in a second. Fewer may just be screens that are slow to open.
_NORMAL = 0
_NO_SLIDES = 1
_HIGHEST = len(FRAME_SECONDS) - 1


class LoadMeter:
    """Finds the level of load, from the keys and the output that pass through the server.

    Slides go by the count of moves on all screens: played, watched or the coach's. Processor time would be a
    poor measure, as giving up slides lowers it and so would bring them back. Each further level is reached
    while a quarter of the keys are answered late. A level is left only after some quiet seconds.
    """

    def __init__(self, max_slides: int, announce: Callable[[int], None]) -> None:
        """`announce` tells the players of a new level."""
        self.level = _NORMAL
        self._max_slides = max_slides
        self._announce = announce
        self._latest_moves: deque[float] = deque(maxlen=max_slides // 2 + 1)
        self._quiet_seconds = 0
        self._behind_seconds = 0
        self._timer: asyncio.TimerHandle | None = None
        # These are counted for each second.
        self._moves = 0
        self._answers = 0
        self._late_answers = 0

    def count_move(self, now: float) -> None:
        self._moves += 1
        self._latest_moves.append(now)
        if self.level == _NORMAL and (self._moves > self._max_slides or self._is_rush(now)):
            self._set_level(_NO_SLIDES)
        self._start_timer()

    def count_answer(self, delay: float) -> None:
        self._answers += 1
        if delay > _LATE_SECONDS:
            self._late_answers += 1

    def end_second(self) -> None:
        self._timer = None
        self._quiet_seconds = self._quiet_seconds + 1 if self._was_quiet() else 0
        self._behind_seconds = self._behind_seconds + 1 if self._is_falling_behind() else 0
        patience = CALM_SECONDS if self.level > _NO_SLIDES else QUIET_SECONDS
        if self._behind_seconds >= _BEHIND_SECONDS and self.level < _HIGHEST:
            self._set_level(self.level + 1)
        elif self._quiet_seconds >= patience and self.level > _NORMAL:
            self._set_level(self.level - 1)
        self._moves = 0
        self._answers = 0
        self._late_answers = 0
        if self.level > _NORMAL:  # otherwise the next move starts it, so an idle server never wakes
            self._start_timer()

    def _is_rush(self, now: float) -> bool:
        """Whether half a second's moves have come at once. They would queue before the limit was reached."""
        latest = self._latest_moves
        return len(latest) == latest.maxlen and now - latest[0] < _MOVE_SECONDS

    def _is_falling_behind(self) -> bool:
        return self._late_answers >= max(_FEWEST_LATE, self._answers / 4)

    def _was_quiet(self) -> bool:
        if self.level > _NO_SLIDES:
            return self._late_answers < max(_FEWEST_LATE, self._answers / 10)
        return self._moves <= self._max_slides // 2 and not self._is_falling_behind()

    def _set_level(self, level: int) -> None:
        self.level = level
        self._quiet_seconds = 0
        self._behind_seconds = 0
        self._announce(level)

    def _start_timer(self) -> None:
        if not self._timer:
            self._timer = asyncio.get_running_loop().call_later(1, self.end_second)


class SessionMeter:
    """Tells the load meter of one session's moves, and of how long its keys wait for an answer."""

    def __init__(self, load: LoadMeter) -> None:
        self._load = load
        self._last_move = -_MOVE_SECONDS
        self._answer_due: float | None = None

    def key_sent(self) -> None:
        """A wait for the next frame, which the server itself has asked for, is not lateness."""
        next_frame = self._last_move + FRAME_SECONDS[self._load.level]
        self._answer_due = max(time.monotonic(), next_frame)

    def output_received(self) -> None:
        now = time.monotonic()
        if self._answer_due is not None:
            self._load.count_answer(now - self._answer_due)
            self._answer_due = None
        if now - self._last_move >= _MOVE_SECONDS:
            self._last_move = now
            self._load.count_move(now)
