"""The board."""

import asyncio
from itertools import pairwise
from time import monotonic

from textual.app import ComposeResult
from textual.reactive import var
from textual.widget import Widget

from ...engine import Direction, State
from ..render.appearance import Shade
from ..render.board import Frames, Painter
from ..render.canvas import Picture
from .canvas import Canvas


class Board(Widget):
    """Shows a state. Set `state` to jump to another, or call `slide` to be seen getting there.

    Each column of tiles is a widget of its own, because Textual repaints a changed line from the left
    edge of its widget: as one widget, a change on the right would resend every tile in its row.
    """

    BLANK = True  # its columns cover it

    state: var[State | None] = var(None, init=False)
    hint: var[Direction | None] = var(None, init=False)
    painter: var[Painter | None] = var(None, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._columns: list[Canvas] = []
        self._composed = False
        self._edges: list[int] = []
        self._frames: Frames = iter(())

    def compose(self) -> ComposeResult:
        self._composed = True
        return list(self._columns)

    @property
    def animated(self) -> bool:
        return self.app.animation_level != "none"

    def slide(self, direction: Direction, after: State) -> None:
        """The state changes at once and the picture catches up; whatever comes next cuts it short."""
        before = self.state
        self.set_reactive(Board.state, after)
        self.set_reactive(Board.hint, None)
        if self.animated and self.painter and before:
            coarse = self.app.animation_level == "basic"
            self._play(self.painter.move(before.grid, direction, after, coarse=coarse))
        else:
            self._play(iter(()))

    def watch_state(self) -> None:
        self.set_reactive(Board.hint, None)  # it was for another position
        self._play(iter(()))

    def watch_hint(self) -> None:
        self._play(iter(()))

    def watch_painter(self, painter: Painter | None) -> None:
        if painter is None:
            return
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
        self._play(iter(()))

    def _play(self, frames: Frames) -> None:
        self._frames = frames
        self._next_frame(frames, monotonic())

    def _next_frame(self, frames: Frames, due: float) -> None:
        if frames is not self._frames:
            return  # this slide has been cut short
        state, painter = self.state, self.painter
        if (
            not state
            or not painter
            or (painter.rows, painter.columns) != (state.rules.rows, state.rules.columns)
        ):
            return  # the painter for a new size is on its way
        for picture, seconds in frames:
            due += seconds
            if (left := due - monotonic()) > 0:  # a busy machine drops frames, and so catches up
                # Not `set_timer`, which never fires if its time is up before it has started.
                asyncio.get_running_loop().call_later(left, self.call_next, self._next_frame, frames, due)
                self._show(picture)
                return
        shades = {state.newest: Shade.NEWEST} if state.newest and not self.animated else {}
        self._show(painter.still(state.grid, shades, self.hint))

    def _show(self, picture: Picture) -> None:
        for column, (left, right) in zip(self._columns, pairwise(self._edges), strict=True):
            column.show([row[left:right] for row in picture])
