"""Choosing the rules of a race."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from ...club import Club, ClubError
from ...engine import Mode, Rules
from ...engine.rules import parse_size
from ..common.bindings import key
from ..common.field import Question
from ..common.key_bar import KeyBar
from ..common.picker import Picker
from ..common.screens import Dialog, stylesheet

HOW_IT_GOES = "Everyone gets the same tiles. The first to the target wins."


class RaceSetupScreen(Dialog[bool]):
    """Opens a race, and dismisses with True once the player is in it."""

    CSS_PATH = stylesheet("setup")
    HELP = "A race to 256 takes about 130 moves, and each larger tile twice as many."
    AUTO_FOCUS = "Picker"
    BINDINGS = [
        key("enter", "open", "open the race"),
        key("tab,down", "app.focus_next", "next row", show=False),
        key("shift+tab,up", "app.focus_previous", "row before", show=False),
    ]

    def __init__(self, club: Club) -> None:
        super().__init__()
        self._club = club
        self._tile = Picker([str(2**power) for power in range(5, 12)], "256")
        self._board = Picker([f"{side}×{side}" for side in range(3, 7)], "4×4")
        self._mode = Picker(list(Mode), Mode.CLASSIC)
        self._goal = Question("Race to", self._tile)

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog", can_focus=False) as dialog:
            dialog.border_title = "New race"
            yield self._goal
            yield Question("Board", self._board)
            yield Question("Mode", self._mode)
            yield KeyBar()

    def on_picker_changed(self) -> None:
        self._goal.explain(HOW_IT_GOES)

    on_mount = on_picker_changed

    def action_open(self) -> None:
        try:
            self._club.open_race(
                Rules(Mode(self._mode.value), *parse_size(self._board.value), int(self._tile.value))
            )
        except ClubError as error:
            self._goal.explain(str(error), warns=True)
            self._goal.scroll_visible(animate=False)
        else:
            self.close(True)
