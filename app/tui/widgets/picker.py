"""One choice from a few, in a row."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget


class Picker(Widget, can_focus=True):
    """A row of choices. Unlike a RadioSet, it chooses as the arrows move and leaves Enter to the screen."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"picker--chosen"}
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]

    value = reactive("", init=False)

    @dataclass
    class Changed(Message):
        """Another choice has been made."""

        value: str

    def __init__(self, choices: list[str], value: str) -> None:
        super().__init__()
        self._choices = choices
        self.set_reactive(Picker.value, value)

    def render(self) -> Content:
        reverse = self.get_component_rich_style("picker--chosen").reverse  # a visual style leaves it out
        chosen = self.get_visual_style("picker--chosen") + Style(reverse=reverse)
        roomy = sum(len(choice) + 2 for choice in self._choices) <= self.size.width
        pad, gap = (" ", "") if roomy else ("", " ")
        return Content(gap).join(
            Content(pad + choice.title() + pad).stylize(
                (chosen if choice == self.value else Style()) + Style.from_meta({"choice": choice})
            )
            for choice in self._choices
        )

    def watch_value(self, value: str) -> None:
        self.post_message(self.Changed(value))

    def action_step(self, step: int) -> None:
        self.value = self._choices[(self._choices.index(self.value) + step) % len(self._choices)]

    def on_click(self, event: events.Click) -> None:
        self.value = event.style.meta.get("choice", self.value)
