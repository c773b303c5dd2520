"""What a player chooses before a game: the mode, the size and the winning number."""

import operator
import re
from dataclasses import dataclass
from enum import StrEnum
from reprlib import repr as short_repr
from typing import Any

from ..language import _, format_count
from .checked import as_grid
from .errors import RulesError
from .grid import Grid

MIN_SIDE = 2
MAX_SIDE = 20
DEFAULT_TARGET = 2048
MAX_DIGITS = 4000  # Python refuses to read or print a number of more than 4,300
_LONGEST_QUOTE = 24


class Mode(StrEnum):
    """How a game starts and which tiles it deals.

    twos     one 2 in a random cell to start, and every new tile is a 2
    corner   one 2 in the bottom right corner to start, and every new tile is a 2
    classic  the original game: two random tiles to start, and one new tile in ten is a 4
    """

    TWOS = "twos"
    CORNER = "corner"
    CLASSIC = "classic"

    @property
    def side(self) -> int:
        """The board's side, unless the player chooses another."""
        return 5 if self is Mode.TWOS else 4


@dataclass(frozen=True, slots=True)
class Rules:
    """A game's mode, size and winning number. Sides are 2 to 20. Anything else raises `RulesError`."""

    mode: Mode = Mode.TWOS
    rows: int = 5
    columns: int = 5
    target: int = DEFAULT_TARGET

    def __post_init__(self) -> None:
        # Rules that compare equal must play alike, so "classic" is stored as Mode.CLASSIC.
        object.__setattr__(self, "mode", _as_mode(self.mode))
        for name in ("rows", "columns", "target"):
            object.__setattr__(self, name, as_whole_number(getattr(self, name), name))
        check_size(self.rows, self.columns)
        if self.target < 1:
            raise RulesError("The winning number must be 1 or more.")

    def __str__(self) -> str:
        """The rules in English, for programs and logs."""
        return f"{self.mode.title()} {self.rows}x{self.columns} to {self.target}"

    @property
    def fours_in_ten(self) -> int:
        """How many new tiles in ten are a 4; the rest are a 2."""
        return 1 if self.mode is Mode.CLASSIC else 0

    @property
    def largest_tile(self) -> int:
        """The most that an empty board can reach: each doubling needs one more cell."""
        largest_new_tile = 4 if self.fours_in_ten else 2
        return largest_new_tile << (self.rows * self.columns - 1)

    def checked_grid(self, rows: object) -> Grid:
        """Rows from outside as a grid of this size. Raises `BoardError`, or `RulesError` for another size."""
        grid = as_grid(rows)
        if len(grid) != self.rows or len(grid[0]) != self.columns:
            raise RulesError(f"The board must be {self.rows}x{self.columns}.")
        return grid


def as_whole_number(value: Any, name: str) -> int:
    """An argument as an `int`. Raises `RulesError` for text, a fraction, True and the like."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise RulesError(f"{name} must be a whole number, not {short_repr(value)}.")
    return operator.index(value)


def check_size(rows: int, columns: int, longest: int = MAX_SIDE) -> None:
    """Raise `RulesError` unless a board can have this size."""
    if min(rows, columns) < MIN_SIDE or max(rows, columns) > longest:
        message = _("The board size cannot be {rows}x{columns}: each side must be {least} to {most}.")
        raise RulesError(message.format(rows=rows, columns=columns, least=MIN_SIDE, most=longest))


def parse_size(text: str) -> tuple[int, int]:
    """Rows and columns from `5` or `3x4`."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×*]\s*(\d{1,9})\s*)?", text)
    if not match:
        message = _("{text} is not a board size: use 5 or 3x4, with sides from 2 to 20.")
        raise RulesError(message.format(text=quote(text)))
    rows = int(match[1])
    columns = int(match[2] or match[1])
    check_size(rows, columns)
    return rows, columns


def format_size(rows: int, columns: int) -> str:
    """The shortest text that `parse_size` reads back."""
    return str(rows) if rows == columns else f"{rows}x{columns}"


def parse_target(text: str) -> int:
    """A winning number from `2048` or `2,048`."""
    if len(text) > MAX_DIGITS:
        message = _("The winning number can have at most {count} digits.")
        raise RulesError(message.format(count=format_count(MAX_DIGITS)))
    if re.fullmatch(r"\s*(\d+|\d{1,3}(,\d{3})+)\s*", text):
        target = int(text.replace(",", ""))
        if target >= 1:
            return target
    raise RulesError(_("{text} is not a winning number: use a whole number from 1.").format(text=quote(text)))


def parse_seed(text: str) -> int:
    """A seed from any whole number."""
    digits = text.strip().removeprefix("-")
    if len(text) > MAX_DIGITS or not digits.isdecimal():
        raise RulesError(_("{text} is not a seed: use a whole number.").format(text=quote(text)))
    return int(text)


def quote(text: str) -> str:
    """A player's text for a message: short, and with control characters spelled out."""
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 3] + "..."
    return repr(text)


def _as_mode(value: Any) -> Mode:
    try:
        return Mode(value)
    except ValueError:
        raise RulesError(f"{short_repr(value)} is not a mode: use twos, corner or classic.") from None
