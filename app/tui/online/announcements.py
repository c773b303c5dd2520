"""The host's messages, which appear at the top of any screen and take no key."""

import asyncio
from typing import Any

from textual.app import App
from textual.await_remove import AwaitRemove
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets._toast import Toast, ToastHolder

from ..common.fitting import wrap

_SECONDS = 20
_SECONDS_FOR_A_PART = 3
_SHORTEST_SECONDS = 0.2
_MORE = " …"


async def announce(app: App[Any], message: str) -> None:
    """A long message comes in parts, so that it never covers more than the edge of the board."""
    rows = max(1, app.size.height // 12)
    lines = [line.plain for line in wrap(Content(message), app.size.width - 2 - len(_MORE))]
    parts = ["\n".join(lines[first : first + rows]) for first in range(0, len(lines), rows)]
    for number, part in enumerate(parts, 1):
        seconds = max(_SECONDS / len(parts), _SECONDS_FOR_A_PART)
        app.notify(part + _MORE if number < len(parts) else part, markup=False, timeout=seconds)
        await asyncio.sleep(seconds)


def _set_toast_timer(toast: Toast, delay: float, *arguments: Any, **options: Any) -> Timer:
    """Textual's timer spins for ever on a negative delay, and the game with it.

    A toast gets one if its screen opens just as its time runs out, which a busy server makes likely enough.
    """
    return Widget.set_timer(toast, max(delay, _SHORTEST_SECONDS), *arguments, **options)


def _remove_toast(toast: Toast) -> AwaitRemove:
    """Textual leaves behind the holder of a toast that it finds stale, and its task keeps screens alive."""
    holder = toast.parent
    return Widget.remove(holder if isinstance(holder, ToastHolder) else toast)


Toast.remove = _remove_toast  # type: ignore[method-assign, assignment]
Toast.set_timer = _set_toast_timer  # type: ignore[method-assign, assignment]
