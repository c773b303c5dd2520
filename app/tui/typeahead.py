"""Keys and clicks that arrive faster than screens can answer them."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.message import Message

_REPEAT_SECONDS = 0.2  # a key that comes again within this time is being held, or is part of a burst
_LATE_SECONDS = 0.3
_ALWAYS_OBEYED = 8  # repeats of one key, however late they are


def now() -> float:
    """The time on the clock that stamps events. On Windows, that is not `time.monotonic`."""
    return Message().time


class Typeahead:
    """Gives each key or click to the screen that the ones before it led to.

    Textual hands input on at once, though every widget has its own queue. So the second key of a burst can
    overtake the first, or reach a screen that is half built or already closed. Here it waits its turn.
    """

    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self._waiting: deque[events.Event] = deque()
        self._settled_screen: int | None = None  # by id(), so that a closed screen is not kept alive
        self._repeats: dict[str, tuple[int, float]] = {}
        """How many times running each key has come, and when the last of those was dealt with."""

    def __len__(self) -> int:
        return len(self._waiting)

    async def receive(self, event: events.Event) -> None:
        screen = self._app.screen
        if self._waiting or self._settled_screen != id(screen) or screen.message_queue_size:
            self.wait_at(len(self._waiting), event)
        elif not self._is_left_over(event):
            await self._pass_on(event)

    def wait_at(self, place: int, event: events.Event) -> None:
        """Put an event in the queue."""
        self._waiting.insert(place, event)
        if len(self._waiting) == 1:
            self._app.call_later(self._pass_on_when_settled)

    async def _pass_on_when_settled(self, was_settled: bool = False) -> None:
        """Look twice, with a turn of the app's queue between, for the messages that have bubbled into it."""
        await asyncio.sleep(0)  # let the widgets work
        settled = self._screen_is_settled()
        if settled and was_settled:
            self._settled_screen = id(self._app.screen)
            await self._pass_on_next()
            settled = False  # the next must wait for what this one has set going
        if self._waiting:
            self._app.call_later(self._pass_on_when_settled, settled)

    def _screen_is_settled(self) -> bool:
        widgets = self._app.screen.walk_children(with_self=True)
        return all(widget.is_running and not widget.message_queue_size for widget in widgets)

    async def _pass_on_next(self) -> None:
        while self._waiting:
            event = self._waiting.popleft()
            if not self._is_left_over(event):
                await self._pass_on(event)
                return

    async def _pass_on(self, event: events.Event) -> None:
        if self._app.return_code is not None:  # the app is on its way out
            return
        await self._deliver(event)
        if event.is_forwarded or self._settled_screen != id(self._app.screen):
            self._settled_screen = None

    def _is_left_over(self, event: events.Event) -> bool:
        """Whether this is a repeat of a key that the screen has fallen behind, and can do without.

        A held key repeats 30 times a second. If all were obeyed, a slow screen would run on long after the
        key is released. Moves and typed text are never left out.
        """
        if not isinstance(event, events.Key):
            return False
        count, last_time = self._repeats.get(event.key, (0, 0.0))
        if event.time - last_time > _REPEAT_SECONDS:
            count = 0
        self._repeats[event.key] = (count + 1, now())
        if count < _ALWAYS_OBEYED or now() - event.time < _LATE_SECONDS:
            return False
        active = self._app.screen.active_bindings.get(event.key)
        return active is not None and active.binding.priority and not active.binding.action.startswith("move")
