"""What the menu and the endings have in common: a box beside a board that does not move."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.screen import ModalScreen

from ..board.layout import Arrangement
from ..board.view import BoardView, place
from ..common.key_bar import KeyBar
from ..common.panel import Panel
from ..common.paragraphs import Paragraph
from ..common.screens import BaseScreen, stylesheet

_FULL_HEIGHT = 23


class SideScreen(BaseScreen[None], ModalScreen[None]):
    """A modal that takes the place of the column beside the board. A subclass gives its paragraphs."""

    CSS_PATH = stylesheet("play")

    def __init__(self, view: BoardView) -> None:
        """`view` is the board's, on the screen behind."""
        super().__init__()
        self.board_view = view
        self.panel = Panel()
        self.box = Region()
        self.is_beside = True
        """False if the window has no column beside the board."""

    def compose(self) -> ComposeResult:
        yield self.panel
        yield KeyBar()

    def box_title(self) -> str:
        raise NotImplementedError

    def paragraphs(self) -> Sequence[Paragraph]:
        raise NotImplementedError

    def region_without_column(self, area: Size, arrangement: Arrangement | None) -> Region:
        """Where the box goes in a window that has no column beside the board."""
        raise NotImplementedError

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        area = self.app.size - (0, 1)
        arrangement = self.board_view.arranged_in(area)
        column = arrangement.column if arrangement else None
        self.is_beside = column is not None
        self.set_class(not self.is_beside, "-no-column")
        self.set_class(area.height >= _FULL_HEIGHT, "-tall")
        self.box = _around(column, area) if column else self.region_without_column(area, arrangement)
        place(self.panel, self.box)
        self.panel.border_title = self.box_title()
        self.panel.show(self.paragraphs())


def _around(column: Region, area: Size) -> Region:
    """The column, with room for a border."""
    rows = 1 if column.height < _FULL_HEIGHT else 0
    return column.grow((rows, 2, rows, 2)).intersection(area.region)
