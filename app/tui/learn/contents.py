"""The course's table of contents."""

from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ...learning.course import done_steps
from ...learning.lessons import CHAPTERS
from ...learning.steps import PracticeRound, Step
from ..board.chips import CHIP_WIDTH, chip
from ..common.text import bold
from ..context import Context
from ..next_step import start_step
from ..theme.appearance import appearance_of

_ROWS_FOR_GAPS = 30


class StepOption(Option):
    """A row that starts a step."""

    def __init__(self, step: Step, mark: str) -> None:
        super().__init__(Content(f"{mark:>{CHIP_WIDTH}}  {step.title}").highlight_regex("✓", style="bold"))
        self.step = step


class Contents(OptionList):
    """The chapters with their steps, and then practice. Choosing a step starts it."""

    def __init__(self, context: Context, first: Step) -> None:
        """The cursor starts on `first`."""
        super().__init__()
        self.context = context
        self._first = first

    def on_mount(self) -> None:
        done = done_steps(self.context.store)
        gap = "\n" if self.app.size.height >= _ROWS_FOR_GAPS else ""
        for chapter in CHAPTERS:
            tile = chip(chapter.game.tile, appearance_of(self))
            self.add_option(Option(Content.assemble(gap, tile, "  ", bold(chapter.title)), disabled=True))
            for step in chapter.steps:
                self._add_step(step, "✓" if step in done else "·")
        self._add_step(PracticeRound(), "")

    def _add_step(self, step: Step, mark: str) -> None:
        self.add_option(StepOption(step, mark))
        if step == self._first:
            self.highlighted = self.option_count - 1

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        assert isinstance(event.option, StepOption)
        start_step(self, self.context, event.option.step)
