"""Trying a position with its answer hidden: what practice is built on, and what Study opens."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from textual import work
from textual.content import Content
from textual.geometry import Size

from ...coach.loading import CoachMissingError
from ...engine import Direction
from ...language import N_, _, format_count
from ...learning.attempt import Attempt, Feedback, Phase, Problem
from ...learning.practice import position_of, record_answer
from ...storage import Store
from ..board.layout import Layout
from ..board.scene import Scene
from ..board.screen import BoardScreen
from ..board.view import BoardView
from ..common.bindings import key, moves
from ..common.fitting import wrap
from ..common.paragraphs import Offer, Offers, Paragraph, Priority, heading, muted, status, text, verdict
from ..theme.appearance import Appearance
from ..worker import think
from .afterstates import Afterstate, Afterstates
from .layout import for_words_and_chart
from .plan_steps import PlanSteps

if TYPE_CHECKING:
    from ...coach.review import Review, TurningPoint

_NO_FEEDBACK = Feedback("")
_ROWS_FOR_EVERY_STEP = 14


@dataclass(frozen=True)
class HiddenSteps(PlanSteps):
    """A plan whose steps are shown only once they have been played."""

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        hidden = len(self.plan.steps) - self.plan.done
        shown = super().lines(room, appearance)[:-hidden]
        question = wrap(status(_("What comes next?")).stylize("bold"), room.width)
        later = [muted("?")] * (hidden - 1) if room.height >= _ROWS_FOR_EVERY_STEP else []
        return [*shown, *question, *later]

    def in_one_run(self, appearance: Appearance) -> Content:
        done = Content.styled("✓" * self.plan.done, "$good")
        return Content(" ").join([done, self._headline(appearance), status(_("What comes next?"))])


class AttemptScreen(BoardScreen[None]):
    """Asks for a move, judges it, and goes on through its plan. A subclass poses the attempts."""

    BINDINGS = [
        *moves(show=True),
        key(
            "space",
            "reveal",
            N_("show me"),
            N_("the coach's move; before an answer, it is a miss"),
            show=True,
        ),
    ]

    def __init__(self, layout: Layout) -> None:
        super().__init__(BoardView(layout))
        self.attempt: Attempt | None = None
        self._feedback = _NO_FEEDBACK

    def headings(self) -> list[Paragraph]:
        raise NotImplementedError

    def question(self) -> str:
        raise NotImplementedError

    def way_on(self) -> Offer:
        """The key that leads on from a finished attempt."""
        raise NotImplementedError

    @property
    def phase(self) -> Phase | None:
        return self.attempt.phase if self.attempt else None

    def pose(self, attempt: Attempt | None) -> None:
        self.attempt = attempt
        self._respond(_NO_FEEDBACK)
        if attempt:
            self._find_plans(attempt)

    @work(exclusive=True, group="plans")
    async def _find_plans(self, attempt: Attempt) -> None:
        with suppress(CoachMissingError):  # an answer can be judged without them
            attempt.plans = await think(attempt.problem.find_plans)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("move", "reveal") and self.phase not in (Phase.ASKING, Phase.FOLLOWING):
            return False
        return super().check_action(action, parameters)

    def action_move(self, name: str) -> None:
        if self.attempt:
            made = len(self.attempt.moves)
            self._respond(self.attempt.move(Direction(name)), made)

    def action_reveal(self) -> None:
        if self.attempt:
            made = len(self.attempt.moves)
            self._respond(self.attempt.reveal(), made)

    def _respond(self, feedback: Feedback, made_before: int = 0) -> None:
        """Show the feedback, and slide the tiles if a move has been made since."""
        self._feedback = feedback
        new_moves = self.attempt.moves[made_before:] if self.attempt else []
        self.redraw(new_moves[-1] if new_moves else None)
        self.refresh_bindings()

    def describe(self, direction: Direction | None) -> Scene | None:
        attempt = self.attempt
        if attempt is None:
            return None
        arrow = None
        if attempt.plan and attempt.shows_steps and attempt.phase is Phase.FOLLOWING:
            arrow = attempt.plan.moves[attempt.plan.done]
        return Scene(
            attempt.state,
            (*self.headings(), *self._paragraphs(attempt)),
            direction=direction,
            arrow=arrow,
            lit=frozenset(self._feedback.cells),
        )

    def _paragraphs(self, attempt: Attempt) -> list[Paragraph]:
        said = self._said(attempt)
        if attempt.phase is Phase.ASKING:
            priority = Priority.USEFUL if self._feedback.verdict else Priority.ESSENTIAL
            again = _("Try another move.") if self._feedback.good is False else ""
            return [
                text(self.question(), priority=priority),
                *said,
                text(muted(again), priority=Priority.DETAIL),
            ]
        if attempt.plan and attempt.phase is Phase.FOLLOWING:
            if attempt.shows_steps:
                return [*said, PlanSteps(attempt.plan)]
            return [*said, HiddenSteps(attempt.plan)]
        steps = [PlanSteps(attempt.plan, priority=Priority.EXTRA)] if attempt.plan else []
        return [
            *said,
            *steps,
            text(attempt.in_the_game, priority=Priority.USEFUL),
            _afterstates(attempt),
            Offers((self.way_on(),), priority=Priority.USEFUL),
        ]

    def _said(self, attempt: Attempt) -> list[Paragraph]:
        feedback = self._feedback
        if feedback.good is None:
            first = status(feedback.verdict)
        else:
            first = verdict(feedback.verdict, good=feedback.good)
        if attempt.phase is Phase.ASKING:
            return [text(first, feedback.detail)]
        return [text(first), text(feedback.detail, priority=Priority.DETAIL)]


def _afterstates(attempt: Attempt) -> Afterstates:
    """The move of the game beside the answer."""
    options = attempt.problem.comparison.moves
    boards = [
        Afterstate(option.direction, option.afterstate, option.good)
        for option in (options[attempt.problem.mistake.played], options[attempt.moves[0]])
        if option
    ]
    return Afterstates(tuple(boards), priority=Priority.DETAIL)


class TryScreen(AttemptScreen):
    """One turning point of a review. If the game is stored, the answer counts for practice."""

    HELP = N_("Find a better move than the one in the game. A position that you miss comes back in practice.")
    BINDINGS = [key("enter", "done", N_("go on"), show=True)]

    def __init__(self, store: Store, point: TurningPoint, review: Review, game_id: int | None) -> None:
        super().__init__(for_words_and_chart)  # so the board stays where Study has it
        mistake = point if game_id is None else position_of(point, game_id, review.style, review.rules)
        self._problem = Problem(mistake, review.rules, point.comparison)
        self._store = store

    @property
    def answered(self) -> bool:
        """Whether the player has found or been shown a good move."""
        return self.phase in (Phase.FOLLOWING, Phase.DONE)

    def on_mount(self) -> None:
        self.pose(Attempt(self._problem, partial(record_answer, self._store, self._problem)))

    def headings(self) -> list[Paragraph]:
        number = format_count(self._problem.mistake.number)
        return [text(heading(_("Try move {number} again").format(number=number)), priority=Priority.DETAIL)]

    def question(self) -> str:
        return _("The game went wrong here. What would you play?")

    def way_on(self) -> Offer:
        return Offer("enter", _("go on"), "done")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "done":
            return self.phase is Phase.DONE
        return super().check_action(action, parameters)

    def action_done(self) -> None:
        self.close()
