"""The board with its scores and a line or two of news, arranged to suit the window."""

from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from ...engine import Direction, top_tile
from ..render.appearance import Appearance
from ..render.board import Painter
from ..render.geometry import Arrangement, arrange, smallest_area
from ..render.parts import as_many_as_fit
from ..scene import Scene
from .board import Board
from .scores import Scores
from .status import Status

_ROOM_FOR_BEST = 72  # columns, in a line of figures
_SHORTEST_DRAG = 3  # columns; anything shorter is a click


class GameView(Widget):
    """Shows a scene. Where its parts go follows from the size of the tiles, which no stylesheet can know."""

    BLANK = True

    scene: var[Scene | None] = var(None, init=False)
    appearance = var(Appearance(), init=False)
    shape = var((0, 0, 0), init=False)
    """Rows, columns, and digits in the largest tile: all that the arrangement needs to know of a scene."""
    arrangement: var[Arrangement | None] = var(None, init=False)
    """None while the window is too small."""

    @dataclass
    class Dragged(Message):
        """The player has made a move with the mouse."""

        direction: Direction

    def __init__(self) -> None:
        super().__init__()
        self.board, self._scores, self._status = Board(), Scores(), Status(id="status")
        self._drag_start: Offset | None = None

    def compose(self) -> ComposeResult:
        yield self.board.data_bind(GameView.scene)
        yield self._scores.data_bind(GameView.scene, GameView.appearance)
        yield self._status

    @property
    def too_small(self) -> bool:
        return self.has_class("-too-small")

    def watch_scene(self, scene: Scene | None) -> None:
        if scene:
            rules = scene.state.rules
            self.shape = (rules.rows, rules.columns, max(4, len(str(top_tile(scene.state.grid)))))
            self._update_status()

    def watch_shape(self) -> None:
        self._arrange()

    def watch_appearance(self) -> None:
        self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def arranged_in(self, area: Size) -> Arrangement | None:
        return arrange(area, *self.shape, self.appearance)

    def _arrange(self) -> None:
        rows, columns, _ = self.shape
        if not rows:
            return
        # Before the first layout, expect all but a footer: the very first frame then has the board in it.
        area = self.size or self.app.size - (0, 1)
        self.arrangement = found = self.arranged_in(area)
        self.update_classes(
            {
                "-too-small": not found,
                "-stacked": bool(found and not found.panel),
                "-cramped": area.width < _ROOM_FOR_BEST,
                **{f"-scale-{scale}": bool(found and found.scale == scale) for scale in (1, 2)},
            }
        )
        if found:
            place(self.board, found.board)
            place(self._scores, found.scores)
            self.board.painter = Painter(rows, columns, found.tiles, self.appearance)
        place(self._status, found.status if found else area.region)
        self._update_status()

    def _update_status(self) -> None:
        if not self.arrangement:
            width, height = smallest_area(*self.shape[:2]) + (self.app.size - self.size)
            self._status.text = Content(f"Too small: needs {width}×{height}.\nEnlarge the window to go on.")
        elif self.scene and self.arrangement.panel:
            self._status.text = self.scene.status
        elif self.scene:
            self._status.text = _under_the_board(self.scene, self.arrangement.status.size)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._drag_start = event.screen_offset

    def on_mouse_up(self, event: events.MouseUp) -> None:
        start, self._drag_start = self._drag_start, None
        if start is None or self.too_small:
            return
        x, y = (event.screen_offset - start) * (1, 2)  # a row is two columns long
        if max(abs(x), abs(y)) >= _SHORTEST_DRAG:
            across = Direction.RIGHT if x > 0 else Direction.LEFT
            upright = Direction.DOWN if y > 0 else Direction.UP
            self.post_message(self.Dragged(across if abs(x) > abs(y) else upright))

    def cancel_drag(self) -> None:
        self._drag_start = None


def _under_the_board(scene: Scene, room: Size) -> Content:
    """The news in one line, as rows are scarce here. The panel's standing follows if all of it fits."""
    news = Content("  ").join(filter(None, scene.status.split("\n")))
    standing = Content.styled(" · ".join(scene.standing), "$muted")
    return as_many_as_fit([news, standing], room)


def place(widget: Widget, region: Region) -> None:
    """Give an absolutely positioned widget its region."""
    widget.styles.offset = (region.x, region.y)
    widget.styles.width, widget.styles.height = region.size
