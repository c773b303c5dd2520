"""Keys and clicks that arrive faster than screens can open and close."""

import asyncio
from collections import deque
from typing import Any, TypeVar

from textual import events
from textual.app import App

T = TypeVar("T")


class TypeaheadApp(App[T]):
    """An app that gives each key or click to the screen that the ones before it led to.

    Textual hands input on at once, though every widget has its own queue. So the second key of a burst can
    overtake the first, or reach a screen that is half built or already closed. Here it waits its turn.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._waiting: deque[events.Event] = deque()
        self._settled_screen: int | None = None  # by id(), so that a closed screen is not kept alive

    @property
    def message_queue_size(self) -> int:
        return super().message_queue_size + len(self._waiting)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif self._waiting or self._settled_screen != id(self.screen) or self.screen.message_queue_size:
            self._waiting.append(event)
            if len(self._waiting) == 1:
                self.call_later(self._deliver_when_settled)
        else:
            await self._deliver(event)

    async def _deliver_when_settled(self, was_settled: bool = False) -> None:
        """Looks twice, with a turn of the app's queue between, for the messages that have bubbled into it."""
        await asyncio.sleep(0)  # let the widgets work
        settled = self._screen_is_settled()
        if settled and was_settled:
            self._settled_screen, settled = id(self.screen), False
            await self._deliver(self._waiting.popleft())
        if self._waiting:
            self.call_later(self._deliver_when_settled, settled)

    def _screen_is_settled(self) -> bool:
        widgets = self.screen.walk_children(with_self=True)
        return all(widget.is_running and not widget.message_queue_size for widget in widgets)

    async def _deliver(self, event: events.Event) -> None:
        if self.return_code is not None:  # the app is on its way out
            return
        await super().on_event(event)
        if event.is_forwarded or self._settled_screen != id(self.screen):
            self._settled_screen = None
