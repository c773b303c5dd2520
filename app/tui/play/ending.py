"""What the screens for a win and a loss have in common."""

from collections.abc import Sequence

from textual.screen import ModalScreen
from textual.widget import Widget

from ...game import Game
from ...language import N_, pgettext
from ...storage import Store
from ..common.bindings import HELP_KEY, MENU_KEY, MORE_KEY, PLACE_KEYS, QUIT_KEY, command
from ..common.sharing import share_daily
from ..common.styles import stylesheet
from .after_game import AfterGame

ENDING_KEYS = [
    command("new", "choose('setup')", N_("choose other rules")),
    command("review", "app.open('study')", N_("study this game")),
    command("copy", "copy", N_("copy the result")),
    *PLACE_KEYS,
    MORE_KEY,
    MENU_KEY,
    HELP_KEY,
    QUIT_KEY,
]
"""No move key is among them, so one that is still on its way cannot close the screen."""


class EndingScreen(ModalScreen[AfterGame]):
    """A box beside the final board, which is dismissed with what the player wants to do next."""

    CSS_PATH = stylesheet("play")

    def __init__(self, store: Store, game: Game, addons: Sequence[Widget]) -> None:
        """`addons` are shown in the box: the coach's view of the game, and a daily's streak."""
        super().__init__(classes="side")
        self.store = store
        self.game = game
        self.addons = addons
        self.bests = store.personal_bests(game)

    def box_title(self, words: str) -> str:
        return f"{pgettext('menu', 'Daily')} · {words}" if self.game.day else words

    def action_choose(self, choice: str) -> None:
        self.dismiss(AfterGame(choice))

    def action_copy(self) -> None:
        share_daily(self, self.store, self.game)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or self.game.day is not None
