"""A seed as it is typed, after `--seed` or after `new`."""

from ..engine.rules import MAX_DIGITS, quote
from ..game import SetupError
from ..language import _


def parse_seed(text: str) -> int:
    digits = text.strip().removeprefix("-")
    if len(text) > MAX_DIGITS or not digits.isdecimal():
        raise SetupError(_("{text} is not a seed: use a whole number.").format(text=quote(text)))
    return int(text)
