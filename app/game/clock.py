"""How long a game has been played."""

from time import monotonic

from ..language import pgettext

FIRST_SPLIT = 128  # smaller tiles come too quickly to be worth timing
LONGEST_GAP = 300.0
"""The most seconds that count between two moves. A process is not told when it is stopped or, on Windows,
when the machine sleeps, and the system's monotonic clock runs on through both."""


class Clock:
    """A game's playing time. It runs while the game is on screen, from the first move to an ending.

    A front end calls `resume` when the board comes on screen, and `pause` when it goes. `Game` does the rest.
    """

    def __init__(self, seconds: float | None = 0.0) -> None:
        """With None, the game has no times and never gets any."""
        self.has_unsaved_pause = False
        """Whether it was paused while running, since the store last saved its time."""
        self._counted = seconds
        self._counted_at = 0.0
        self._on_screen = False
        self._in_play = False

    @property
    def running(self) -> bool:
        return self._on_screen and self._in_play and self._counted is not None

    @property
    def seconds(self) -> float | None:
        """The time so far, to the millisecond."""
        if self._counted is None:
            return None
        return round(self._counted + self._gap(monotonic()), 3)

    def resume(self) -> None:
        self._count()
        self._on_screen = True

    def pause(self) -> None:
        self.has_unsaved_pause |= self.running
        self._count()
        self._on_screen = False

    def set_in_play(self, in_play: bool) -> None:
        """Say whether the game has begun and not ended. Only `Game` calls this."""
        self._count()
        self._in_play = in_play

    def _count(self) -> None:
        now = monotonic()
        if self._counted is not None:
            self._counted += self._gap(now)
        self._counted_at = now

    def _gap(self, now: float) -> float:
        if not self.running:
            return 0.0
        return min(now - self._counted_at, LONGEST_GAP)


def format_time(seconds: float) -> str:
    """Whole seconds, as a stopwatch shows them: `0:07`, `14:08`, `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    if hours:
        return f"{hours}:{minute:02}:{second:02}"
    return f"{minute}:{second:02}"


def format_lead(seconds: float, best: float) -> str:
    """A time against the best one: `-0:06` is quicker, `+0:04` slower. Under a second, it shows tenths."""
    gap = abs(seconds - best)
    if gap < 0.05:
        return pgettext("a time that equals the best", "even")
    sign = "-" if seconds < best else "+"
    if gap < 1:
        return f"{sign}{gap:.1f}s"
    return sign + format_time(gap)
