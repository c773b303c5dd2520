"""A number under its label."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ..render.appearance import Appearance
from ..render.digits import figure, large_text


class Figure(Widget):
    """A labelled number or time, in digits as large as its region allows. One row puts the label first."""

    label = reactive("")
    value: reactive[int | str | None] = reactive(None)
    gain = reactive(0)
    """What the last move added."""
    appearance = reactive(Appearance())

    def __init__(self, label: str, value: int | str | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.label, self.value = label, value

    def render(self) -> Content:
        width, height = self.size
        if self.value is None:
            return Content()
        text = self.value if isinstance(self.value, str) else figure(self.value, width - 1)
        gain = (f" +{self.gain:,}" if 0 < self.gain < 10**5 else "", "bold $key")
        if height > 1:
            return Content.assemble((self.label.upper(), "$muted"), gain, "\n", self._largest(text))
        label = f"{self.label} " if len(self.label + text) < width else ""
        line = Content.assemble((label, "$muted"), (text, "bold"))
        return Content.assemble(line, gain) if line.cell_length + len(gain[0]) < width else line

    def _largest(self, text: str) -> Content:
        for scale in range((self.size.height - 1) // 3, 0, -1):
            lines = large_text(text, scale, self.appearance)
            if len(lines[0]) < self.size.width:
                return Content("\n".join(lines))
        return Content.styled(text, "bold")
