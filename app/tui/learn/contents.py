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


class StepOption(Option):
    """A row that starts a step."""

    def __init__(self, step: Step, done: bool) -> None:
        mark, colour = ("✓", "$good") if done else ("·", "$muted")
        margin = (mark.rjust(CHIP_WIDTH + 3), f"{colour} on $background")  # outside the cursor's bar
        super().__init__(Content.assemble(margin, " ", step.title), id=step.label)
        self.step = step


class Contents(OptionList):
    """The chapters with their steps, and then practice. Choosing a step starts it."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def open_at(self, current: Step) -> None:
        """List the steps, with a tick for each that is done and the cursor on `current`."""
        done = done_steps(self.context.store)
        self.clear_options()
        for chapter in CHAPTERS:
            tile = chip(chapter.game.tile, appearance_of(self))
            self.add_option(Option(Content.assemble(tile, "  ", bold(chapter.title)), disabled=True))
            for step in chapter.steps:
                self.add_option(StepOption(step, step in done))
            self.add_option(Option("", disabled=True))
        self.add_option(StepOption(PracticeRound(), False))
        self.highlighted = self.get_option_index(current.label)
        self.call_after_refresh(self.scroll_to_highlight)

    def on_option_list_option_highlighted(self) -> None:
        if self.highlighted == 1:  # the cursor never reaches the heading above it
            self.scroll_home(animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        assert isinstance(event.option, StepOption)
        start_step(self, self.context, event.option.step)
