"""Cutting the text of a board file into rows of cells, whatever divides, frames or brackets them."""

import re
from dataclasses import dataclass

from .errors import BoardError

_BARS = "|│┃║"
WORD = re.compile(r"[^\W\d_]{2}|\d[-/:x×]\d|[=*]{2}")  # letters, or the likes of 4x4, 2026-01-31 and ===
_MARK = r"(#(?![A-Z/0]+[!?]|N/A|#{0,30}[,;])|//)"  # but not a spreadsheet's #REF! or ####
_COMMENT = re.compile(rf"^[\s\"]*{_MARK}.*|{_MARK}\s*[^\W\d_].*")
_BORDER = re.compile(r"(?=.*([-=_~*+`]{2}|[─━═┄╌]))[-=_~*+`:|,;\s\u2500-\u257f]+")
_FRAMED = re.compile(rf"\s*[{_BARS}].*[{_BARS}]\s*")
_DASHED = re.compile(r"\s*[-_]+(\s+[-_]+)+\s*")
_ASSIGNMENT = re.compile(r"^[^\[\d]*[=:(]\s*(?=\[\s*\[)")  # as in `board = [[2, 0],`
_BRACKETS = re.compile(r"[\[\](){}]")
_BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_TALL_LIST = re.compile(r"\[(?:\s*\d+, *\n)+\s*\d+,?\s*\],?")  # a number a line, as in indented JSON
_MATRIX = re.compile(r"\s*\[(?: *\d+(?:[, ]+\d+)+ *;)+ *\d+(?:[, ]+\d+)+ *\];?\s*")
_DECIMAL_COMMA = re.compile(r'(?:(")|(?<![^\s;|]))(\d+),0+(?(1)"|(?![^\s;|]))')  # a whole or quoted cell


@dataclass(frozen=True)
class Row:
    """The text of a row's cells, and the number of its line."""

    line: int
    cells: list[str]
    framed: bool
    """Whether a bar is drawn at each end, which leaves no doubt of where the row stops."""


def split_rows(text: str) -> tuple[list[Row], bool]:
    """The rows, titles included, and whether a tab that ends each of them was dropped."""
    lines = _lines(text)
    numeric = _numeric(lines)
    ends_in_tabs = bool(numeric) and all(line.rstrip(" ").endswith("\t") for line in numeric)
    if ends_in_tabs:
        lines = [line.rstrip(" ").removesuffix("\t") for line in lines]
    if numeric and all(re.fullmatch(r"\t+\S+( +\S+)+ *", line) and "[" not in line for line in numeric):
        raise BoardError("the tab before each row may be an indent or an empty cell; remove it, or write 0")
    return _rows(lines, numeric), ends_in_tabs


def _lines(text: str) -> list[str]:
    """The lines without comments, `board =`, or the `,0` of a spreadsheet that writes decimal commas.

    A list written with one number to a line is joined into one line.
    """
    uncommented = "\n".join(_COMMENT.sub("", line) for line in text.splitlines())
    lines = [_ASSIGNMENT.sub("", line) for line in _TALL_LIST.sub(_on_one_line, uncommented).splitlines()]
    if _has_decimal_commas(_numeric(lines)):
        return [_DECIMAL_COMMA.sub(r"\2", line) for line in lines]
    return lines


def _on_one_line(tall: re.Match[str]) -> str:
    """The list, then as many line ends as it had, so that later lines keep their numbers."""
    return "".join(tall[0].split()).replace(",]", "]") + "\n" * tall[0].count("\n")


def _has_decimal_commas(lines: list[str]) -> bool:
    """Whether there are several even rows such as `2,0;0,0`. One such line alone is a matrix."""
    rows = [_cells(_DECIMAL_COMMA.sub(r"\2", line)) for line in lines]
    other_commas = any("," in _DECIMAL_COMMA.sub("", line) for line in lines if '"' not in line)
    even = len(rows) > 1 and all(len(row) == len(rows[0]) for row in rows)
    return even and not other_commas and any(sum(map(bool, row)) > 1 for row in rows)


def _numeric(lines: list[str]) -> list[str]:
    """The lines with numbers and no words, which are surely rows."""
    return [line for line in lines if re.search(r"\d", line) and not WORD.search(line)]


def _rows(lines: list[str], numeric: list[str]) -> list[Row]:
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
        framed = bool(_FRAMED.fullmatch(line))
        rows += [Row(number, _cells(part), framed) for part in _unbracketed(line, alone=len(numeric) == 1)]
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
    """A row's cells. Spaces only separate, but every other separator ends a cell, even an empty one."""
    row = re.sub(rf"^\s*[{_BARS}]|[{_BARS}]\s*$", "", row).replace('"', "").replace("'", "")
    fields = re.split(rf"\t?[,;{_BARS}]\t?|\t", row)
    return [cell for field in fields for cell in field.split() or [""]]
