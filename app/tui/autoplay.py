"""The coach at the controls."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from textual.dom import DOMNode
from textual.worker import Worker

from ..engine import Direction
from ..game import Game
from . import coach_thread

_SPEEDS = (1, 2, 4, 8, 16, 32, 200)  # moves a second
_SHARED_LIMIT = 8  # on a server, drawing faster would take from other players
_LEISURELY = 8  # any faster, and a slide would be cut short by the next
_SHARED_LEISURELY = 4  # a slide is several frames to draw
_HURRIED = 32  # any faster, and there is no time for a full hint


class Autoplay:
    def __init__(self, owner: DOMNode, move: Callable[[Direction], None]) -> None:
        self._owner, self._move = owner, move
        self._worker: Worker[None] | None = None
        self._shared = False
        self.speed = 4

    @property
    def running(self) -> bool:
        return self._worker is not None

    @property
    def leisurely(self) -> bool:
        return self.speed <= (_SHARED_LEISURELY if self._shared else _LEISURELY)

    @property
    def status(self) -> str:
        return "Autoplay: " + ("flat out" if self.speed > _HURRIED else f"{self.speed} a second")

    def start(self, game: Game, *, shared: bool) -> None:
        self._shared = shared
        self._worker = self._owner.run_worker(self._play(game), group="coach", exclusive=True)

    def stop(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._worker = None

    def change_speed(self, step: int) -> None:
        speeds = [speed for speed in _SPEEDS if speed <= _SHARED_LIMIT or not self._shared]
        self.speed = speeds[max(0, min(speeds.index(self.speed) + step, len(speeds) - 1))]

    async def _play(self, game: Game) -> None:
        while True:
            began = time.monotonic()
            choose = partial(coach_thread.next_move, game.state, hurried=self.speed > _HURRIED)
            if not (direction := await coach_thread.think(choose)):
                return
            self._move(direction)
            await asyncio.sleep(began + 1 / self.speed - time.monotonic())
