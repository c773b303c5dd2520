"""What a player chooses before a game: the mode, the size and the winning number."""

import re
from dataclasses import dataclass
from enum import StrEnum

MIN_SIDE, MAX_SIDE = 2, 20
DEFAULT_TARGET = 2048
MAX_DIGITS = 4000  # Python refuses to read or print a number of more than 4,300


class RulesError(ValueError):
    """A size, winning number, start or new tile that no game can have. The message is for the player."""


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
    """A game's mode, size and winning number. Sides are 2 to 20, or it raises `RulesError`."""

    mode: Mode = Mode.TWOS
    rows: int = 5
    columns: int = 5
    target: int = DEFAULT_TARGET

    def __post_init__(self) -> None:
        _check_size(self.rows, self.columns)
        if self.target < 1:
            raise RulesError("The winning number must be 1 or more.")

    def __str__(self) -> str:
        return f"{self.mode.title()} {self.rows}x{self.columns} to {self.target}"

    @property
    def fours_in_ten(self) -> int:
        """How many new tiles in ten are a 4; the rest are a 2."""
        return 1 if self.mode is Mode.CLASSIC else 0

    @property
    def largest_tile(self) -> int:
        """The most that an empty board can reach: each doubling needs one more cell."""
        return (4 if self.fours_in_ten else 2) << (self.rows * self.columns - 1)


def parse_size(text: str) -> tuple[int, int]:
    """Rows and columns from `5` or `3x4`."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×*]\s*(\d{1,9})\s*)?", text)
    if not match:
        raise RulesError(f"{quote(text)} is not a board size: use 5 or 3x4, with sides from 2 to 20.")
    rows, columns = int(match[1]), int(match[2] or match[1])
    _check_size(rows, columns)
    return rows, columns


def format_size(rows: int, columns: int) -> str:
    """The shortest text that `parse_size` reads back."""
    return str(rows) if rows == columns else f"{rows}x{columns}"


def parse_target(text: str) -> int:
    """A winning number from `2048` or `2,048`."""
    if len(text) > MAX_DIGITS:
        raise RulesError(f"The winning number can have at most {MAX_DIGITS:,} digits.")
    if not re.fullmatch(r"\s*(\d+|\d{1,3}(,\d{3})+)\s*", text) or not int(text.replace(",", "")):
        raise RulesError(f"{quote(text)} is not a winning number: use a whole number from 1.")
    return int(text.replace(",", ""))


def quote(text: str) -> str:
    """A player's text for a message: short, and with control characters spelled out."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def _check_size(rows: int, columns: int) -> None:
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= columns <= MAX_SIDE):
        raise RulesError(
            f"A board size of {rows}x{columns} will not do: each side is {MIN_SIDE} to {MAX_SIDE}."
        )
