"""The modal screen for a win."""

from textual.app import ComposeResult
from textual.color import Color
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Static

from ...engine import Mode, top_tile
from ...game import format_time
from ...language import N_, _, format_count
from ..board.large_number import LargeNumber
from ..board.layout import SideBox
from ..common.bindings import command, key
from ..common.key_bar import KeyBar
from ..common.rows import Choice, Figure
from ..common.text import Prose, good, muted
from ..theme.appearance import appearance_of
from .after_game import AfterGame
from .ending import ENDING_KEYS, EndingScreen
from .splits import last_splits


class WinScreen(EndingScreen):
    """Celebrates the winning tile. Like any `EndingScreen`, it is a `ModalScreen[AfterGame]`."""

    TITLE = N_("You won!")
    HELP = N_("You made the winning number. You can keep going for a bigger tile, and the win still counts.")
    BINDINGS = [
        key("enter", "choose('keep_going')", N_("keep going")),
        key("enter", "choose('play_again')", N_("play again, with new tiles")),
        command("classic", "choose('classic')", N_("play Classic, the original game")),
        *ENDING_KEYS,
    ]

    def compose(self) -> ComposeResult:
        state = self.game.state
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
                if self.game.clock.seconds is not None:
                    yield Figure(_("Time"), format_time(self.game.clock.seconds))
            yield Prose(last_splits(self.store, self.game, 5, appearance_of(self)))
            yield self.verdict
            with VerticalGroup(classes="choices"):
                yield from self._choices()
        yield KeyBar()

    def _choices(self) -> ComposeResult:
        if self.game.state.lost:
            yield Choice(_("Play again"), "choose('play_again')")
        else:
            yield Choice(_("Keep going"), "choose('keep_going')")
        if self.game.rules.mode is Mode.TWOS:
            yield Choice(_("Try Classic"), "choose('classic')")
        if self.game.day:
            yield Choice(_("Copy the result"), "copy")
        yield Choice(_("New game"), "choose('setup')")
        yield Choice(_("Study it"), "app.open('study')")
        yield Choice("", "next_step", id="next-step")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter has two bindings, and this leaves on the one that applies."""
        match parameters:
            case (AfterGame.KEEP_GOING,):
                return not self.game.state.lost
            case (AfterGame.PLAY_AGAIN,):
                return self.game.state.lost
            case (AfterGame.CLASSIC,):
                return self.game.rules.mode is Mode.TWOS
        return super().check_action(action, parameters)

    def _praise(self, tile: int) -> Content:
        if self.game.state.lost:
            return muted(_("No move is left."))
        if self.game.origin.counts_as_played and tile > self.bests.tile:
            return good(_("Your first {tile}!").format(tile=tile))
        if self.bests.beaten_by(self.game):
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
            digits, tile = map(Color.parse, appearance.colours(top_tile(self.game.state.grid)))
            self.query_one("#banner").set_styles(color=digits, background=tile)
            self.query_one(SideBox).styles.border = ("round", tile)
