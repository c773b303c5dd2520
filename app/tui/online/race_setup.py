"""Choosing the rules of a race."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from ...club import Club, ClubError
from ...engine import Mode, Rules
from ...game import strings
from ...language import N_, _
from ..common.bindings import key
from ..common.field import Question
from ..common.key_bar import KeyBar
from ..common.picker import Picker
from ..common.screens import Dialog, stylesheet

_TILES = {str(2**power): str(2**power) for power in range(5, 12)}
_SIDES = {str(side): f"{side}×{side}" for side in range(3, 7)}


class RaceSetupScreen(Dialog[bool]):
    """Opens a race, and dismisses with True once the player is in it."""

    CSS_PATH = [stylesheet("forms"), stylesheet("online")]
    HELP = N_("A race to 256 takes about 130 moves, and each larger tile twice as many.")
    AUTO_FOCUS = "Picker"
    BINDINGS = [
        key("enter", "open", N_("open"), N_("open a race"), show=True),
        key("up,shift+tab", "focus_field(-1)", N_("choose"), N_("the field before, or the next"), show=True),
        key("down,tab", "focus_field(1)"),
    ]

    def __init__(self, club: Club) -> None:
        super().__init__()
        self._club = club
        self._tile = Picker(_TILES, "256")
        self._side = Picker(_SIDES, "4")
        self._mode = Picker({mode: strings.mode_name(mode) for mode in Mode}, Mode.CLASSIC)
        # Translators: the label of a row of tiles to choose from: 32, 64, 128...
        self._tile_question = Question(_("Race to"), self._tile)

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog", can_focus=False) as dialog:
            dialog.border_title = _("New race")
            yield self._tile_question
            yield Question(_("Board"), self._side)
            yield Question(_("Mode"), self._mode)
            yield KeyBar()

    def on_mount(self) -> None:
        self.redraw()

    def on_picker_changed(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self._tile_question.explain(_("Everyone gets the same tiles. The first to the target wins."))

    def action_focus_field(self, step: int) -> None:
        if step > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_open(self) -> None:
        side = int(self._side.value)
        try:
            self._club.open_race(Rules(Mode(self._mode.value), side, side, int(self._tile.value)))
        except ClubError as error:
            self._tile_question.explain(str(error), warns=True)
            self._tile_question.scroll_visible(animate=False)
        else:
            self.close(True)
