"""Trying a review's turning points again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from textual.content import Content

from ...engine import State
from ...game import Game, Origin
from ...learning.practice import Practice, Problem
from ...storage import Store
from .. import messages
from ..bindings import key
from ..render.chart import Chart
from ..render.paragraphs import Paragraph, offer
from ..widgets.coach_view import CoachView
from .problems import MOVES, REVEAL, ProblemsScreen
from .viewer import PLAY_ON, may_take_over

if TYPE_CHECKING:
    from ...coach.review import Review

_TITLE = "Review · Try it again"
_PLAY_ON = "play on from here"


class RetryScreen(ProblemsScreen):
    """Poses a review's turning points, in the review's own layout so that the board stays in place."""

    HELP = (
        "Find a better move than the one that was played. A position that you miss comes back at the end, "
        "and again in practice."
    )
    BINDINGS = [*MOVES, key("space", "next", "next"), key("space", "skip", "skip"), PLAY_ON, REVEAL]

    def __init__(
        self, store: Store, practice: Practice, game: Game, review: Review, chart: Chart | None
    ) -> None:
        super().__init__(store, practice, CoachView(charted=True))
        self._game, self._chart = game, chart
        self.comparisons = {(it.grid, review.rules): it.comparison for it in review.mistakes}

    def on_mount(self) -> None:
        self.pose()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "take_over":
            return may_take_over(self._game, self.store)
        return super().check_action(action, parameters)

    @property
    def numbered(self) -> list[Problem]:
        """As under the chart, wherever the round began."""
        return sorted(self.practice.problems, key=lambda it: it.number)

    def state_of(self, problem: Problem) -> State:
        return self._game.timeline.state(problem.number - 1)

    def present(self, state: State, *paragraphs: Paragraph, **details: Any) -> None:
        position = state.moves - bool(self.solution)
        self.show(state, _TITLE, *paragraphs, chart=self._chart, position=position, **details)

    def offers(self) -> list[Content]:
        play_on = [offer("enter", _PLAY_ON)] if may_take_over(self._game, self.store) else []
        return super().offers() + play_on

    def finish(self) -> None:
        self.close()

    def action_take_over(self) -> None:
        if problem := self.practice.problem:
            game = self._game.take_over(problem.number - 1, Origin.PRACTICE)
            if self.solution:
                game.move(self.solution)
            self.post_message(messages.Play(game))
