"""Playing a game through by the clock."""

from collections.abc import Callable

from textual.geometry import clamp
from textual.message_pump import MessagePump
from textual.timer import Timer

_SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)  # moves a second
_MOST_FRAMES = 16  # a second; faster than this, each frame skips some moves
_FASTEST_COMPARED = 2  # any faster, and the bars could not be read


class Playback:
    """Calls `advance` with a number of moves, at a speed that the player can change."""

    def __init__(self, owner: MessagePump, advance: Callable[[int], None]) -> None:
        self.speed = 4
        self._owner = owner
        self._advance = advance
        self._timer: Timer | None = None

    @property
    def playing(self) -> bool:
        return self._timer is not None

    @property
    def slides(self) -> bool:
        """Whether there is time to see the tiles slide."""
        return not self.playing or self.speed < _MOST_FRAMES

    @property
    def compares(self) -> bool:
        """Whether there is time to read the four moves."""
        return not self.playing or self.speed <= _FASTEST_COMPARED

    def play(self) -> None:
        self.pause()
        self._timer = self._owner.set_interval(1 / min(self.speed, _MOST_FRAMES), self._tick)

    def pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def change_speed(self, step: int) -> None:
        self.speed = _SPEEDS[clamp(_SPEEDS.index(self.speed) + step, 0, len(_SPEEDS) - 1)]
        if self.playing:
            self.play()

    def _tick(self) -> None:
        if self.playing:  # a tick may have been on its way when it was paused
            self._advance(max(1, self.speed // _MOST_FRAMES))
