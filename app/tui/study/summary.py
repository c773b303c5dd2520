"""What the coach makes of a whole game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import reactive, var

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...game import Game
from ...language import _
from ...learning.steps import Step
from ..coach.asking import ask_review
from ..common.rows import Choice
from ..common.text import Prose, lines, muted

if TYPE_CHECKING:
    from ...coach.review import Review

_PROGRESS_SECONDS = 0.25


class Summary(VerticalGroup):
    """The verdict on a game, the player's next step and, in a large window, a list of the turning points."""

    review: reactive[Review | None] = reactive(None, recompose=True)
    next_step: reactive[Step | None] = reactive(None, recompose=True)
    """None for another player's game."""
    progress: var[str | Content] = var("")
    """What is said until there is a review."""

    _moves_done = 0

    async def review_game(self, game: Game, style: Style) -> Review | None:
        """Have the coach review a game, and show the result. Call it from a worker."""

        def show_progress() -> None:
            percent = 100 * self._moves_done // max(1, game.state.moves)
            self.progress = muted(_("The coach is looking: {percent}%").format(percent=percent))

        def note_progress(moves: int) -> None:  # in the coach's thread
            self._moves_done = moves

        show_progress()
        timer = self.set_interval(_PROGRESS_SECONDS, show_progress)
        try:
            self.review = await ask_review(game, style, note_progress)
        except CoachMissingError as error:
            self.progress = str(error)
        finally:
            timer.stop()
        return self.review

    def compose(self) -> ComposeResult:
        review = self.review
        if not review:
            yield Prose().data_bind(words=Summary.progress)
            return
        yield Prose(review.verdict)
        remarks = {_("To work on"): review.habit, _("What went well"): review.praise, _("Luck"): review.luck}
        for label, remark in remarks.items():
            yield Prose(remark and lines(muted(label), remark))
        with VerticalGroup(id="turning-points"):
            for count, point in enumerate(review.mistakes, 1):
                yield Choice(point.title, f"go_to({point.number - 1})", key=f"▲{count}")
        if self.next_step:
            with VerticalGroup(classes="choices"):
                yield Choice(self.next_step.label, "next_step", key="enter")
