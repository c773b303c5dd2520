"""Trying one position in which the player went wrong. It asks before it tells."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from ..coach.plan import Plan
from ..coach.reasons.wording import fill
from ..coach.terms import Kind, Mistake
from ..engine import Cell, Direction, Rules, State
from ..game import strings
from ..language import _, join_sentences

if TYPE_CHECKING:
    from ..coach.compare import Comparison, Option

SEEDS_TRIED = 32  # a plan works with three seeds in four at least


@dataclass(frozen=True)
class Problem:
    """A mistake's position, with what is needed to judge an answer at once."""

    mistake: Mistake
    rules: Rules
    comparison: Comparison

    def find_plans(self) -> dict[Direction, Plan]:
        """The plan of each good move that begins one. It is slow."""
        from ..coach.planner import find_plan

        plans = {}
        for option in self.comparison.ranked:
            if not option.good:
                continue
            if plan := find_plan(self.mistake.grid, option.direction, self.rules, self.comparison.style):
                plans[option.direction] = plan
        return plans

    @property
    def is_fair(self) -> bool:
        """Whether the move played is still a mistake. An older release's coach may have judged it."""
        played = self.comparison.moves[self.mistake.played]
        return played is not None and not played.good


class Phase(Enum):
    ASKING = auto()
    FOLLOWING = auto()  # the answer has been played, and its plan goes on
    DONE = auto()


@dataclass(frozen=True)
class Feedback:
    """What to say after a key."""

    verdict: str
    good: bool | None = None
    """Whether the verdict is praise or blame, or None if it is neither."""
    detail: str = ""
    cells: tuple[Cell, ...] = ()
    """Those of the board as it stands that the detail is about."""


class Attempt:
    """A player's try at a problem. The first answer counts, and a reveal counts as a miss.

    The move of the game is named only afterwards: with two legal moves it would give the answer away.
    """

    def __init__(self, problem: Problem, on_answer: Callable[[bool], None]) -> None:
        self.problem = problem
        self.state = State.start(problem.rules, 0, problem.mistake.grid)
        self.moves: list[Direction] = []
        """Those made on the board: a good answer, and then the steps of its plan."""
        self.plans: Mapping[Direction, Plan] = {}
        """Set it from `problem.find_plans` while the player thinks. Until then an answer has no plan."""
        self.plan: Plan | None = None
        self.shows_steps = False
        """Whether the steps still to play are shown. At first the player has to find them."""
        self.missed = False
        self._on_answer = on_answer

    @property
    def phase(self) -> Phase:
        if not self.moves:
            return Phase.ASKING
        if self.plan and not self.plan.finished:
            return Phase.FOLLOWING
        return Phase.DONE

    @property
    def in_the_game(self) -> str:
        """The move that was played, and its fault. Show it only once there is an answer."""
        played = self.problem.mistake.played
        option = self.problem.comparison.moves[played]
        sentence = fill(_("The move in the game was {move}."), move=played)
        return join_sentences(sentence, option.reason if option else "")

    def move(self, direction: Direction) -> Feedback:
        """Judge a move. Only a good answer or its plan's next step is made on the board."""
        if direction not in self.state.legal_moves:
            return Feedback(strings.blocked(direction))
        if self.phase is Phase.ASKING:
            return self._judge(direction)
        return self._follow(direction)

    def reveal(self) -> Feedback:
        """Make the coach's move for the player: the answer, or the plan's next step."""
        if self.phase is Phase.DONE:
            return Feedback("")
        self.shows_steps = True
        if self.plan:
            step = self.plan.moves[self.plan.done]
            feedback = self._follow(step)
            return feedback if feedback.verdict else Feedback(_shown(step))
        self._count_miss()
        best = self.problem.comparison.ranked[0]
        self._play_answer(best.direction)
        return Feedback(_shown(best.direction), None, best.reason)

    def _judge(self, direction: Direction) -> Feedback:
        comparison = self.problem.comparison
        option = comparison.moves[direction]
        assert option is not None
        if option.good:
            return self._accept(option)
        verdict = fill(_("No, not {move}."), move=direction)
        if not self.missed:
            self._count_miss()
            return Feedback(verdict, False, _nudge(option.kind), option.cells)
        return Feedback(verdict, False, option.reason or comparison.preference(), option.cells)

    def _accept(self, option: Option) -> Feedback:
        if not self.missed:
            self._on_answer(True)
        self._play_answer(option.direction)
        if option.direction == self.problem.comparison.best:
            verdict = _("Yes, {move} is the coach's move.")
        else:
            verdict = _("Yes, {move} is good too.")
        return Feedback(fill(verdict, move=option.direction), True, option.reason)

    def _count_miss(self) -> None:
        if not self.missed:
            self.missed = True
            self._on_answer(False)

    def _play_answer(self, direction: Direction) -> None:
        """Make the move, with new tiles that let its plan be played to the end."""
        self.moves.append(direction)
        plan = self.plans.get(direction)
        start = _start_for(plan, self.state) if plan else None
        self.state = (start or self.state).move(direction)
        if plan and start:
            self.plan = plan.follow(direction, self.state.grid)

    def _follow(self, direction: Direction) -> Feedback:
        if self.plan is None or self.plan.finished:
            return Feedback("")
        step = self.plan.moves[self.plan.done]
        if direction != step:
            self.shows_steps = True
            return Feedback(fill(_("This plan goes on with {move}."), move=step))
        self.moves.append(direction)
        self.state = self.state.move(direction)
        self.plan = self.plan.follow(direction, self.state.grid)
        if self.phase is Phase.DONE:
            return Feedback(fill(_("{move} completes the plan."), move=direction), True)
        return Feedback("")


def _shown(direction: Direction) -> str:
    return fill(_("The coach's move was {move}."), move=direction)


def _start_for(plan: Plan, position: State) -> State | None:
    """The position with a seed whose new tiles do not spoil the plan."""
    for seed in range(SEEDS_TRIED):
        start = State.start(position.rules, seed, position.grid)
        if _can_be_followed(plan, start):
            return start
    return None


def _can_be_followed(plan: Plan, state: State) -> bool:
    for direction in plan.moves:
        state = state.move(direction)
        followed = plan.follow(direction, state.grid)
        if followed is None or followed.spoiled:
            return False
        plan = followed
    return True


def _nudge(kind: Kind | None) -> str:
    """What to look for after a first miss. It names no move."""
    if kind is None or kind is Kind.OTHER:
        return _("Picture the board after each move. What could the next one merge?")
    return kind.advice
