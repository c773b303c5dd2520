"""The modal screen for a win."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.color import Color
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Static

from ...engine import Mode, top_tile
from ...game import Game, format_time
from ...language import N_, _, format_count
from ...storage import Store
from ..board.large_number import LargeNumber
from ..board.layout import SideBox
from ..common.bindings import command, key
from ..common.key_bar import KeyBar
from ..common.rows import Choice, Figure
from ..common.styles import stylesheet
from ..common.text import Prose, good, muted
from ..theme.appearance import appearance_of
from .ending import ENDING_KEYS, AfterGame
from .splits import last_splits


class WinScreen(ModalScreen[AfterGame]):
    """Celebrates the winning tile."""

    CSS_PATH = stylesheet("play")
    TITLE = N_("You won!")
    HELP = N_("You made the winning number. You can keep going for a bigger tile, and the win still counts.")
    BINDINGS = [
        key("enter", "choose('keep_going')", N_("keep going")),
        key("enter", "choose('play_again')", N_("play again, with new tiles")),
        command("classic", "choose('classic')", N_("play Classic, the original game")),
        *ENDING_KEYS,
    ]

    def __init__(self, store: Store, game: Game, addons: Sequence[Widget]) -> None:
        """`addons` are other features' widgets. The coach's one fills in the choice `#next-step`."""
        super().__init__(classes="side")
        self._store = store
        self._game = game
        self._addons = addons
        self._bests = store.personal_bests(game)

    def action_choose(self, choice: str) -> None:
        """Close this screen. Textual hands the result to the callback that the app gave `push_screen`."""
        self.dismiss(AfterGame(choice))

    def compose(self) -> ComposeResult:
        state = self._game.state
        tile = top_tile(state.grid)
        with SideBox(state.grid, _("You won!")):
            with VerticalGroup(id="banner"):
                yield Static(self._confetti())
                yield Prose(_("You made"))
                yield LargeNumber(tile, grouped=False)
            yield Prose(self._praise(tile))
            with VerticalGroup(id="figures"):
                yield Figure(_("Score"), format_count(state.score))
                yield Figure(_("Moves"), format_count(state.moves))
                if splits := last_splits(self, self._store, self._game):  # the last is the time to the win
                    yield Prose(splits)
                elif self._game.clock.seconds is not None:
                    yield Figure(_("Time"), format_time(self._game.clock.seconds))
            yield from self._addons
            with VerticalGroup(classes="choices"):
                yield from self._choices()
        yield KeyBar()

    def _choices(self) -> ComposeResult:
        if self._game.state.lost:
            yield Choice(_("Play again"), "choose('play_again')")
        else:
            yield Choice(_("Keep going"), "choose('keep_going')")
        if self._game.rules.mode is Mode.TWOS:
            yield Choice(_("Try Classic"), "choose('classic')")
        if self._game.day:
            yield Choice(_("Copy the result"), "app.addon('daily')")
        yield Choice(_("New game"), "choose('setup')")
        yield Choice(_("Study it"), "app.open('study')")
        yield Choice("", "app.addon('verdict')", id="next-step")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter has two bindings, and this leaves on the one that applies."""
        match parameters:
            case ("keep_going",):
                return not self._game.state.lost
            case ("play_again",):
                return self._game.state.lost
            case ("classic",):
                return self._game.rules.mode is Mode.TWOS
        return True

    def _praise(self, tile: int) -> Content:
        if self._game.state.lost:
            return muted(_("No move is left."))
        if self._game.origin.counts_as_played and tile > self._bests.tile:
            return good(_("Your first {tile}!").format(tile=tile))
        if self._bests.beaten_by(self._game):
            return good(_("Your best score yet!"))
        return Content()

    def _confetti(self) -> Content:
        """A line of dots, in the colours of smaller tiles."""
        colours = [appearance_of(self).colours(tile)[1] for tile in (16, 128, 512, 8, 256, 32)]
        return Content("   ").join(Content.styled("▪", colour) for colour in colours)

    def on_mount(self) -> None:
        """The banner has the colours of the winning tile, which no stylesheet can know."""
        appearance = appearance_of(self)
        if appearance.coloured:
            digits, tile = map(Color.parse, appearance.colours(top_tile(self._game.state.grid)))
            self.query_one("#banner").set_styles(color=digits, background=tile)
            self.query_one(SideBox).styles.border = ("round", tile)
