"""From a board file's rows to its board.

Each line is a row, a border or a title. Titles may stand above and below the rows; whatever is neither
clearly a title nor a border is held to be a row, so that a typing mistake is refused and never skipped.
"""

import math
import re
from itertools import pairwise
from string import ascii_uppercase

from ...language import _, format_count
from ..errors import BoardError, RulesError
from ..grid import Grid, Line
from ..rules import MAX_DIGITS, MIN_SIDE, check_size, quote
from .cells import EMPTY_CELLS, as_typed, cell_value
from .rows import WORD, Row, several_boards, split_rows, unclear_blank_row

_EXPONENT_ROWS = re.compile(r"(?=(.*/)?0)(\d{4}/){4}")


def read_board(text: str) -> Grid:
    """The board in a board file's text. Raises `BoardError`."""
    every_row = split_rows(text)
    untitled = _without_titles(every_row)
    rows = _without_gaps(untitled, titled=len(untitled) < len(every_row))
    if _are_several_squares(rows):
        raise several_boards()
    _refuse_exponent_rows(rows)
    grid = tuple(map(_tiles, rows))
    _refuse_uneven_rows(rows)
    if len(grid) == 1 or len(grid[0]) == 1:
        grid = _square([tile for line in grid for tile in line])
    try:
        check_size(len(grid), len(grid[0]))
    except RulesError as error:
        raise BoardError(str(error)) from None
    return grid


def fold(tiles: list[int], width: int) -> Grid:
    """Tiles in reading order, cut into rows."""
    return tuple(tuple(tiles[start : start + width]) for start in range(0, len(tiles), width))


def _tiles(row: Row) -> Line:
    tiles = []
    for cell in row.cells:
        if len(cell) > MAX_DIGITS:
            message = _("Line {line}: a number can have at most {count} digits.")
            raise BoardError(message.format(line=row.line_number, count=format_count(MAX_DIGITS)))
        tile = 0 if cell in EMPTY_CELLS else cell_value(cell)
        if tile is None:
            message = _("Line {line}: {text} is not a tile. Use 0, 2, 4, 8, 16... (# starts a comment).")
            raise BoardError(message.format(line=row.line_number, text=quote(as_typed(cell, row.line))))
        tiles.append(tile)
    return tuple(tiles)


def _square(tiles: list[int]) -> Grid:
    """One row or one column of numbers, as the square that it lists."""
    side = math.isqrt(len(tiles))
    if side < MIN_SIDE or side * side != len(tiles):
        message = _(
            "One row or column of {count} cannot fill a square board. Write each row on its own line."
        )
        raise BoardError(message.format(count=len(tiles)))
    return fold(tiles, side)


def _refuse_exponent_rows(rows: list[Row]) -> None:
    """Refuse four groups such as `0016`, which may be four tiles or the rows of a hex code."""
    groups = rows[0].cells if len(rows) == 1 else [" ".join(row.cells) for row in rows]
    if _EXPONENT_ROWS.fullmatch("/".join(groups) + "/"):
        message = _(
            "Line {line} may be a tile or a row of exponents. "
            "Write tiles with no 0 in front, or the code alone."
        )
        raise BoardError(message.format(line=rows[0].line_number))


def _refuse_uneven_rows(rows: list[Row]) -> None:
    widths = [len(row.cells) for row in rows]
    usual_width = max(dict.fromkeys(widths), key=widths.count)
    usual_line = rows[widths.index(usual_width)].line_number
    for row, width in zip(rows, widths, strict=True):
        if width != usual_width:
            message = _("Uneven rows: line {line} is {width} wide, but line {other_line} is {other_width}.")
            raise BoardError(
                message.format(
                    line=row.line_number, width=width, other_line=usual_line, other_width=usual_width
                )
            )


def _are_several_squares(rows: list[Row]) -> bool:
    """Whether the rows are equal squares, which stand further apart than the rows within them."""
    side = len(rows[0].cells)
    if side < MIN_SIDE or len(rows) == side or len(rows) % side:
        return False
    within = []
    between = []
    for count, (above, below) in enumerate(pairwise(rows), 1):
        distance = below.line_number - above.line_number
        if count % side:
            within.append(distance)
        else:
            between.append(distance)
    return min(between) > max(within)


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drop the titles above and below. One between two rows is kept, to be refused by its line."""
    kept = [index for index, row in enumerate(rows) if not _is_title(row)]
    if not kept:
        raise BoardError(_("No rows of numbers were found."))
    first = kept[0]
    last = kept[-1]
    width = len(rows[first].cells)
    if first > 0 and _could_be_row(rows[first - 1], width):
        first -= 1
    if last + 1 < len(rows) and _could_be_row(rows[last + 1], width):
        last += 1
    return rows[first : last + 1]


def _without_gaps(rows: list[Row], titled: bool) -> list[Row]:
    """Drop a `,,,` above or below the rest, if the sheet writes its zeros and so the line is a gap."""
    written = [index for index, row in enumerate(rows) if any(row.cells)]
    cells = [cell for index in written for cell in rows[index].cells]
    if "0" not in cells or not all(cells):
        return rows
    inner = rows[written[0] : written[-1] + 1]
    is_square = len(inner) == len(inner[0].cells)
    if len(inner) == len(rows) or is_square or titled:
        return inner
    gap = rows[0] if written[0] else rows[-1]
    raise unclear_blank_row(gap.line_number)


def _is_title(row: Row) -> bool:
    """Whether it is mostly words, with no two cells side by side: `Level 2`, but not `2 0 four 0`."""
    written = [cell for cell in row.cells if cell]
    if len(written) > 1 and [cell.upper() for cell in written] == list(ascii_uppercase[: len(written)]):
        return True  # a spreadsheet's names for its columns
    if not any(map(WORD.search, written)):
        return False
    empty_cells = EMPTY_CELLS - {"-"} if written.count("-") == 1 else EMPTY_CELLS  # one dash is punctuation
    like_cells = [
        cell in empty_cells or cell.startswith("#") or cell_value(cell) is not None for cell in written
    ]
    side_by_side = any(left and right for left, right in pairwise(like_cells))
    return not side_by_side and sum(like_cells) * 2 <= len(written)


def _could_be_row(title: Row, width: int) -> bool:
    """Whether a title as wide as the board may be a mistyped row, as `2 four` and `xx xx 2` may."""
    if len(title.cells) != width:
        return False
    written = [cell for cell in title.cells if cell]
    first = written[0]
    if first != "2048" and (first in EMPTY_CELLS or first.isdecimal()):  # 2048 is a name too
        return True
    words = [cell for cell in written if WORD.search(cell) and cell[0].isalpha()]
    return len(set(words)) < len(words)
