"""Win and loss."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.screen import ModalScreen
from textual.widgets import Static

from ...game import Ending, Game, daily, strings
from ...storage import Store
from .. import messages
from ..bindings import key
from ..widgets.game_view import GameView, place
from ..widgets.key_bar import KeyBar
from .base import BaseScreen, stylesheet


class EndingScreen(BaseScreen[None], ModalScreen[None]):
    """Covers the news and the footer, and leaves the board in view. Closes when the game can go on.

    No move key is bound here, so one that is still on its way does nothing.
    """

    CSS_PATH = stylesheet("ending")
    HELP = "The game is saved as it stands, and so is any that you start next."
    BINDINGS = [
        key("enter", "keep_going", "keep going"),
        key("new", "app.setup", "new game"),
        key("enter", "setup"),
        key("undo", "undo", "undo"),
        key("review", "review", "review"),
        key("copy", "copy", "copy result"),
        key("games", "app.games", "games"),
        key("quit", "app.quit", "quit"),
    ]

    def __init__(self, game: Game, view: GameView, store: Store) -> None:
        super().__init__()
        self._view, self._store = view, store
        self.game, self._won = game, game.ending is Ending.WIN
        self._words = Static(id="words")
        self._box = Vertical(self._words, id="ending")
        self._warned = False

    def compose(self) -> ComposeResult:
        yield self._box
        yield KeyBar()

    def on_mount(self) -> None:
        self.on_key()

    def on_resize(self) -> None:
        width, height = self.size
        arrangement = self._view.arranged_in(self.size - (0, 1))
        beside = arrangement and arrangement.panel and arrangement.status
        self.set_class(not beside, "-strip")
        place(self._box, beside.grow((1, 0, 0, 1)) if beside else Region(0, height - 2, width, 1))

    def _say(self, news: str) -> None:
        headline = ("You won!" if self._won else "You lost.", "bold $key")
        result = f"\n{daily.result(self.game)}" if self.game.day else ""
        self._words.update(Content.assemble(headline, f" {news}{result}"))

    def on_key(self) -> None:
        """A key that no binding took answers no to a warning."""
        self._warned = False
        self._say(strings.why_won(self.game.state) if self._won else "No move is left.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game, can_go_on = self.game, self._won and not self.game.state.lost
        played = game.state.moves > 0
        needs = {"keep_going": can_go_on, "setup": not can_go_on, "undo": played, "review": played}
        return needs.get(action, action != "copy" or game.day is not None)

    def action_keep_going(self) -> None:
        self.game.keep_going()
        self.close()

    async def action_setup(self) -> None:
        await self.run_action("app.setup")

    def action_undo(self) -> None:
        if self.game.helps or self._warned:
            self.game.undo()
            self.close()
        else:
            self._warned = True
            self._say(self.help_warning(self.game, "undo", "to undo"))

    def action_review(self) -> None:
        self.post_message(messages.Review(self.game))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(daily.result(self.game))
        self._say("Sent to the clipboard, and printed when you quit.")
