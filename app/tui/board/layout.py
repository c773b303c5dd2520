"""Where the board and its panel go. The size of the tiles decides that, so no stylesheet can know it."""

from typing import NamedTuple

from textual import events
from textual.containers import VerticalScroll
from textual.geometry import Offset, Region, Size, clamp
from textual.widget import Widget

from ...engine import Direction, Grid
from ...language import _
from ..common.text import Prose
from ..theme.appearance import Appearance, appearance_of
from .board import Board
from .tile_size import MIN_TILE_WIDTH, Shape, Tiles, fit_tiles

_MIN_WIDTH = 30
_NARROW_PANEL = 26  # columns
_WIDE_PANEL = 34
_LARGE_PANEL = Size(54, 30)  # from this size, it has large digits and wider margins
_WIDEST_PANEL = 62
_PANEL_ROWS = 21
_FEWEST_ROWS_BESIDE = 15
_WIDEST_UNDER = 80
_ROWS_UNDER = 12  # for a wide panel, where it has to go under the board
_SHORTEST_DRAG = 3  # columns; anything shorter is a click


class Regions(NamedTuple):
    board: Region
    panel: Region

    @property
    def stacked(self) -> bool:
        """Whether the panel is under the board, and not beside it."""
        return self.panel.y >= self.board.bottom


class Panel(VerticalScroll, can_focus=False):
    """What stands beside the board or, in a narrow window, under it."""


class BoardLayout(Widget):
    """Holds a `Board` and a `Panel`, and makes the board as large as the window allows.

    A drag with the mouse runs the screen's `action_move`. While the board does not fit at all, the screen has
    the class `-too-small`.
    """

    BLANK = True  # it draws only its background, and saying so spares Textual the work

    def __init__(self, *, wide_panel: bool = False) -> None:
        """With `wide_panel`, the board gives up some size for a panel that has much to say."""
        super().__init__()
        self._wide_panel = wide_panel
        self._drag_start: Offset | None = None
        self._too_small = Prose(id="too-small")

    def on_mount(self) -> None:
        self.mount(self._too_small)
        self.watch(self.query_one(Board), "shape", self._place_children)
        # This comes after a change of the window's size, and of the theme: plain drawing needs other tiles.
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _screen: self._place_children())

    def _place_children(self) -> None:
        board = self.query_one(Board)
        panel = self.query_one(Panel)
        if not board.shape:
            return
        # Before the first layout, expect all but the key bar: the very first frame then has the board in it.
        area = self.size or self.app.size - (0, 1)
        regions = arrange(area, board.shape, appearance_of(self), wide_panel=self._wide_panel)
        self.screen.set_class(not regions, "-too-small")
        if regions:
            _place(board, regions.board)
            _place_panel(panel, regions.panel, stacked=regions.stacked)
        else:
            least = Size(max(_MIN_WIDTH, board.shape.columns * MIN_TILE_WIDTH), board.shape.rows + 2)
            width, height = least + (self.app.size - area)
            message = _("Make the window at least {width}×{height} to go on.")
            self._too_small.words = message.format(width=width, height=height)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._drag_start = event.screen_offset

    async def on_mouse_up(self, event: events.MouseUp) -> None:
        start = self._drag_start or event.screen_offset
        self._drag_start = None
        x, y = (event.screen_offset - start) * (1, 2)  # a row is two columns long
        if max(abs(x), abs(y)) < _SHORTEST_DRAG:
            return
        if abs(x) > abs(y):
            direction = Direction.RIGHT if x > 0 else Direction.LEFT
        else:
            direction = Direction.DOWN if y > 0 else Direction.UP
        await self.screen.run_action(f"move('{direction}')")


class SideBox(Panel):
    """A modal screen's box. It covers the panel of the game behind it, and leaves that board in view."""

    def __init__(self, grid: Grid, title: str = "") -> None:
        """`grid` is the one on the board behind."""
        super().__init__(classes="box")
        self.border_title = title
        self._shape = Shape.of(grid)

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _screen: self._place())
        self._place()

    def _place(self) -> None:
        area = self.app.size - (0, 1)
        regions = arrange(area, self._shape, appearance_of(self))
        if regions and not regions.stacked:
            region = regions.panel
        elif area.height < _PANEL_ROWS:
            region = area.region
        else:  # there is no room beside the board, so the box lies over it
            left = max(0, area.width - _WIDE_PANEL) // 2
            region = Region(left, (area.height - _PANEL_ROWS) // 2, min(area.width, _WIDE_PANEL), _PANEL_ROWS)
        _place_panel(self, region, stacked=False)
        self.set_class(region.height < _PANEL_ROWS, "-low")


def arrange(area: Size, shape: Shape, appearance: Appearance, *, wide_panel: bool = False) -> Regions | None:
    """The panel goes beside the board, unless the tiles are clearer with it under. None if nothing fits."""
    alone = fit_tiles(area - (0, 2), shape, appearance)
    if not alone or area.width < _MIN_WIDTH:
        return None
    widths = [clamp(area.width * 2 // 5, _WIDE_PANEL, _WIDEST_PANEL)] if wide_panel else []
    for panel_width in [*widths, _NARROW_PANEL]:
        tiles = fit_tiles(area - (panel_width + 3, 2), shape, appearance)
        if tiles and area.height >= _FEWEST_ROWS_BESIDE and _is_as_clear(tiles, alone, shape):
            return _side_by_side(area, tiles.board_size(shape))
    rows_for_words = min(_ROWS_UNDER, area.height - shape.rows) if wide_panel else 2
    tiles = fit_tiles(area - (0, rows_for_words), shape, appearance) or alone
    return _stacked(area, tiles.board_size(shape))


def _is_as_clear(tiles: Tiles, best: Tiles, shape: Shape) -> bool:
    """Whether smaller tiles still have the large digits, the whole numbers and the gaps of the best."""
    tall_enough = tiles.height >= min(best.height, 4)
    wide_enough = tiles.width >= min(best.width, max(5, shape.digits))
    return tall_enough and wide_enough and tiles.gap >= min(best.gap, 1)


def _side_by_side(area: Size, board: Size) -> Regions:
    room = area.width - board.width - 2  # a column stays clear at each edge
    gap = clamp(room // 16, 1, 4)
    width = min(room - gap, _WIDEST_PANEL if board.height >= _LARGE_PANEL.height else _WIDE_PANEL + 4)
    height = min(area.height, max(board.height, _PANEL_ROWS))
    left = (area.width - board.width - gap - width) // 2
    top = (area.height - height) // 2
    return Regions(
        Region(left, top + (height - board.height) // 2, *board),
        Region(left + board.width + gap, top, width, height),
    )


def _stacked(area: Size, board: Size) -> Regions:
    top = (area.height - board.height - 2) // 5  # most of the spare rows are for the words
    bottom = top + board.height
    width = min(area.width, max(board.width, _WIDEST_UNDER))
    return Regions(
        Region((area.width - board.width) // 2, top, *board),
        Region((area.width - width) // 2, bottom, width, area.height - bottom),
    )


def _place_panel(panel: Panel, region: Region, *, stacked: bool) -> None:
    _place(panel, region)
    large = region.width >= _LARGE_PANEL.width and region.height >= _LARGE_PANEL.height
    panel.update_classes({"-stacked": stacked, "-large": large})


def _place(widget: Widget, region: Region) -> None:
    """Give an absolutely positioned widget its region."""
    widget.styles.offset = (region.x, region.y)
    widget.styles.width = region.width
    widget.styles.height = region.height
