"""A line to type in."""

from collections.abc import Callable

from textual.validation import ValidationResult, Validator
from textual.widgets import Input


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
