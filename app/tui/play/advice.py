"""A hint on screen, from when it is given until its plan is done or left."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.content import Content

from ...engine import Direction, Grid
from ...language import _
from ..coach.names import move_name
from ..coach.plan_steps import PlanSteps
from ..common.paragraphs import Paragraph, Priority, muted, status, text, verdict

if TYPE_CHECKING:
    from ...coach.hint import Hint
    from ...coach.plan import Plan


@dataclass(frozen=True)
class Advice:
    """A hint, and how far its plan has been followed."""

    hint: Hint
    plan: Plan | None

    def after(self, direction: Direction, grid: Grid) -> Advice | None:
        """The advice once a move has led to this grid, or None if it no longer applies."""
        if not self.plan or self.plan.finished or self.plan.spoiled:
            return None
        plan = self.plan.follow(direction, grid)
        return Advice(self.hint, plan) if plan else None

    @property
    def next_move(self) -> Direction | None:
        if not self.plan:
            return self.hint.direction
        if self.plan.finished or self.plan.spoiled:
            return None
        return self.plan.steps[self.plan.done].direction

    def paragraphs(self) -> list[Paragraph]:
        reason = text(muted(self.hint.reason), priority=Priority.USEFUL)
        also = text(muted(self.hint.also_sentence), priority=Priority.USEFUL)
        if not self.plan:
            move = Content.assemble((_("Hint"), "bold"), "  ", (move_name(self.hint.direction), "bold $key"))
            return [text(move), text(self.hint.reason), also]

        steps = PlanSteps(self.plan)
        if self.plan.spoiled:
            spoiled = status(_("The new tile spoiled the plan. Press space for another."))
            return [PlanSteps(self.plan, priority=Priority.USEFUL), text(spoiled)]
        if self.plan.finished:
            return [steps, text(verdict(_("The plan worked."), good=True), priority=Priority.USEFUL)]
        return [steps] if self.plan.done else [steps, reason, also]
