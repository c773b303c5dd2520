"""What the readers return, and the checks that they share."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..engine import Grid, place
from ..engine.grid import is_tile
from ..engine.rules import MAX_DIGITS, MAX_SIDE, MIN_SIDE, quote
from ..engine.state import Step

MAX_MOVES = 1_000_000


class FormatError(ValueError):
    """Text that is damaged, ambiguous or of no known format. The message is for the player."""


@dataclass(frozen=True)
class Position:
    """A board and its score."""

    grid: Grid
    score: int = 0
    format: str | None = None
    """The other program's format, such as "a term2048 save". None for a board file of our own."""
    notices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Replay:
    """A game as another program listed it. Its moves have yet to be checked against the rules."""

    start: Grid
    steps: Sequence[Step]
    format: str


def filled_lines(text: str) -> list[str]:
    """The lines that are not blank, trimmed."""
    return [line.strip() for line in text.splitlines() if line.strip()]


def whole_number(text: str, what: str) -> int:
    if not text.isdecimal() or len(text) > MAX_DIGITS:
        raise FormatError(f"{quote(text)} is not a {what}")
    return int(text)


def check_size(rows: int, columns: int, longest: int = MAX_SIDE) -> None:
    if not MIN_SIDE <= min(rows, columns) <= max(rows, columns) <= longest:
        raise FormatError(f"the board is {rows}x{columns}, but each side must be {MIN_SIDE} to {longest}")


def grid_of(cells: Sequence[Sequence[str]], rows: int, columns: int) -> Grid:
    """Rows of tiles from rows of text, which must be of the size given."""
    check_size(rows, columns)
    if len(cells) != rows:
        raise FormatError(f"it should have {rows} rows, but has {len(cells)}")
    for number, row in enumerate(cells, 1):
        if len(row) != columns:
            raise FormatError(f"row {number} should have {columns} cells, but has {len(row)}")
    return tuple(tuple(_tile(cell, number) for cell in row) for number, row in enumerate(cells, 1))


def check_length(records: int) -> None:
    """Refuse a replay that is too short or too long. It has a record for each start tile and each move."""
    if records < 2:
        raise FormatError("it ends before its two start tiles")
    if records - 2 > MAX_MOVES:
        raise FormatError(f"too long; it can have at most {MAX_MOVES:,} moves")


def record_name(index: int) -> str:
    return f"start tile {index + 1}" if index < 2 else f"move {index - 1}"


def replay_of(steps: Sequence[Step], rows: int, columns: int, name: str) -> Replay:
    """The replay of these steps. The first two are the start tiles, and their directions mean nothing."""
    for index, (_, new) in enumerate(steps):
        if new.cell[0] >= rows or new.cell[1] >= columns:
            raise FormatError(f"{record_name(index)} puts a tile outside the {rows}x{columns} board")
    (_, first), (_, second) = steps[:2]
    if first.cell == second.cell:
        raise FormatError("its two start tiles are in the same cell")
    start = place(place(((0,) * columns,) * rows, first.cell, first.tile), second.cell, second.tile)
    return Replay(start, steps[2:], name)


def _tile(text: str, row: int) -> int:
    if text.isdecimal() and len(text) <= MAX_DIGITS and (int(text) == 0 or is_tile(int(text))):
        return int(text)
    raise FormatError(f"{quote(text)} in row {row} is not a tile")
