"""The board with its scores and a line or two of news, arranged to suit the window."""

from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static

from ...engine import Direction, State, top_tile
from ..render.appearance import Appearance
from ..render.board import Painter
from ..render.geometry import FOR_SCORES, Arrangement, Panel, arrange, smallest_area
from ..render.scores import Figures, draw_line, draw_panel
from .board import Board
from .canvas import Canvas

_DRAG = 3  # columns; anything shorter is a click


class GameView(Widget):
    BLANK = True  # it draws nothing of its own, and saying so spares Textual the work

    appearance: var[Appearance] = var(Appearance(), init=False)
    arrangement: var[Arrangement | None] = var(None, init=False)
    """None while the window is too small."""
    status: var[Content] = var(Content(), init=False)

    @dataclass
    class Dragged(Message):
        direction: Direction

    def __init__(self, panel: Panel = FOR_SCORES) -> None:
        super().__init__()
        self.board = Board()
        self._scores = Canvas()
        self._status = Static(id="status")
        self._too_small = Static(id="too-small", markup=False)
        self._panel = panel
        self._figures: Figures | None = None
        self._drag_start: Offset | None = None
        self._shape = (0, 0, 0)  # rows, columns, and digits in the largest tile

    def compose(self) -> ComposeResult:
        yield from (self.board, self._scores, self._status, self._too_small)

    @property
    def too_small(self) -> bool:
        return self.has_class("-too-small")

    def show(self, state: State, figures: Figures, slid: Direction | None = None) -> None:
        if slid:
            self.board.slide(slid, state)
        else:
            self.board.state = state
        self._figures = figures
        shape = (state.rules.rows, state.rules.columns, max(4, len(str(top_tile(state.grid)))))
        if shape != self._shape:
            self._shape = shape
            self._arrange()
        self._draw_scores()

    def watch_status(self, status: Content) -> None:
        """Under the board, rows are scarcer than columns."""
        if self.has_class("-stacked"):
            status = Content("  ").join(line for line in status.split("\n") if line)
        self._status.update(status, layout=False)

    def watch_appearance(self) -> None:
        self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._drag_start = event.screen_offset

    def on_mouse_up(self, event: events.MouseUp) -> None:
        start, self._drag_start = self._drag_start, None
        if start is None or self.too_small:
            return
        if direction := drag_direction(event.screen_offset - start):
            self.post_message(self.Dragged(direction))

    def cancel_drag(self) -> None:
        self._drag_start = None

    def _arrange(self) -> None:
        rows, columns, digits = self._shape
        if not rows:
            return
        # Before the first layout, expect all but a footer: the very first frame then has the board in it.
        area = self.size or self.app.size - (0, 1)
        self.arrangement = found = arrange(area, rows, columns, digits, self.appearance, self._panel)
        self.set_class(found is None, "-too-small")
        if found is None:
            width, height = smallest_area(rows, columns) + (self.app.size - area)
            self._too_small.update(f"Too small: needs {width}×{height}.\nEnlarge the window to go on.")
            return
        self.set_class(found.panel is None, "-stacked")
        self.watch_status(self.status)
        for widget, region in (
            (self.board, found.board),
            (self._scores, found.scores),
            (self._status, found.status),
        ):
            place(widget, region)
        self.board.painter = Painter(rows, columns, found.tiles, self.appearance)
        self._draw_scores()

    def _draw_scores(self) -> None:
        if self.arrangement and self._figures:
            width, height = self.arrangement.scores.size
            if self.arrangement.panel:
                self._scores.show(draw_panel(self._figures, width, height, self.appearance))
            else:
                self._scores.show(draw_line(self._figures, width, self.appearance))


def drag_direction(moved: Offset) -> Direction | None:
    x, y = moved.x, 2 * moved.y  # a row is two columns long
    if max(abs(x), abs(y)) < _DRAG:
        return None
    if abs(x) > abs(y):
        return Direction.RIGHT if x > 0 else Direction.LEFT
    return Direction.DOWN if y > 0 else Direction.UP


def place(widget: Widget, region: Region) -> None:
    widget.styles.offset = (region.x, region.y)
    widget.styles.width, widget.styles.height = region.size
