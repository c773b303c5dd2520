"""The board."""

import asyncio
from itertools import chain, pairwise
from time import monotonic

from textual.app import ComposeResult
from textual.reactive import var
from textual.widget import Widget

from ..common.canvas import Canvas
from ..common.picture import Picture
from ..theme.appearance import Shade
from .painter import Frames, Painter
from .scene import Scene


class Board(Widget):
    """Shows a scene's tiles. The scene changes at once and the picture catches up, so no key waits.

    Each column of tiles is a widget of its own, because Textual repaints a changed line from the left
    edge of its widget: as one widget, a change on the right would resend every tile in its row.
    """

    scene: var[Scene | None] = var(None, init=False)
    painter: var[Painter | None] = var(None, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._columns: list[Canvas] = []
        self._composed = False
        self._edges: list[int] = []
        self._next_frame: asyncio.TimerHandle | None = None

    def compose(self) -> ComposeResult:
        self._composed = True
        return list(self._columns)

    def watch_scene(self, old: Scene | None, new: Scene | None) -> None:
        if not old or not new or not self.painter:
            self._play()
        elif new.direction and new.state.moves == old.state.moves + 1 and self._animated:
            coarse, speed = self.app.animation_level == "basic", self.painter.appearance.slide_speed
            frames = self.painter.move(old.state.grid, new.direction, new.state, coarse=coarse, speed=speed)
            self._play(chain(frames, self.painter.celebration(new.state.grid)) if new.celebrates else frames)
        elif (old.state, old.arrow, old.lit, old.cursor) != (new.state, new.arrow, new.lit, new.cursor):
            self._play()

    def watch_painter(self, painter: Painter) -> None:
        width = painter.tiles.board_size(painter.rows, painter.columns).width
        self._edges = sorted({0, width, *(painter.tiles.corner((0, x)).x for x in range(painter.columns))})
        count = len(self._edges) - 1
        surplus, more = self._columns[count:], [Canvas() for _ in range(len(self._columns), count)]
        self._columns = self._columns[:count] + more
        if self._composed and (surplus or more):
            self.remove_children(surplus)
            self.mount_all(more)
        for column, (left, right) in zip(self._columns, pairwise(self._edges), strict=True):
            column.styles.width = right - left
        self._play()

    @property
    def _animated(self) -> bool:
        return self.app.animation_level != "none"

    def _play(self, frames: Frames | None = None, due: float | None = None) -> None:
        """Show the next frame that is not late, or the board at rest. This cuts any other slide short."""
        self._stop()
        scene, painter = self.scene, self.painter
        if not scene or not painter:
            return
        if (painter.rows, painter.columns) != (scene.state.rules.rows, scene.state.rules.columns):
            return  # the painter for a new size is on its way
        due = monotonic() if due is None else due
        for draw, seconds in frames or ():
            due += seconds
            if (left := due - monotonic()) > 0:
                # Not `set_timer`, which never fires if its time is up before it has started.
                self._next_frame = asyncio.get_running_loop().call_later(left, self._play, frames, due)
                self._show(draw())
                return
        newest = scene.state.newest
        shades = {newest: Shade.NEWEST} if newest and not self._animated else {}
        self._show(painter.still(scene.state.grid, shades, scene.arrow, scene.lit, scene.cursor))

    def _show(self, picture: Picture) -> None:
        for column, (left, right) in zip(self._columns, pairwise(self._edges), strict=True):
            column.show([row[left:right] for row in picture])

    def _stop(self) -> None:
        if self._next_frame:
            self._next_frame.cancel()
            self._next_frame = None

    def on_unmount(self) -> None:
        self._stop()
