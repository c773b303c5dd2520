"""The coach playing by itself."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from textual import work
from textual.geometry import clamp
from textual.message import Message
from textual.widget import Widget

from ...coach import best_move
from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...engine import Direction
from ...game import Game
from ...language import N_, _
from ..common.bindings import key
from ..worker import think

_SPEEDS = (1, 2, 4, 8, 16, 32, 200)  # moves a second
_SHARED_SPEEDS = _SPEEDS[:4]  # on a server, drawing faster would take time from other players
_FASTEST_SLIDE = 8  # any faster, and a slide would be cut short by the next
_FASTEST_SHARED_SLIDE = 4
_FASTEST_FULL_SEARCH = 32


class Autoplay(Widget):
    """Chooses moves until any key stops it. It draws nothing, but holds the focus to get those keys."""

    BINDINGS = [
        key("escape", "stop", N_("stop"), N_("stop, as any other key does"), show=True),
        key("plus,equals_sign", "speed(1)", N_("speed"), N_("faster or slower"), show=True),
        key("minus", "speed(-1)"),
    ]

    @dataclass
    class Changed(Message):
        """It has started, stopped or changed its speed."""

        status: str

    def __init__(self, *, shared: bool) -> None:
        super().__init__()
        self._speeds = _SHARED_SPEEDS if shared else _SPEEDS
        self._fastest_slide = _FASTEST_SHARED_SLIDE if shared else _FASTEST_SLIDE
        self._speed = 4
        self.running = False

    @property
    def slides(self) -> bool:
        return self._speed <= self._fastest_slide

    @property
    def status(self) -> str:
        if self._speed > _FASTEST_FULL_SEARCH:
            return _("The coach plays flat out.")
        return _("The coach plays {speed} a second.").format(speed=self._speed)

    def start(self, game: Game, style: Style, move: Callable[[Direction], None]) -> None:
        self.running = True
        self.can_focus = True
        self.screen.set_focus(self, scroll_visible=False)
        self._play(game, style, move)
        self.post_message(self.Changed(self.status))

    def stop(self, why: str = "") -> None:
        if self.running:
            self.running = False
            self.can_focus = False
            self.screen.set_focus(None)
            self.workers.cancel_node(self)
            self.post_message(self.Changed(why or _("Your move.")))

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Switches off the screen's bindings while this has the focus."""
        return not key.startswith("ctrl+")

    def on_key(self) -> None:
        self.stop()

    def action_stop(self) -> None:
        self.stop()

    def action_speed(self, step: int) -> None:
        index = self._speeds.index(self._speed) + step
        self._speed = self._speeds[clamp(index, 0, len(self._speeds) - 1)]
        self.post_message(self.Changed(self.status))

    @work
    async def _play(self, game: Game, style: Style, move: Callable[[Direction], None]) -> None:
        while True:
            began = time.monotonic()
            quick = self._speed > _FASTEST_FULL_SEARCH
            try:
                direction = await think(partial(best_move, game.state.grid, game.rules, style, quick))
            except CoachMissingError as error:
                self.stop(str(error))
                return
            if not direction:
                return
            move(direction)
            await asyncio.sleep(began + 1 / self._speed - time.monotonic())
