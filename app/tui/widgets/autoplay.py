"""The coach playing by itself."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from textual import work
from textual.geometry import clamp
from textual.message import Message
from textual.widget import Widget

from ...coach.terms import Style
from ...engine import Direction, State
from ...game import Game
from .. import coach_thread, lazy_coach
from ..bindings import key

_SPEEDS = (1, 2, 4, 8, 16, 32, 200)  # moves a second
_SHARED_SPEEDS = _SPEEDS[:4]  # on a server, drawing faster would take time from other players
_FASTEST_SLIDE, _FASTEST_SHARED_SLIDE = 8, 4  # any faster, and a slide would be cut short by the next
_FASTEST_HINT = 32  # any faster, and there is no time for a full hint


class Autoplay(Widget):
    """Chooses moves until any key stops it. It draws nothing, but holds the focus to get those keys."""

    BINDINGS = [
        key("plus,equals_sign", "speed(1)", "faster"),
        key("minus", "speed(-1)", "slower"),
        key("escape", "stop", "or any key: stop"),
    ]

    class Changed(Message):
        """It has started, stopped or changed its speed."""

    def __init__(self, *, shared: bool) -> None:
        super().__init__()
        self._speeds = _SHARED_SPEEDS if shared else _SPEEDS
        self._fastest_slide = _FASTEST_SHARED_SLIDE if shared else _FASTEST_SLIDE
        self.speed = 4

    @property
    def running(self) -> bool:
        return self.can_focus

    @property
    def slides(self) -> bool:
        return self.speed <= self._fastest_slide

    @property
    def status(self) -> str:
        if not self.running:
            return "Your move."
        return "Autoplay: flat out" if self.speed > _FASTEST_HINT else f"Autoplay: {self.speed} a second"

    def start(self, game: Game, style: Style, move: Callable[[Direction], None]) -> None:
        self.can_focus = True
        self.screen.set_focus(self, scroll_visible=False)
        self._play(game, style, move)
        self.post_message(self.Changed())

    def stop(self) -> None:
        if self.running:
            self.can_focus = False
            self.screen.set_focus(None)
            self.workers.cancel_node(self)
            self.post_message(self.Changed())

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Switches off the screen's bindings while this has the focus."""
        return not key.startswith("ctrl+")

    def on_key(self) -> None:
        self.stop()

    def action_stop(self) -> None:
        self.stop()

    def action_speed(self, step: int) -> None:
        self.speed = self._speeds[clamp(self._speeds.index(self.speed) + step, 0, len(self._speeds) - 1)]
        self.post_message(self.Changed())

    def _choose(self, state: State, style: Style) -> Direction | None:
        if self.speed > _FASTEST_HINT:
            return lazy_coach.quick_move(state.grid, state.rules, style)
        advice = lazy_coach.hint(state.grid, state.rules, style)
        return advice.direction if advice else None

    @work
    async def _play(self, game: Game, style: Style, move: Callable[[Direction], None]) -> None:
        while True:
            began = time.monotonic()
            if not (direction := await coach_thread.think(partial(self._choose, game.state, style))):
                return
            move(direction)
            await asyncio.sleep(began + 1 / self.speed - time.monotonic())
