"""A number under its label."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ..render.digits import figure


class Figure(Widget):
    """A labelled number. With one row to itself, the label stands before the number, if it fits."""

    value: reactive[int | None] = reactive(None)
    gain = reactive(0)
    """What the last move added."""

    def __init__(self, label: str, *, commas: bool = True) -> None:
        super().__init__(id=label.lower())
        self._label, self._commas = label, commas

    def render(self) -> Content:
        width, height = self.size
        if self.value is None:
            return Content()
        number = figure(self.value, width - 1)
        number = number if self._commas else number.replace(",", "")
        gain = (f" +{figure(self.gain, 5)}" if 0 < self.gain < 10**5 else "", "bold $key")
        if height > 1:
            return Content.assemble((self._label.upper(), "$muted"), gain, "\n", (number, "bold"))
        label = f"{self._label} " if len(self._label + number) + 1 < width else ""
        line = Content.assemble((label, "$muted"), (number, "bold"))
        return Content.assemble(line, gain) if line.cell_length + len(gain[0]) < width else line
