"""The tutor at the board: it holds back a grave move once."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from ...coach.terms import Style
from ...coach.tutor import Objection, may_object, objection
from ...engine import Direction, State
from ...language import _
from ..board.painter import ARROWS
from ..coach.asking import ask_comparison
from ..common.paragraphs import Paragraph, Priority, muted, text, verdict

if TYPE_CHECKING:
    from ...coach.compare import Comparison

PAUSE_SECONDS = 0.25
"""The least time in which a warning can be seen. A key that comes sooner after another is no fresh press."""
REPEAT_SECONDS = 0.12
"""The longest gap between the repeats of a held key."""


class Tutor:
    """Decides whether a move is made now, held back, or made after a second press.

    A terminal reports no release of a key. A held key's first repeat comes after half a second, and looks
    like a fresh press until its next repeat. So a second press takes effect only if no repeat follows.
    """

    def __init__(self, make_move: Callable[[Direction], None]) -> None:
        self.objection: Objection | None = None
        self._make_move = make_move
        self._comparison: tuple[State, Style, asyncio.Future[Comparison]] | None = None
        self._held_back: set[Direction] = set()
        self._shown_at = 0.0
        self._key = ""
        self._pressed_at = 0.0
        self._pause = 0.0  # before the latest press
        self._second_press: asyncio.TimerHandle | None = None

    def note_press(self, key: str, time: float) -> None:
        """Call this before every key, with the time at which it was typed.

        A repeat cancels a second press that is still waiting, and any other key confirms it.
        """
        repeats = key == self._key
        self._key = key
        self._pause = time - self._pressed_at
        self._pressed_at = time
        if self._second_press and self.objection:
            self._second_press.cancel()
            self._second_press = None
            if not repeats:
                self._make_move(self.objection.played)

    def look_at(self, state: State, style: Style) -> asyncio.Future[Comparison] | None:
        """Begin to compare a position's moves, so that the next key need not wait for that."""
        if not may_object(state.grid):
            return None
        if not self._comparison or self._comparison[:2] != (state, style):
            future = asyncio.ensure_future(ask_comparison(state, style))
            future.add_done_callback(_ignore_unless_awaited)
            self._comparison = (state, style, future)
        return self._comparison[2]

    async def consider(self, state: State, style: Style, direction: Direction) -> None:
        """Make the move, or leave an `objection` to show."""
        if self.objection and self._pressed_at < self._shown_at + PAUSE_SECONDS:
            return
        if self.objection and direction is self.objection.played:
            if self._pause >= PAUSE_SECONDS:
                loop = asyncio.get_running_loop()
                self._second_press = loop.call_later(REPEAT_SECONDS, self._make_move, direction)
            return

        comparison = self.look_at(state, style)
        self.objection = None
        if comparison and direction not in self._held_back:
            self.objection = objection(await comparison, direction)
        if self.objection:
            self._held_back.add(direction)
            self._shown_at = monotonic()
        else:
            self._make_move(direction)

    def forget(self) -> None:
        """Call this when the position has changed, or the board is no longer in view."""
        if self._second_press:
            self._second_press.cancel()
        self._second_press = None
        self.objection = None
        self._held_back.clear()

    def paragraphs(self) -> list[Paragraph]:
        if not self.objection:
            return []
        from ..coach.afterstates import Afterstate, Afterstates

        played = self.objection.played
        how = _("Try another move, or press {arrow} again to make this one.").format(arrow=ARROWS[played])
        return [
            text(verdict(self.objection.heading, good=False)),
            text(self.objection.reason),
            Afterstates(
                (Afterstate(played, self.objection.afterstate, good=False),), priority=Priority.USEFUL
            ),
            text(muted(how)),
        ]


def _ignore_unless_awaited(future: asyncio.Future[Comparison]) -> None:
    """Fetch a failure, which asyncio would print over the screen if no move ever asked for it."""
    if not future.cancelled():
        future.exception()
