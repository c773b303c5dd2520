"""What the readers return, and the checks that they share."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..engine import Grid, place
from ..engine.board_file import cell_value
from ..engine.grid import empty_grid
from ..engine.rules import MAX_DIGITS, check_size, quote
from ..engine.state import Step
from ..language import _

MAX_MOVES = 1_000_000
START_TILES = 2


class FormatError(ValueError):
    """Text that is damaged, ambiguous or of no known format. The message is for the player."""


@dataclass(frozen=True)
class Position:
    """A board and its score."""

    grid: Grid
    score: int = 0
    format: str | None = None
    """The name of the other program's format, such as "term2048". None for a board file of our own."""
    notices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Replay:
    """A game as another program listed it. Its moves have yet to be checked against the rules."""

    start: Grid
    steps: Sequence[Step]
    format: str


def damaged() -> FormatError:
    """The error for a save whose own syntax is broken."""
    return FormatError(_("It is damaged or cut short."))


def filled_lines(text: str) -> list[str]:
    """The lines that are not blank, trimmed."""
    return [line.strip() for line in text.splitlines() if line.strip()]


def score_of(text: str) -> int:
    """The score that a save gives as text."""
    if not text.isdecimal() or len(text) > MAX_DIGITS:
        raise FormatError(_("{text} is not a score.").format(text=quote(text)))
    return int(text)


def grid_of(cells: Sequence[Sequence[str]], rows: int, columns: int) -> Grid:
    """Rows of tiles from rows of text, which must be of the size given."""
    check_size(rows, columns)
    if len(cells) < rows:
        raise FormatError(_("Row {row} is missing.").format(row=len(cells) + 1))
    grid = []
    for number, row in enumerate(cells, 1):
        if number > rows or len(row) != columns:
            message = _("Row {row} does not fit a {rows}x{columns} board.")
            raise FormatError(message.format(row=number, rows=rows, columns=columns))
        grid.append(tuple(_tile(cell, number) for cell in row))
    return tuple(grid)


def check_length(records: int) -> None:
    """Refuse a replay that is too short or too long. It has a record for each start tile and each move."""
    if records < START_TILES:
        raise FormatError("It ends before its two start tiles.")
    if records - START_TILES > MAX_MOVES:
        raise FormatError(f"It is too long: a replay can have at most {MAX_MOVES:,} moves.")


def record_name(index: int) -> str:
    """What a replay's record is called at the start of a message."""
    if index < START_TILES:
        return f"Start tile {index + 1}"
    return f"Move {index - START_TILES + 1}"


def replay_of(steps: Sequence[Step], rows: int, columns: int, name: str) -> Replay:
    """The replay of these steps. The first two are the start tiles, and their directions mean nothing."""
    start = empty_grid(rows, columns)
    for index, (_direction, ((row, column), tile)) in enumerate(steps):
        if row >= rows or column >= columns:
            raise FormatError(f"{record_name(index)} puts a tile outside the {rows}x{columns} board.")
        if index < START_TILES:
            if start[row][column]:
                raise FormatError("Its two start tiles are in the same cell.")
            start = place(start, (row, column), tile)
    return Replay(start, steps[START_TILES:], name)


def _tile(text: str, row: int) -> int:
    tile = cell_value(text)
    if tile is None:
        raise FormatError(_("{text} in row {row} is not a tile.").format(text=quote(text), row=row))
    return tile
