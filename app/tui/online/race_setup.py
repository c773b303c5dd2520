"""Choosing the rules of a race."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList

from ...engine import Mode, Rules
from ...game import strings
from ...language import N_, _
from ..common.bindings import BACK_KEY, HELP_KEY, key
from ..common.key_bar import KeyBar
from ..common.rows import Choice
from ..common.text import Prose, bad

_TILES = (32, 64, 128, 256, 512, 1024, 2048)
_SIDES = (3, 4, 5, 6)
_MODES = (Mode.TWOS, Mode.CLASSIC, Mode.CORNER)


class RaceSetupScreen(ModalScreen[Rules]):
    """Three lists: the tile to race to, the board and the mode."""

    TITLE = N_("New race")
    HELP = N_("A race to 256 takes about 130 moves, and each bigger tile twice as many.")
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        key("enter", "open", N_("open"), N_("open a race"), show=True),
        key("left", "app.focus_previous", N_("tile, board, mode"), show=True, display="←→"),
        key("right", "app.focus_next"),
        HELP_KEY,
        BACK_KEY,
    ]

    def __init__(self) -> None:
        super().__init__(classes="dialog -small")

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="box", can_focus=False) as box:
            box.border_title = _("New race")
            with HorizontalGroup():
                # Translators: the heading of a list of tiles to choose from: 32, 64, 128...
                yield _list(_("Race to"), [str(tile) for tile in _TILES], _TILES.index(256))
                yield _list(_("Board"), [f"{side}×{side}" for side in _SIDES], _SIDES.index(4))
                yield _list(
                    _("Mode"), [strings.mode_name(mode) for mode in _MODES], _MODES.index(Mode.CLASSIC)
                )
            yield Prose(_("Everyone gets the same tiles. The first to the target wins."), id="about")
            with VerticalGroup(classes="choices"):
                yield Choice(_("Open a race"), "open")
        yield KeyBar()

    def action_open(self) -> None:
        tile, side, mode = (options.highlighted or 0 for options in self.query(OptionList))
        rules = Rules(_MODES[mode], _SIDES[side], _SIDES[side], _TILES[tile])
        if rules.target <= rules.largest_tile:
            self.dismiss(rules)
        else:
            sentence = _("The biggest tile on this board is {tile}.").format(tile=rules.largest_tile)
            self.query_one("#about", Prose).words = bad(sentence)


def _list(heading: str, labels: list[str], chosen: int) -> OptionList:
    options = OptionList(*labels, markup=False)
    options.border_title = heading
    options.highlighted = chosen
    return options
