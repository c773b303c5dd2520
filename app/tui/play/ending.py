"""What the screens for a win and a loss have in common."""

from textual.screen import ModalScreen
from textual.widget import Widget

from ...game import Game, daily
from ...language import N_, pgettext
from ...storage import Store
from ..board.layout import SideBox
from ..common.bindings import HELP_KEY, MENU_KEY, MORE_KEY, PLACE_KEYS, QUIT_KEY, command
from ..common.sharing import share_daily
from ..common.styles import stylesheet
from .after_game import AfterGame

ENDING_KEYS = [
    command("new", "choose('setup')", N_("choose other rules")),
    command("review", "app.open('study')", N_("study this game")),
    command("next_step", "next_step", N_("take the next step in learning")),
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

    def __init__(self, store: Store, game: Game, verdict: Widget) -> None:
        """`verdict` is the coach's add-on. It shows its view of the game, and fills in the next step."""
        super().__init__(classes="side")
        self.store = store
        self.game = game
        self.verdict = verdict
        self.bests = store.personal_bests(game)

    def on_mount(self) -> None:
        """A daily's box says that it is one, with the streak. Its result is printed when the player quits."""
        if self.game.day:
            box = self.query_one(SideBox)
            streak = self.store.dailies(daily.today()).streak
            box.border_title = f"{pgettext('menu', 'Daily')} · {box.border_title}"
            box.border_subtitle = daily.format_streak(streak) if streak else ""
            share_daily(self, self.store, self.game, copy_now=False)

    def action_choose(self, choice: str) -> None:
        self.dismiss(AfterGame(choice))

    def action_copy(self) -> None:
        share_daily(self, self.store, self.game)

    async def action_next_step(self) -> None:
        await self.verdict.run_action("next_step")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or self.game.day is not None
