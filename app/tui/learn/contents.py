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

    def __init__(self, prompt: Content, step: Step) -> None:
        super().__init__(Content(" " * (CHIP_WIDTH + 2)) + prompt, id=step.label)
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
                ticked = Content.assemble(("✓ ", "$good"), (step.title, "dim"))
                self.add_option(StepOption(ticked if step in done else Content(f"· {step.title}"), step))
            self.add_option(Option("", disabled=True))
        self.add_option(StepOption(bold(PracticeRound().title), PracticeRound()))
        self.highlighted = self.get_option_index(current.label)
        self.call_after_refresh(self.scroll_to_highlight)

    def on_option_list_option_highlighted(self) -> None:
        if self.highlighted == 1:  # the cursor never reaches the heading above it
            self.scroll_home(animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        assert isinstance(event.option, StepOption)
        start_step(self, self.context, event.option.step)
