"""Choosing the rules of a race."""

from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.widgets import Static

from ...club import Club, ClubError
from ...engine import Mode, Rules
from ...engine.rules import parse_size
from ..bindings import key
from ..widgets.key_bar import KeyBar
from ..widgets.picker import Picker
from .base import Dialog, stylesheet

HOW_IT_GOES = "Everyone gets the same tiles. The first to the target wins."


class RaceSetupScreen(Dialog[bool]):
    """Opens a race, and dismisses with True once the player is in it."""

    CSS_PATH = [stylesheet("setup"), stylesheet("club")]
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
        self._pickers = {
            "Race to": Picker([str(2**power) for power in range(5, 12)], "256"),
            "Board": Picker([f"{side}×{side}" for side in range(3, 7)], "4×4"),
            "Mode": Picker(list(Mode), Mode.CLASSIC),
        }
        self._note = Static(HOW_IT_GOES, id="note", markup=False)

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog", can_focus=False) as dialog:
            dialog.border_title = "New race"
            for label, picker in self._pickers.items():
                yield Container(Static(label, classes="label"), picker, classes="choice")
            yield self._note
            yield KeyBar()

    def on_picker_changed(self) -> None:
        self._note.remove_class("-wrong").update(HOW_IT_GOES)

    def action_open(self) -> None:
        tile, size, mode = (it.value for it in self._pickers.values())
        try:
            self._club.open_race(Rules(Mode(mode), *parse_size(size), int(tile)))
        except ClubError as error:
            self._note.add_class("-wrong").update(str(error))
            self._note.scroll_visible(animate=False)
        else:
            self.close(True)
