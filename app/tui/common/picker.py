"""One choice from a few, in a row."""

from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from .fitting import first_that_fits


class Picker(Widget, can_focus=True):
    """A row of choices. Unlike a RadioSet, it chooses as the arrows move and leaves Enter to the screen."""

    COMPONENT_CLASSES = {"picker--chosen"}
    BINDINGS = [Binding("left", "step(-1)"), Binding("right", "step(1)")]

    value = reactive("", init=False)

    @dataclass
    class Changed(Message):
        """Another choice has been made."""

        value: str

    def __init__(self, labels: dict[str, str], value: str) -> None:
        """`labels` has what is shown for each value."""
        super().__init__()
        self._labels = labels
        self.set_reactive(Picker.value, value)

    def render(self) -> Content:
        reverse = self.get_component_rich_style("picker--chosen").reverse  # a visual style leaves it out
        chosen = self.get_visual_style("picker--chosen") + Style(reverse=reverse)
        padded = Content("").join(self._choice(value, " ", chosen) for value in self._labels)
        tight = Content(" ").join(self._choice(value, "", chosen) for value in self._labels)
        return first_that_fits([padded, tight], self.size.width)

    def _choice(self, value: str, padding: str, chosen: Style) -> Content:
        label = Content(padding + self._labels[value] + padding).stylize(Style.from_meta({"choice": value}))
        return label.stylize(chosen) if value == self.value else label

    def watch_value(self, value: str) -> None:
        self.post_message(self.Changed(value))

    def action_step(self, step: int) -> None:
        values = list(self._labels)
        self.value = values[(values.index(self.value) + step) % len(values)]

    def on_click(self, event: events.Click) -> None:
        self.value = event.style.meta.get("choice", self.value)
