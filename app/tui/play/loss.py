"""The modal screen for a loss."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content

from ...language import N_, _, format_count
from ..board.large_number import LargeNumber
from ..board.layout import SideBox
from ..common.bindings import command, key
from ..common.key_bar import KeyBar
from ..common.rows import Choice
from ..common.text import Prose, good, muted
from ..theme.appearance import appearance_of
from .ending import ENDING_KEYS, EndingScreen
from .splits import last_splits


class LossScreen(EndingScreen):
    """Shows the score, and offers the next game. Like any `EndingScreen`, it is a `ModalScreen[AfterGame]`."""

    TITLE = N_("You lost")
    HELP = N_("No move is left. You can play again, take moves back, or study where the game went wrong.")
    BINDINGS = [
        key("enter", "choose('play_again')", N_("play again, with new tiles")),
        command("undo", "choose('undo')", N_("undo")),
        *ENDING_KEYS,
    ]

    def compose(self) -> ComposeResult:
        state = self.game.state
        with SideBox(state.grid, _("You lost")):
            yield Prose(muted(_("SCORE")), id="caption")
            yield LargeNumber(state.score)
            yield Prose(self._against_best(), id="best")
            yield self.verdict
            yield Prose(last_splits(self.store, self.game, 2, appearance_of(self)))
            with VerticalGroup(classes="choices"):
                yield Choice(_("Play again"), "choose('play_again')")
                if self.game.day:
                    yield Choice(_("Copy the result"), "copy")
                yield Choice(_("Study it"), "app.open('study')", id="study")
                yield Choice("", "next_step", id="next-step")
                yield Choice(_("Undo"), "choose('undo')")
                yield Choice(_("Other rules"), "choose('setup')")
        yield KeyBar()

    def _against_best(self) -> Content:
        if self.bests.beaten_by(self.game):
            return good(_("Your best score yet!"))
        best = self.bests.best_score(self.game)
        if best > self.game.state.score:
            return muted(_("Your best is {score}").format(score=format_count(best)))
        return Content()
