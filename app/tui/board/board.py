"""The board."""

import asyncio
from itertools import chain
from time import monotonic

from textual.reactive import var

from ..common.canvas import Canvas
from ..theme.appearance import Shade
from .painter import Frames, Painter
from .scene import Scene


class Board(Canvas):
    """Shows a scene's tiles. The scene changes at once and the picture catches up, so no key waits."""

    scene: var[Scene | None] = var(None, init=False)
    painter: var[Painter | None] = var(None, init=False)

    _next_frame: asyncio.TimerHandle | None = None

    def watch_scene(self, old: Scene | None, new: Scene | None) -> None:
        if old and new and _look_alike(old, new):
            return  # and any slide goes on
        self._stop_animation()
        if old and new and self._slides:
            self._animate_frames(self._frames_between(old, new), monotonic())
        else:
            self._show_at_rest()

    def watch_painter(self) -> None:
        self._stop_animation()
        self._show_at_rest()

    def on_unmount(self) -> None:
        self._stop_animation()

    @property
    def _slides(self) -> bool:
        return self.app.animation_level != "none"

    def _show_at_rest(self) -> None:
        scene = self.scene
        painter = self.painter
        if not scene or not painter or not painter.fits(scene.state.grid):
            return  # the painter for a new size is on its way
        shades = {}
        if scene.state.newest and not self._slides:
            shades[scene.state.newest] = Shade.NEWEST
        if scene.arrow or scene.lit or scene.cursor:
            self.show(painter.still(scene.state.grid, shades, scene.arrow, scene.lit, scene.cursor))
        else:
            self.show_lines(painter.plain_lines(scene.state.grid, shades), painter.size.width)

    def _frames_between(self, old: Scene, new: Scene) -> Frames:
        """The frames of the move that leads from one scene to the next. There are none if no move does."""
        painter = self.painter
        follows = new.state.moves == old.state.moves + 1
        if not new.direction or not follows or not painter or not painter.fits(old.state.grid):
            return iter(())
        frames = painter.move(
            old.state.grid,
            new.direction,
            new.state,
            coarse=self.app.animation_level == "basic",
            speed=painter.appearance.slide_speed,
        )
        if new.celebrates:
            return chain(frames, painter.celebration(new.state.grid))
        return frames

    def _animate_frames(self, frames: Frames, due: float) -> None:
        """Show the next frame that is not late, and come back when it is over. `due` is when it begins."""
        for draw, seconds in frames:
            due += seconds
            left = due - monotonic()
            if left > 0:
                # Not `set_timer`, which never fires if its time is up before it has started.
                loop = asyncio.get_running_loop()
                self._next_frame = loop.call_later(left, self._animate_frames, frames, due)
                self.show(draw())
                return
        self._show_at_rest()

    def _stop_animation(self) -> None:
        if self._next_frame:
            self._next_frame.cancel()
            self._next_frame = None


def _look_alike(one: Scene, other: Scene) -> bool:
    """Whether two scenes differ only in what is not on the board."""
    return (one.state, one.arrow, one.lit, one.cursor) == (other.state, other.arrow, other.lit, other.cursor)
