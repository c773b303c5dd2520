"""The coach's view of a finished game, on its ending."""

from contextlib import suppress

from textual import work

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...game import Ending, Origin
from ...language import _
from ...learning.course import next_step
from ...learning.reviews import keep_review
from ..common.rows import Choice
from ..common.text import Prose
from ..context import Context
from ..next_step import start_step
from .asking import ask_review


class Verdict(Prose):
    """Names the move that lost a game, and offers the player's next step.

    The game is over, so that is no help and leaves no mark.
    """

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._opened_with = context

    def on_mount(self) -> None:
        self.app.screen_change_signal.subscribe(self, lambda _screen: self._advise_while_in_view())
        self._advise_while_in_view()

    def _advise_while_in_view(self) -> None:
        """A review is slow, and the next screen may want the coach."""
        if self.screen.is_active:
            self._advise()
        else:
            self.workers.cancel_node(self)

    @work(exclusive=True)
    async def _advise(self) -> None:
        store, game, _club = self._opened_with
        if game.origin is Origin.AUTOPLAY:
            self.words = _("The coach played this game, so it is not one of your scores.")
            return
        if game.ending is Ending.LOSS and game.state.moves and not self.words:
            with suppress(CoachMissingError):
                review = await ask_review(game, Style(store.settings.style))
                keep_review(store, store.id_of(game), review)
                self.words = review.verdict
                if review.main:
                    label = _("Try move {number}").format(number=review.main.number)
                    self.screen.query_one("#study", Choice).label.words = label
        self.screen.query_one("#next-step", Choice).label.words = next_step(store).label

    def action_start(self) -> None:
        start_step(self, self._opened_with, next_step(self._opened_with.store))
