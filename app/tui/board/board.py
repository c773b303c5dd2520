"""The board: a widget that shows a state of the game, and knows no rule."""

import asyncio
from collections.abc import Iterator
from time import monotonic
from typing import ClassVar

from textual.reactive import var

from ...engine import State
from ..common.canvas import Canvas
from ..common.picture import Line, to_line
from ..theme.appearance import appearance_of
from .painter import Frame, Highlights, Painter, painter_for
from .tile_size import Shape

_SHORTEST_GAP = 0.07  # seconds between two moves; any quicker, and the tiles would never be seen at rest


class Board(Canvas):
    """Assign `state`, and the board shows it. If one move leads there from the old state, the tiles slide.

    The state changes at once and the picture catches up, so no key waits for an animation.
    """

    may_slide: ClassVar[bool] = True
    """A busy server turns this off."""

    state: var[State | None] = var(None, init=False)
    highlights: var[Highlights] = var(Highlights(), init=False)
    """A move or some cells to point out, as a hint does."""
    shape: var[Shape | None] = var(None, init=False)
    """The rows, columns and digits of `state`. `BoardLayout` watches this to give the board its size."""
    frame: var[Frame | None] = var(None, init=False, always_update=True)
    """The frame of the animation that is on screen, or None while the tiles are at rest."""

    _changed_at = 0.0
    _timer: asyncio.TimerHandle | None = None

    def watch_state(self, old: State | None, new: State | None) -> None:
        """Start the animation from the old state to the new, which cuts short any that is running."""
        if new is None or new is old:
            return
        self.shape = Shape.of(new.grid)
        unhurried = monotonic() - self._changed_at > _SHORTEST_GAP
        self._changed_at = monotonic()
        frames: Iterator[Frame] = iter(())
        if old and unhurried and self._slides and self.painter:
            frames = self.painter.move(old, new, coarse=self.app.animation_level == "basic")
        self._show_next_frame(frames, due=self._changed_at)

    def _show_next_frame(self, frames: Iterator[Frame], due: float) -> None:
        """Show the first frame that is not late, and come back when it is over. `due` is when it begins."""
        self._stop_timer()
        for frame in frames:
            due += frame.seconds
            if due > monotonic():
                # Not `set_timer`, which never fires if its time is up before it has started.
                loop = asyncio.get_running_loop()
                self._timer = loop.call_later(due - monotonic(), self._show_next_frame, frames, due)
                self.frame = frame
                return
        self.frame = None

    def watch_frame(self) -> None:
        self.repaint_changes()

    def watch_highlights(self) -> None:
        self.repaint_changes()

    def draw_lines(self, width: int, height: int) -> list[Line]:
        """The picture: `Canvas` calls this after `repaint_changes`, and sends the rows that differ."""
        painter = self.painter
        if not self.state or not painter or painter.size != (width, height):
            return []  # `BoardLayout` is about to give it the right size
        if self.frame and self.frame.painter is painter:
            return list(map(to_line, self.frame.draw()))
        newest = None if self._slides else self.state.newest  # without a slide, a dot marks the new tile
        return painter.at_rest(self.state.grid, self.highlights, newest)

    @property
    def painter(self) -> Painter | None:
        """What draws the largest tiles that fit this widget. None if no tiles do."""
        return painter_for(self.size, self.shape, appearance_of(self)) if self.shape else None

    @property
    def _slides(self) -> bool:
        return self.may_slide and self.app.animation_level != "none"

    def on_unmount(self) -> None:
        self._stop_timer()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
