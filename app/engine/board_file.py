"""Start boards, as people write them.

Each line is a row, a border or a title. Titles may stand above and below the rows; whatever is neither
clearly a title nor a border is held to be a row, so that a typing mistake is refused and never skipped.
"""

import json
import math
import re
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase

from .grid import Grid, is_tile
from .rules import MAX_DIGITS, MAX_SIDE, MIN_SIDE, quote

MAX_BYTES = 64 * 1024

_BARS = "|│┃║"
_EMPTY = {"", ".", "-", "_", "·"}
_NUMBER = re.compile(r"(\d+)(?:\.0*)?")
_WORD = re.compile(r"[^\W\d_]{2}|\d[-/:x×]\d|[=*]{2}")  # letters, or the likes of 4x4, 2026-01-31 and ===
_MARK = r"(#(?![A-Z/0]+[!?]|N/A|#{0,30}[,;])|//)"  # but not a spreadsheet's #REF! or ####
_COMMENT = re.compile(rf"^[\s\"]*{_MARK}.*|{_MARK}\s*[^\W\d_].*")
_BORDER = re.compile(r"(?=.*([-=_~*+`]{2}|[─━═┄╌]))[-=_~*+`:|,;\s\u2500-\u257f]+")
_DASHED = re.compile(r"\s*[-_]+(\s+[-_]+)+\s*")
_ASSIGNMENT = re.compile(r"^[^\[\d]*[=:(]\s*(?=\[\s*\[)")  # as in `board = [[2, 0],`
_BRACKETS = re.compile(r"[\[\](){}]")
_BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_MATRIX = re.compile(r"\s*\[(?: *\d+(?:[, ]+\d+)+ *;)+ *\d+(?:[, ]+\d+)+ *\];?\s*")
_DECIMAL_COMMA = re.compile(
    r'(?:(")|(?<![^\s;|]))(\d+),0+(?(1)"|(?![^\s;|]))'
)  # a whole cell, or a quoted one
_EXPONENT_ROWS = re.compile(r"(?=(.*/)?0)(\d{4}/){4}")

_READ_AS = "Read as {rows}x{columns}: {reason}."
_TAB_AT_END = "the tab that ends each row is not taken for an empty cell; write 0 if there is one"
_SEPARATOR_AT_END = "every row ends in a comma or other separator, so an empty last column follows"
_SEPARATOR_AT_START = "every row begins with a comma or other separator, so the first column is empty"
_GAP = "nothing is written in line {line}, which is taken as a gap; write 0s in it if it is a row"
_BLANK_ROW = "nothing is written in line {line}, which is taken as a row of empty cells"


class BoardError(ValueError):
    """A board file that cannot be read without guessing. The message is for the player."""


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]


def parse_board(data: bytes) -> Grid:
    """The board in a board file's bytes. Raises `BoardError`."""
    return read_board(data)[0]


def read_board(data: bytes) -> tuple[Grid, tuple[str, ...]]:
    """The board, and a notice for each choice that decided its size."""
    if len(data) > MAX_BYTES:
        raise BoardError("too large; a board file can be at most 64 KiB")
    lines = _lines(data.decode(json.detect_encoding(data), "replace"))
    numeric = _numeric(lines)
    ends_in_tabs = bool(numeric) and all(line.rstrip(" ").endswith("\t") for line in numeric)
    if ends_in_tabs:
        lines = [line.rstrip(" ").removesuffix("\t") for line in lines]
    if numeric and all(re.fullmatch(r"\t+\S+( +\S+)+ *", line) and "[" not in line for line in numeric):
        raise BoardError("the tab before each row may be an indent or an empty cell; remove it, or write 0")
    every_row = _rows(lines, numeric)
    untitled = _without_titles(every_row)
    rows = _without_gaps(untitled, titled=len(untitled) < len(every_row))
    grid = _grid(rows)
    reasons = [_TAB_AT_END] if ends_in_tabs else []
    if len(rows) < len(untitled) and len(grid) != len(grid[0]):
        reasons.append(_GAP.format(line=next(row.line for row in untitled if row not in rows)))
    if len(rows) == len(grid):
        reasons += _blank_edges(rows)
    return grid, tuple(_READ_AS.format(rows=len(grid), columns=len(grid[0]), reason=it) for it in reasons)


def _grid(rows: list[_Row]) -> Grid:
    tiles = [tuple(_tile(cell, row.line) for cell in row.cells) for row in rows]
    widths = [len(row) for row in tiles]
    usual = max(dict.fromkeys(widths), key=widths.count)
    for row in rows:
        if len(row.cells) != usual:
            like = rows[widths.index(usual)].line
            raise BoardError(
                f"uneven rows: line {row.line} is {len(row.cells)} wide, but line {like} is {usual}"
            )
    if _EXPONENT_ROWS.fullmatch("".join(" ".join(row.cells) + "/" for row in rows)):
        raise BoardError(
            f"line {rows[0].line} may be a tile or a row of exponents; "
            "write tiles with no 0 in front, or exponents with nothing else in the file"
        )
    grid = _folded([tile for row in tiles for tile in row]) if 1 in (len(tiles), usual) else tuple(tiles)
    if max(len(grid), len(grid[0])) > MAX_SIDE:
        raise BoardError(f"the board is {len(grid)}x{len(grid[0])}, but a side can be at most {MAX_SIDE}")
    return grid


def _lines(text: str) -> list[str]:
    """Without comments, `board =`, and the `,0` of a spreadsheet that writes decimal commas."""
    lines = [_ASSIGNMENT.sub("", _COMMENT.sub("", line)) for line in text.splitlines()]
    return (
        [_DECIMAL_COMMA.sub(r"\2", line) for line in lines] if _has_decimal_commas(_numeric(lines)) else lines
    )


def _has_decimal_commas(lines: list[str]) -> bool:
    """Several even rows such as `2,0;0,0`, where something else divides the cells. One line is a matrix."""
    rows = [_cells(_DECIMAL_COMMA.sub(r"\2", line)) for line in lines]
    other_commas = any("," in _DECIMAL_COMMA.sub("", line) for line in lines if '"' not in line)
    even = len(rows) > 1 and all(len(row) == len(rows[0]) for row in rows)
    return even and not other_commas and any(sum(map(bool, row)) > 1 for row in rows)


def _numeric(lines: list[str]) -> list[str]:
    return [line for line in lines if re.search(r"\d", line) and not _WORD.search(line)]


def _rows(lines: list[str], numeric: list[str]) -> list[_Row]:
    """The cells of every line that is not blank or a border."""
    uses_tabs = any("\t" in line for line in numeric) or not numeric
    borders = {number for number, line in enumerate(lines, 1) if _BORDER.fullmatch(line)}
    writes_empties = any(re.search(r"(?<!\w)[-0._·](?!\w)", line) for line in numeric)
    drawn = any(bar in line for line in numeric for bar in _BARS)
    rows = []
    for number, line in enumerate(lines, 1):
        if number in borders and _DASHED.fullmatch(line) and not (writes_empties or drawn):
            raise _row_or_border(number)
        if number in borders or not (line.strip() or (uses_tabs and "\t" in line)):
            continue
        if line.strip() and not line.strip(_BARS + " ") and not {number - 1, number + 1} <= borders:
            if writes_empties:
                continue  # the padding of a tall drawn cell
            raise _row_or_border(number)
        rows += [_Row(number, _cells(part)) for part in _unbracketed(line, alone=len(numeric) == 1)]
    return rows


def _row_or_border(line: int) -> BoardError:
    return BoardError(f"line {line} may be an empty row or part of a border; write 0 in empty cells")


def _unbracketed(line: str, alone: bool) -> list[str]:
    """The rows on a line: `[[2, 0], [0, 4]]` and `[2, 0; 0, 4]` have two, `[2] [ ]` one, and `]` none."""
    if not _BRACKETS.search(line):
        return [line]
    if alone and _MATRIX.fullmatch(line):
        return line.strip(" \t;[]").split(";")
    groups = _BRACKETED.findall(line)
    if len(groups) > 1 and not re.search(r"\d", _BRACKETED.sub("", line)):
        return groups if any(len(_cells(group)) > 1 for group in groups) else [",".join(groups)]
    bare = _BRACKETS.sub(" ", re.sub(r"^\s+|(?<=[\])}])\s*[,;]\s*$", "", line))
    return [bare] if bare.strip() else []


def _cells(row: str) -> list[str]:
    """Spaces only separate, but every other separator ends a cell, even an empty one."""
    row = re.sub(rf"^\s*[{_BARS}]|[{_BARS}]\s*$", "", row).replace('"', "").replace("'", "")
    fields = re.split(rf"\t?[,;{_BARS}]\t?|\t", row)
    return [cell for field in fields for cell in field.split() or [""]]


def _without_titles(rows: list[_Row]) -> list[_Row]:
    """A title between two rows is kept, to be refused by its line."""
    kept = [index for index, row in enumerate(rows) if not _is_title(row)]
    if not kept:
        raise BoardError("no rows of numbers found")
    width = len(rows[kept[0]].cells)
    beside = [index for index in (kept[0] - 1, kept[-1] + 1) if 0 <= index < len(rows)]
    kept = sorted(kept + [index for index in beside if _could_be_row(rows[index], width)])
    return rows[kept[0] : kept[-1] + 1]


def _without_gaps(rows: list[_Row], titled: bool) -> list[_Row]:
    """In a sheet that writes its zeros, `,,,` above or below the rest may be only a gap."""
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


def _blank_edges(rows: list[_Row]) -> list[str]:
    """Why cells with nothing in them were counted, where the writer may not have meant them as cells."""
    reasons = []
    if not any(row.cells[-1] for row in rows):
        reasons.append(_SEPARATOR_AT_END)
    if len(rows) != len(rows[0].cells):
        if not any(row.cells[0] for row in rows):
            reasons.append(_SEPARATOR_AT_START)
        reasons += [_BLANK_ROW.format(line=row.line) for row in rows if not any(row.cells)][:1]
    return reasons


def _is_title(row: _Row) -> bool:
    """Words, with at most a scattering of what could be cells: `Level 2`, but not `2 0 four 0`."""
    written = [cell for cell in row.cells if cell]
    if len(written) > 1 and [cell.upper() for cell in written] == list(ascii_uppercase[: len(written)]):
        return True  # a spreadsheet's names for its columns
    empties = _EMPTY - {"-"} if written.count("-") == 1 else _EMPTY  # one dash is punctuation
    could_be = [cell in empties or cell.startswith("#") or _number(cell) is not None for cell in written]
    side_by_side = any(map(all, pairwise(could_be)))
    return any(map(_WORD.search, written)) and not side_by_side and sum(could_be) * 2 <= len(written)


def _could_be_row(row: _Row, width: int) -> bool:
    """Words as wide as the rows, that begin as a row does or repeat: `2 four`, `null null 2`."""
    written = [cell for cell in row.cells if cell]
    begins = written[0] != "2048" and (written[0] in _EMPTY or written[0].isdecimal())  # 2048 is a name too
    words = [cell for cell in written if _WORD.search(cell) and cell[0].isalpha()]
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
