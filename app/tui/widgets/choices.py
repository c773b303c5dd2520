"""A screen's keys in two parts: a list of its own choices, and a footer with the rest."""

from textual.content import Content

from ..bindings import KeyHint
from .key_bar import KeyBar, clickable

_GENERAL = {"app.games", "app.online", "app.next_theme", "app.help", "app.quit"}
_ROOM_FOR_HELP = 48  # columns; in fewer, the first choice matters more


class Choices(KeyBar):
    """One key on each line. The first, which Enter chooses, is highlighted."""

    def validate_hints(self, hints: list[KeyHint]) -> list[KeyHint]:
        return [hint for hint in hints if not hint.keys.keys() & _GENERAL]

    def watch_hints(self, hints: list[KeyHint]) -> None:
        if hints:  # it keeps its place while another screen is in front
            self.styles.height = len(hints)

    def render(self) -> Content:
        lines: list[Content] = []
        for hint in self.hints:
            name, label = f" {hint.names[0]:<7}", hint.label.capitalize()
            if lines:
                line = Content.assemble((name, "bold $key"), label)
            else:
                line = Content.styled(f"{name}{label}".ljust(self.size.width), self._first_style)
            lines.append(clickable(hint, line))
        return Content("\n").join(lines)

    @property
    def _first_style(self) -> str:
        colour = "$good" if self.has_class("-good") else "$key"
        return f"bold reverse {colour} on $background"


class OtherKeys(KeyBar):
    """The keys that a list of choices leaves out, or all of them while that list is hidden."""

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices

    def validate_hints(self, hints: list[KeyHint]) -> list[KeyHint]:
        if self._choices.display:
            return [hint for hint in hints if hint.keys.keys() & _GENERAL]
        return [it for it in hints if "app.help" not in it.keys or self.app.size.width >= _ROOM_FOR_HELP]
