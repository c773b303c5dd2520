"""The modal screen for a loss."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget

from ...game import Game
from ...language import N_, _, format_count
from ...storage import Store
from ..board.large_number import LargeNumber
from ..board.layout import SideBox
from ..common.bindings import command, key
from ..common.key_bar import KeyBar
from ..common.rows import Choice
from ..common.styles import stylesheet
from ..common.text import Prose, good, muted
from .ending import ENDING_KEYS, AfterGame
from .splits import last_splits


class LossScreen(ModalScreen[AfterGame]):
    """Shows the score, and offers the next game."""

    CSS_PATH = stylesheet("play")
    TITLE = N_("You lost")
    HELP = N_("No move is left. You can play again, take moves back, or study where the game went wrong.")
    BINDINGS = [
        key("enter", "choose('play_again')", N_("play again, with new tiles")),
        command("undo", "choose('undo')", N_("undo")),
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
        with SideBox(state.grid, _("You lost")):
            yield Prose(muted(_("SCORE")), id="caption")
            yield LargeNumber(state.score)
            yield Prose(self._against_best(), id="best")
            yield from self._addons
            yield Prose(last_splits(self, self._store, self._game))
            with VerticalGroup(classes="choices"):
                yield Choice(_("Play Classic") if self._game.day else _("Play again"), "choose('play_again')")
                if self._game.day:
                    yield Choice(_("Copy the result"), "app.addon('daily')")
                yield Choice(_("Study it"), "app.open('study')", id="study")
                yield Choice(_("Undo"), "choose('undo')")
                yield Choice(_("Other rules"), "choose('setup')")
                yield Choice("", "app.addon('verdict')", id="next-step")
        yield KeyBar()

    def _against_best(self) -> Content:
        if self._bests.beaten_by(self._game):
            return good(_("Your best score yet!"))
        best = self._bests.best_score(self._game)
        if best > self._game.state.score:
            return muted(_("Your best is {score}").format(score=format_count(best)))
        return Content()
