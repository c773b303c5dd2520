"""Reading a board file, in any of the ways that people write one.

Each line is a row, a border or a title. Titles may stand above and below the rows; whatever is neither
clearly a title nor a border is held to be a row, so that a typing mistake is refused and never skipped.
"""

import json
import math
import re
from itertools import pairwise
from string import ascii_uppercase

from .board_rows import WORD, BoardError, Row, split_rows
from .grid import Grid, is_tile
from .rules import MAX_DIGITS, MAX_SIDE, MIN_SIDE, quote

MAX_BYTES = 64 * 1024

_EMPTY = {"", ".", "-", "_", "·"}
_NUMBER = re.compile(r"(\d+)(?:\.0*)?")
_EXPONENT_ROWS = re.compile(r"(?=(.*/)?0)(\d{4}/){4}")

_READ_AS = "Read as {rows}x{columns}: {reason}."
_TAB_AT_END = "the tab that ends each row is not taken for an empty cell; write 0 if there is one"
_SEPARATOR_AT_END = "every row ends in a comma or other separator, so an empty last column follows"
_SEPARATOR_AT_START = "every row begins with a comma or other separator, so the first column is empty"
_GAP = "nothing is written in line {line}, which is taken as a gap; write 0s in it if it is a row"
_BLANK_ROW = "nothing is written in line {line}, which is taken as a row of empty cells"


def parse_board(data: bytes) -> Grid:
    """The board in a board file's bytes. Raises `BoardError`."""
    return read_board(data)[0]


def read_board(data: bytes) -> tuple[Grid, tuple[str, ...]]:
    """The board, and a notice for each choice that decided its size."""
    if len(data) > MAX_BYTES:
        raise BoardError("too large; a board file can be at most 64 KiB")
    every_row, ends_in_tabs = split_rows(data.decode(json.detect_encoding(data), "replace"))
    untitled = _without_titles(every_row)
    rows = _without_gaps(untitled, titled=len(untitled) < len(every_row))
    grid = _grid(rows)
    reasons = [_TAB_AT_END] if ends_in_tabs else []
    if len(rows) < len(untitled) and len(grid) != len(grid[0]):
        reasons.append(_GAP.format(line=next(row.line for row in untitled if row not in rows)))
    if len(rows) == len(grid) and not all(row.framed for row in rows):
        reasons += _blank_edges(rows)
    return grid, tuple(_READ_AS.format(rows=len(grid), columns=len(grid[0]), reason=it) for it in reasons)


def _grid(rows: list[Row]) -> Grid:
    listed = rows[0].cells if len(rows) == 1 else [" ".join(row.cells) for row in rows]
    if _EXPONENT_ROWS.fullmatch("/".join(listed) + "/"):
        raise BoardError(
            f"line {rows[0].line} may be a tile or a row of exponents; "
            "write tiles with no 0 in front, or exponents a row to a line with nothing else in the file"
        )
    tiles = [tuple(_tile(cell, row.line) for cell in row.cells) for row in rows]
    widths = [len(row) for row in tiles]
    usual = max(dict.fromkeys(widths), key=widths.count)
    for row in rows:
        if len(row.cells) != usual:
            like = rows[widths.index(usual)].line
            raise BoardError(
                f"uneven rows: line {row.line} is {len(row.cells)} wide, but line {like} is {usual}"
            )
    grid = _folded([tile for row in tiles for tile in row]) if 1 in (len(tiles), usual) else tuple(tiles)
    if max(len(grid), len(grid[0])) > MAX_SIDE:
        raise BoardError(f"the board is {len(grid)}x{len(grid[0])}, but a side can be at most {MAX_SIDE}")
    return grid


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drop the titles above and below. One between two rows is kept, to be refused by its line."""
    kept = [index for index, row in enumerate(rows) if not _is_title(row)]
    if not kept:
        raise BoardError("no rows of numbers found")
    width = len(rows[kept[0]].cells)
    beside = [index for index in (kept[0] - 1, kept[-1] + 1) if 0 <= index < len(rows)]
    kept = sorted(kept + [index for index in beside if _could_be_row(rows[index], width)])
    return rows[kept[0] : kept[-1] + 1]


def _without_gaps(rows: list[Row], titled: bool) -> list[Row]:
    """Drop a `,,,` above or below the rest, if the sheet writes its zeros and so the line is a gap."""
    written = [index for index, row in enumerate(rows) if any(row.cells)]
    cells = [cell for index in written for cell in rows[index].cells]
    if "0" not in cells or not all(cells):
        return rows
    inner = rows[written[0] : written[-1] + 1]
    width = len(inner[0].cells)
    if len(inner) == len(rows) or len(inner) == width or titled:
        return inner
    gap = rows[0] if written[0] else rows[-1]
    raise BoardError(f"line {gap.line} may be an empty row or a gap; write 0s in it, or remove it")


def _blank_edges(rows: list[Row]) -> list[str]:
    """Why cells with nothing in them were counted, where the writer may not have meant them as cells."""
    reasons = []
    if not any(row.cells[-1] for row in rows):
        reasons.append(_SEPARATOR_AT_END)
    if len(rows) != len(rows[0].cells):
        if not any(row.cells[0] for row in rows):
            reasons.append(_SEPARATOR_AT_START)
        reasons += [_BLANK_ROW.format(line=row.line) for row in rows if not any(row.cells)][:1]
    return reasons


def _is_title(row: Row) -> bool:
    """Whether it is mostly words, with no two cells side by side: `Level 2`, but not `2 0 four 0`."""
    written = [cell for cell in row.cells if cell]
    if len(written) > 1 and [cell.upper() for cell in written] == list(ascii_uppercase[: len(written)]):
        return True  # a spreadsheet's names for its columns
    empties = _EMPTY - {"-"} if written.count("-") == 1 else _EMPTY  # one dash is punctuation
    could_be = [cell in empties or cell.startswith("#") or _number(cell) is not None for cell in written]
    side_by_side = any(map(all, pairwise(could_be)))
    return any(map(WORD.search, written)) and not side_by_side and sum(could_be) * 2 <= len(written)


def _could_be_row(row: Row, width: int) -> bool:
    """Whether a title as wide as the board may be a mistyped row, as `2 four` and `null null 2` may."""
    written = [cell for cell in row.cells if cell]
    begins = written[0] != "2048" and (written[0] in _EMPTY or written[0].isdecimal())  # 2048 is a name too
    words = [cell for cell in written if WORD.search(cell) and cell[0].isalpha()]
    return len(row.cells) == width and (begins or len(set(words)) < len(words))


def _number(cell: str) -> int | None:
    """The cell's value, if it is 0 or a tile."""
    match = _NUMBER.fullmatch(cell)
    number = int(match[1]) if match and len(cell) <= MAX_DIGITS else 1
    return number if number == 0 or is_tile(number) else None


def _tile(cell: str, line: int) -> int:
    number = 0 if cell in _EMPTY else _number(cell)
    if number is not None:
        return number
    if len(cell) > MAX_DIGITS:
        raise BoardError(f"line {line}: a number can have at most {MAX_DIGITS:,} digits")
    raise BoardError(f"line {line}: {quote(cell)} is not a tile; use 0, 2, 4, 8, 16... (# starts a comment)")


def _folded(tiles: list[int]) -> Grid:
    """One row or one column of numbers, as the square that it lists."""
    side = math.isqrt(len(tiles))
    if side < MIN_SIDE or side * side != len(tiles):
        raise BoardError(f"one row or column of {len(tiles)} cannot fill a square board; write a row a line")
    return tuple(tuple(tiles[start : start + side]) for start in range(0, len(tiles), side))
