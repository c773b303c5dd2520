"""The board with its figures and words, arranged to suit the window."""

from dataclasses import dataclass
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import var
from textual.timer import Timer
from textual.widget import Widget

from ...engine import Direction
from ...language import _
from ..common.panel import Panel
from ..common.paragraphs import Priority, muted, text
from ..common.screens import BaseScreen
from ..theme.appearance import appearance_of
from .board import Board
from .layout import Arrangement, Layout, Shape, for_play, smallest_area
from .painter import Painter
from .scene import Scene
from .scores import BRIEF_ROWS, Scores

_SHORTEST_DRAG = 3  # columns; anything shorter is a click
_ROWS_FOR_LONG_WORDS = 16
_SHORTEST_WAIT = 0.05  # seconds


class BoardView(Widget):
    """Shows a scene, in the layout that it is given. A `chart` is any widget for the layout's foot."""

    BLANK = True

    scene: var[Scene | None] = var(None, init=False)
    arrangement: var[Arrangement | None] = var(None, init=False)
    """None while the window is too small."""

    @dataclass
    class Dragged(Message):
        """The player has made a move with the mouse."""

        direction: Direction

    def __init__(self, layout: Layout = for_play, chart: Widget | None = None) -> None:
        super().__init__()
        self.board = Board()
        self.panel = Panel()
        self._scores = Scores()
        self._chart = chart
        self._arrange = layout
        self._shape: Shape | None = None
        self._brief = False
        self._drag_start: Offset | None = None
        self._shown_at = 0.0
        self._postponed: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.board
        yield self._scores
        yield self.panel
        if self._chart is not None:
            yield self._chart

    @property
    def too_small(self) -> bool:
        return self.has_class("-too-small")

    def arranged_in(self, area: Size) -> Arrangement | None:
        return self._arrange(area, self._shape, appearance_of(self)) if self._shape else None

    def watch_scene(self) -> None:
        """Show the scene now, unless a server that is past its capacity has asked for fewer frames."""
        wait = self._shown_at + self._frame_seconds - monotonic()
        if wait <= _SHORTEST_WAIT:
            self._show_scene()
        elif not self._postponed:
            self._postponed = self.set_timer(wait, self._show_scene)

    @property
    def _frame_seconds(self) -> float:
        screen = self.screen
        return screen.club_view.frame_seconds if isinstance(screen, BaseScreen) and screen.club_view else 0

    def _show_scene(self) -> None:
        if self._postponed:
            self._postponed.stop()
            self._postponed = None
        scene = self.scene
        if not scene:
            return
        self._shown_at = monotonic()
        self.board.scene = scene
        self._scores.show_scene(scene)
        shape = Shape.of(scene.state)
        brief = scene.figures is not None and scene.figures.brief
        if shape == self._shape and brief == self._brief:
            self._show_words(scene, shape)
        else:
            self._shape = shape
            self._brief = brief
            self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not self.scene or not self._shape:
            return
        # Before the first layout, expect all but the key bar: the very first frame then has the board in it.
        area = self.size or self.app.size - (0, 1)
        arrangement = self.arranged_in(area)
        self.arrangement = arrangement
        stacked = arrangement is not None and not arrangement.column and bool(arrangement.figures)
        self.update_classes({"-too-small": not arrangement, "-stacked": stacked})
        if arrangement:
            self._place_parts(arrangement)
            self.board.painter = Painter(
                self._shape.rows, self._shape.columns, arrangement.tiles, appearance_of(self)
            )
        else:
            place(self.panel, area.region)
        self._show_words(self.scene, self._shape)

    def _place_parts(self, arrangement: Arrangement) -> None:
        figures = arrangement.figures
        words = arrangement.words
        if self._brief and arrangement.column and words.height < _ROWS_FOR_LONG_WORDS:
            figures, words = arrangement.column.split_horizontal(BRIEF_ROWS)
        place(self.board, arrangement.board)
        place(self._scores, figures)
        place(self.panel, words)
        if self._chart is not None:
            place(self._chart, arrangement.chart)

    def _show_words(self, scene: Scene, shape: Shape) -> None:
        paragraphs = scene.paragraphs
        if not self.arrangement:
            width, height = smallest_area(shape) + (self.app.size - self.size)
            needs = _("Too small: needs {width}×{height}.").format(width=width, height=height)
            paragraphs = (text(needs, _("Enlarge the window to go on.")),)
        elif not self.arrangement.column and scene.figures and scene.figures.standing:
            standing = muted(" · ".join(scene.figures.standing))  # a line of figures has no room for it
            paragraphs += (text(standing, priority=Priority.USEFUL),)
        self.panel.show(paragraphs)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._drag_start = event.screen_offset

    def on_mouse_up(self, event: events.MouseUp) -> None:
        start = self._drag_start
        self._drag_start = None
        if start is None:
            return
        x, y = (event.screen_offset - start) * (1, 2)  # a row is two columns long
        if max(abs(x), abs(y)) < _SHORTEST_DRAG:
            return
        if abs(x) > abs(y):
            self.post_message(self.Dragged(Direction.RIGHT if x > 0 else Direction.LEFT))
        else:
            self.post_message(self.Dragged(Direction.DOWN if y > 0 else Direction.UP))

    def cancel_drag(self) -> None:
        self._drag_start = None


def place(widget: Widget, region: Region) -> None:
    """Give an absolutely positioned widget its region."""
    widget.styles.offset = (region.x, region.y)
    widget.styles.width = region.width
    widget.styles.height = region.height
