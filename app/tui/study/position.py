"""What studying a game and editing a position have in common."""

from textual.screen import Screen

from ...coach.terms import Style
from ...engine import format_grid
from ...formats import hex_code
from ...language import N_
from ...storage import Store
from ..board.board import Board
from ..board.layout import Panel
from ..common.bindings import command
from ..common.styles import stylesheet
from ..common.text import Prose
from ..terminal.clipboard import copy
from .moves import FourMoves

COPY_KEY = command("copy", "copy", N_("copy the position"))


class PositionScreen(Screen[None]):
    """A board, with a heading, a notice and the four moves for a subclass to put beside it."""

    CSS_PATH = stylesheet("study")

    def __init__(self, store: Store, board: Board) -> None:
        super().__init__()
        self.store = store
        self.style = Style(store.settings.style)
        self.board = board
        self.panel = Panel()
        self.heading = Prose()
        self.notice = Prose()
        self.moves = FourMoves(self.style)

    def on_mount(self) -> None:
        self.watch(self.moves, "highlights", self._follow_moves)
        self.screen_layout_refresh_signal.subscribe(self, lambda _screen: self._tighten_if_too_long())

    def _follow_moves(self) -> None:
        self.panel.remove_class("-tight", "-tighter")
        self.point_out()

    def _tighten_if_too_long(self) -> None:
        """The panel gives up its blank lines, and then its small boards, before it scrolls."""
        if self.panel.max_scroll_y:
            self.panel.add_class("-tighter" if self.panel.has_class("-tight") else "-tight")

    def point_out(self) -> None:
        """Show on the board the move and the cells that the words are about."""
        self.board.highlights = self.moves.highlights

    def action_copy(self) -> None:
        if state := self.board.state:
            text = hex_code.write(state.grid) or format_grid(state.grid)
            self.notice.words = copy(self.app, text, self.store.player.permissions)
