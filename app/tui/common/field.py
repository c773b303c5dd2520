"""The parts of a form: a line to type in, and the label and note that go with it."""

from collections.abc import Callable

from textual import events, on
from textual.app import ComposeResult
from textual.validation import ValidationResult, Validator
from textual.widget import Widget
from textual.widgets import Input, Static

from .prose import Prose


def is_a_save(pasted: str) -> bool:
    """Whether pasted text is a board itself, and not a name or a code: several lines, JSON or Java."""
    return len(pasted.strip().splitlines()) > 1 or pasted.count("{") > 1


class Parses(Validator):
    """Valid if a parser takes the text. Otherwise the parser's own words say why not."""

    def __init__(self, parse: Callable[[str], object]) -> None:
        super().__init__()
        self._parse = parse

    def validate(self, value: str) -> ValidationResult:
        try:
            self._parse(value)
        except ValueError as error:
            return self.failure(str(error))
        return self.success()


class Field(Input):
    """An Input of one row that may be empty, and that leaves `?` to open help."""

    def __init__(self, name: str, value: str, parse: Callable[[str], object]) -> None:
        super().__init__(
            value, id=name, validators=Parses(parse), validate_on=[], valid_empty=True, compact=True
        )
        self.cursor_blink = False  # a blink would be the only thing written while nobody types

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key != "question_mark" and super().check_consume_key(key, character)

    def on_paste(self, event: events.Paste) -> None:
        """An Input would keep the first line and drop the rest, so more than that is left to the screen."""
        if is_a_save(event.text):
            event.prevent_default()


class Question(Widget):
    """A label, the widget that takes the answer, and a note that explains it or says what is wrong."""

    def __init__(self, label: str, answer: Widget, *, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.answer = answer
        self._label = label
        self._note = Prose(classes="note")

    def compose(self) -> ComposeResult:
        yield Static(self._label, classes="label", markup=False)
        yield self.answer
        yield self._note

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _show_focus(self) -> None:
        """Textual does not restyle a widget's children for `:focus-within`."""
        self.set_class(self.answer.has_focus, "-focused")

    def explain(self, note: str, *, warns: bool = False) -> None:
        self._note.set_class(warns, "-warns").update(note)

    def check(self) -> bool:
        """Whether the answer will do. If not, the note says why."""
        result = self.answer.validate(self.answer.value) if isinstance(self.answer, Field) else None
        if result and not result.is_valid:
            self.explain(result.failure_descriptions[0], warns=True)
            return False
        return True
