"""The cards of the setup screen: one for each mode, and one for a board in the current folder."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.reactive import reactive

from ...engine import Direction, Grid, Mode, State
from ...game import Setup, SetupError, strings
from ...game.setup import FOLDER_BOARD
from ...language import N_, _
from ..board.small_board import SmallBoard
from ..common.text import Prose

# Translators: on a mode's card in setup; at most 18 columns.
_SLOGANS = {
    Mode.TWOS: N_("The easy one"),
    Mode.CLASSIC: N_("The original"),
    Mode.CORNER: N_("Starts in a corner"),
}
_EXAMPLE_MOVES = {Mode.TWOS: 10, Mode.CLASSIC: 55, Mode.CORNER: 0}
_EXAMPLE_SEED = 8


class Card(Vertical):
    """A kind of game, with a small board and two lines about it."""

    board_size: reactive[tuple[int, int] | None] = reactive(None, recompose=True)
    """The rows and columns, if they are not the mode's own."""

    @dataclass
    class Clicked(Message):
        card: "Card"

    def __init__(self, mode: Mode | None) -> None:
        """With no mode, it is the card of the board in the current folder."""
        super().__init__()
        self.mode = mode
        self.border_title = strings.mode_name(mode) if mode else FOLDER_BOARD

    def setup(self, target: int | None = None) -> Setup:
        """The game that this card starts. Raises `SetupError` if its file cannot be read."""
        if self.mode:
            return Setup.choose(self.mode, self.board_size, target)
        return Setup.choose(target=target, board_file=FOLDER_BOARD)

    def compose(self) -> ComposeResult:
        with suppress(SetupError):  # the screen says what is wrong, if this card is chosen
            setup = self.setup()
            rules = setup.rules
            tiles = _("{rows}×{columns}, 2s and 4s") if rules.fours_in_ten else _("{rows}×{columns}, only 2s")
            yield SmallBoard(setup.board or _example(setup))
            yield Prose(_(_SLOGANS[self.mode]) if self.mode else _("Your own board"), classes="slogan")
            yield Prose(tiles.format(rows=rules.rows, columns=rules.columns))

    def on_click(self) -> None:
        self.post_message(self.Clicked(self))


def _example(setup: Setup) -> Grid:
    """How such a game looks after a few moves."""
    state = State.start(setup.rules, _EXAMPLE_SEED)
    moves = cycle([Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.LEFT, Direction.DOWN])
    for direction in islice(moves, _EXAMPLE_MOVES[setup.rules.mode]):
        state = state.move(direction)
    return state.grid
