"""A hint's plan, as a paragraph whose steps tick off."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size

from ...coach.plan import Plan
from ..board.chips import with_chip
from ..board.painter import ARROWS
from ..common.fitting import cell, wrap
from ..common.paragraphs import CHOSEN, Paragraph
from ..theme.appearance import Appearance
from .names import move_name

_WIDEST = 40


@dataclass(frozen=True)
class PlanSteps(Paragraph):
    """What the plan makes, and then its steps with the next one marked."""

    plan: Plan

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        steps = self.plan.steps
        width = min(room.width, _WIDEST)
        labels = [self._label(index, appearance) for index in range(len(steps))]
        names = [move_name(step.direction) for step in steps]
        if max(map(cell_len, names)) + 3 + max(label.cell_length for label in labels) > width:
            names = [ARROWS[step.direction] for step in steps]
        name_width = max(map(cell_len, names)) + 1

        lines = [*wrap(self._headline(appearance), room.width), Content()]
        for index, (name, label) in enumerate(zip(names, labels, strict=True)):
            name = cell(name, name_width)
            if index < self.plan.done:
                lines.append(Content.assemble(("✓", "$good"), " ", (name + self._words(index), "$muted")))
            elif index == self.plan.done and not self.plan.spoiled:
                lines.append(Content.styled(cell(f"  {name}{self._words(index)}", width), CHOSEN))
            else:
                lines.append(Content.assemble("  ", name, label))
        return lines

    def in_one_run(self, appearance: Appearance) -> Content:
        arrows = "".join(ARROWS[step.direction] for step in self.plan.steps[self.plan.done :])
        return Content.assemble(
            ("✓" * self.plan.done, "$good"), (arrows, "bold $key"), " ", self._headline(appearance)
        )

    def _headline(self, appearance: Appearance) -> Content:
        return with_chip(self.plan.headline, self.plan.makes, appearance).stylize_before("bold")

    def _label(self, index: int, appearance: Appearance) -> Content:
        return with_chip(self._words(index), self.plan.steps[index].makes, appearance).stylize_before(
            "$muted"
        )

    def _words(self, index: int) -> str:
        step = self.plan.steps[index]
        return f"{step.label} {step.makes}" if step.makes else step.label
