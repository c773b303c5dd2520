"""The coach's view of a lost game, on its ending."""

from contextlib import suppress

from textual import work

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...game import Ending
from ...language import _
from ...learning.reviews import keep_review
from ..common.rows import Choice
from ..common.text import Prose
from ..context import Context
from .asking import ask_review


class Verdict(Prose):
    """Names the move that mattered most. The game is over, so that is no help and leaves no mark."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._store = context.store
        self._game = context.game

    def on_mount(self) -> None:
        self.app.screen_change_signal.subscribe(self, lambda _screen: self._review_while_in_view())
        self._review_while_in_view()

    def _review_while_in_view(self) -> None:
        """A review is slow, and the next screen may want the coach."""
        if not self.screen.is_active:
            self.workers.cancel_node(self)
        elif self._game.ending is Ending.LOSS and self._game.state.moves and not self.words:
            self._review()

    @work(exclusive=True)
    async def _review(self) -> None:
        with suppress(CoachMissingError):
            review = await ask_review(self._game, Style(self._store.settings.style))
            keep_review(self._store, self._store.id_of(self._game), review)
            self.words = review.verdict
            if review.main:
                label = _("Try move {number}").format(number=review.main.number)
                self.screen.query_one("#study", Choice).label.words = label
