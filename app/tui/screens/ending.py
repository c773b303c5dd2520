"""Win and loss."""

from collections.abc import Iterator

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.screen import ModalScreen

from ...coach.home import corner_kept
from ...coach.terms import Style
from ...engine import Direction
from ...game import Ending, Game, Setup, daily
from ...learning.reviews import keep_review
from ...storage import Store
from .. import coach_thread, lazy_coach, messages
from ..bindings import key
from ..cancelling import stop_if_cancelled
from ..render.digits import figure
from ..widgets.choices import Choices, OtherKeys
from ..widgets.game_view import GameView, place
from ..widgets.story import Records, Story
from .base import BaseScreen, stylesheet

WON, LOST = "You won!", "You lost."
COPY_ASKED = "Asked the terminal to copy it. It is also printed when you quit."  # no terminal says if it did

_FULL_HEIGHT = 23  # of a box that tells the whole story


class EndingScreen(BaseScreen[None], ModalScreen[None]):
    """Takes the panel's place, or the lines under the board, and closes when the game can go on.

    No move key is bound here, so one that is still on its way does nothing.
    """

    CSS_PATH = stylesheet("ending")
    HELP = (
        "The game is saved as it stands. Its score and times are set against your best under the same "
        "rules. A game with undo or the coach sets no record."
    )
    BINDINGS = [
        key("enter", "keep_going", "keep going"),
        key("enter", "app.setup", "new game"),
        key("new", "app.setup", "new game"),
        key("again", "again", "same again", "a new game with the same rules"),
        key("again", "classic", "classic game", "a new game with the daily's rules"),
        key("copy", "copy", "copy result"),
        key("undo", "undo", "undo"),
        key("review", "review", "review"),
        key("games", "app.games", "games", "games, scores, progress"),
        key("online", "app.online", "club", "who is online, and races"),
        key("theme", "app.next_theme", "theme", "next theme"),
        key("quit", "app.quit", "quit"),
    ]

    def __init__(self, game: Game, view: GameView, store: Store) -> None:
        self.game, self._won = game, game.ending is Ending.WIN
        super().__init__(classes="-won" if self._won else "")
        self._view, self._store = view, store
        best, _ = store.best_scores(game.rules, without=game)
        self._story = Story(game, Records(best, store.best_splits(game.rules, without=game)))
        self._choices = Choices(classes="-good" if self._won else "")
        self._box = Vertical(self._story, self._choices, id="ending")
        self._box.border_title = WON if self._won else LOST
        self._warned = self._coach_has_spoken = False

    def compose(self) -> ComposeResult:
        self._story.data_bind(EndingScreen.appearance)
        yield self._box
        yield OtherKeys(self._choices)

    def on_resize(self) -> None:
        area = self.size - (0, 1)
        arrangement = self._view.arranged_in(area)
        panel = arrangement and arrangement.panel
        if panel:
            right, rows = min(area.width, panel.right + 1), int(panel.height < _FULL_HEIGHT)
            region = Region(right - panel.width - 3, panel.y, panel.width + 3, panel.height)
            region = region.grow((rows, 0, rows, 0)).intersection(area.region)
        else:
            top = arrangement.status.y if arrangement else area.height - 1
            region = Region(0, top, area.width, area.height - top)
        place(self._box, region)
        self.set_class(not panel, "-strip")
        self._choices.display = bool(panel)
        self._story.headline = Content() if panel else self._headline()
        self.refresh_bindings()

    def _headline(self) -> Content:
        words = (WON, "bold $good") if self._won else (LOST, "bold $key")
        return Content.assemble(words, (f" {figure(self.game.state.score, 13)}", "bold"))

    def on_screen_resume(self) -> None:
        if self.game.day:
            self._story.streak = self._store.dailies(daily.today()).streak
        if self.game.state.moves and not self._coach_has_spoken:
            self._ask_coach()

    def on_screen_suspend(self) -> None:
        """The next screen may want the coach's thread."""
        self.workers.cancel_node(self)
        self.on_key()

    @work(exclusive=True)
    async def _ask_coach(self) -> None:
        """The game is over, so the coach's view of it is no help and leaves no mark."""
        start, moves, progress = self.game.timeline.start, self.game.directions, stop_if_cancelled()
        style = Style(self._store.settings.style)

        def until_cancelled() -> Iterator[Direction]:
            for done, move in enumerate(moves):
                progress(done)
                yield move

        self._story.corner_kept = await coach_thread.think(lambda: corner_kept(start, until_cancelled()))
        if not self._won:
            review = await coach_thread.think(lambda: lazy_coach.review(start, moves, progress, style))
            keep_review(self._store, self._store.id_of(self.game), review)
            self._story.verdict = review.verdict
        self._coach_has_spoken = True

    def on_key(self) -> None:
        """A key that no binding took answers no to a warning."""
        self._warned, self._story.news = False, ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self.game
        played, can_go_on = game.state.moves > 0, self._won and not game.state.lost
        needs = {"keep_going": can_go_on, "undo": played, "review": played}
        needs |= {"again": not game.day, "classic": bool(game.day), "copy": bool(game.day)}
        return needs.get(action, True)

    def action_keep_going(self) -> None:
        self.game.keep_going()
        self.close()

    def action_again(self) -> None:
        self.post_message(messages.Play(Setup(self.game.rules)))

    action_classic = action_again  # after a daily, "same again" would promise its tiles

    def action_undo(self) -> None:
        if self.game.helps or self._warned:
            self.game.undo()
            self.close()
        else:
            self._warned, self._story.news = True, self.help_warning(self.game, "undo", "to undo")

    def action_review(self) -> None:
        self.post_message(messages.Review(self.game))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(
            daily.share(self.game, self._story.streak, ascii_only=self.appearance.ascii)
        )
        self._warned, self._story.news = False, COPY_ASKED
