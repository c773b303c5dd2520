"""Trying again a position in which a game went wrong."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from ..coach.plan import Plan
from ..coach.reasons.wording import fill
from ..coach.terms import Kind
from ..engine import Cell, Direction, State
from ..game import strings
from ..language import _, join_sentences
from ..storage import PracticePosition

if TYPE_CHECKING:
    from ..coach.compare import Comparison, Option

SEEDS_TRIED = 32  # a plan works with three seeds in four at least


@dataclass(frozen=True)
class Problem:
    """A mistake's position, with what is needed to judge an answer at once."""

    mistake: PracticePosition
    comparison: Comparison
    plans: dict[Direction, Plan | None] = field(default_factory=dict)
    """The plan that each good move begins. Until `find_plans` has filled it, an answer has none."""

    def find_plans(self) -> None:
        """It is slow, so a screen calls it in another thread while the player thinks."""
        from ..coach.planner import find_plan

        for option in self.comparison.ranked:
            if option.good:
                move = option.direction
                self.plans[move] = find_plan(
                    self.mistake.grid, move, self.mistake.rules, self.comparison.style
                )

    @property
    def played(self) -> Option:
        """The coach's view of the move in the game."""
        return self.option(self.mistake.played)

    def option(self, direction: Direction) -> Option:
        return next(option for option in self.comparison.ranked if option.direction is direction)

    @property
    def in_the_game(self) -> str:
        """The move in the game, and its fault. Show it last, as it can give the answer away."""
        sentence = fill(_("The move in the game was {move}."), move=self.mistake.played)
        return join_sentences(sentence, self.played.reason)

    def start(self) -> Attempt:
        return Attempt(self, State.start(self.mistake.rules, 0, self.mistake.grid), Feedback())


class Feedback(NamedTuple):
    """What to say after a key."""

    verdict: str = ""
    good: bool | None = None
    """Whether the verdict is praise or blame, or None if it is neither."""
    detail: str = ""
    cells: tuple[Cell, ...] = ()
    """The cells that the detail is about."""


@dataclass(frozen=True)
class Attempt:
    """A player's try at a problem: an answer, and then the steps of its plan. Each action gives a new one."""

    problem: Problem
    state: State
    feedback: Feedback
    right: bool | None = None
    """Whether the first answer was right, once there is one. Asking to be shown counts as wrong."""
    moves: tuple[Direction, ...] = ()
    """Those made on the board. A wrong move is not made."""
    plan: Plan | None = None
    shows_steps: bool = False
    """Whether the plan's steps are shown. At first the player has to find them."""

    @property
    def next_step(self) -> Direction | None:
        return self.plan.next_move if self.plan else None

    @property
    def done(self) -> bool:
        return bool(self.moves) and not self.next_step

    def move(self, direction: Direction) -> Attempt:
        """Judge a move, before the attempt is `done`."""
        if direction not in self.state.legal_moves:
            return replace(self, feedback=Feedback(strings.blocked(direction)))
        if not self.next_step:
            return self._judge(self.problem.option(direction))
        if direction is self.next_step:
            return self._take_step(direction)
        correction = fill(_("This plan goes on with {move}."), move=self.next_step)
        return replace(self, feedback=Feedback(correction), shows_steps=True)

    def reveal(self) -> Attempt:
        """Make the coach's move for the player: the answer, or the plan's next step."""
        if self.next_step:
            return replace(self._take_step(self.next_step), shows_steps=True)
        best = self.problem.comparison.ranked[0]
        feedback = Feedback(fill(_("The coach would play {move}."), move=best.direction), None, best.reason)
        return replace(self._answer(best.direction), feedback=feedback, right=False, shows_steps=True)

    def _judge(self, option: Option) -> Attempt:
        move = option.direction
        is_first = self.right is None
        if option.good:
            is_best = move is self.problem.comparison.best
            praise = _("Yes, {move} is the coach's move.") if is_best else _("Yes, {move} is good too.")
            feedback = Feedback(fill(praise, move=move), True, option.reason)
            return replace(self._answer(move), feedback=feedback, right=is_first)
        if is_first:
            detail = (option.kind or Kind.OTHER).advice  # it names no move
        else:
            detail = option.reason or self.problem.comparison.preference()
        feedback = Feedback(fill(_("No, not {move}."), move=move), False, detail, option.cells)
        return replace(self, feedback=feedback, right=False)

    def _answer(self, direction: Direction) -> Attempt:
        """Make the move, with new tiles that let its plan be played to the end."""
        if plan := self.problem.plans.get(direction):
            for seed in range(SEEDS_TRIED):
                start = replace(self, state=State.start(self.state.rules, seed, self.state.grid), plan=plan)
                if start._can_finish():
                    return start._take_step(direction)
        return self._take_step(direction)

    def _can_finish(self) -> bool:
        if self.next_step:
            return self._take_step(self.next_step)._can_finish()
        return bool(self.plan and self.plan.finished)

    def _take_step(self, direction: Direction) -> Attempt:
        state = self.state.move(direction)
        plan = self.plan.follow(direction, state.grid) if self.plan else None
        feedback = Feedback(_("The plan worked."), True) if plan and plan.finished else Feedback()
        return replace(self, state=state, moves=(*self.moves, direction), plan=plan, feedback=feedback)
