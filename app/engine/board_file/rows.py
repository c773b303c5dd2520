"""Cutting the text of a board file into rows of cells, whatever divides, frames or brackets them."""

import re
import unicodedata
from dataclasses import dataclass

from ...language import _
from ..errors import BoardError
from .cells import with_plain_numbers

WORD = re.compile(
    r"""[^\W\d_]{2} | [\u3040-\u9fff]  # two letters, or one Chinese or Japanese character
      | [\x80-\x9fƒÀ-ÖØ-öø-ÿ]           # what Shift-JIS and the like become in a Western code page
      | \d[-/:x×]\d | [=*]{2}           # the likes of 4x4, 2026-01-31 and ===""",
    re.VERBOSE,
)

_BARS = "|│┃║"
_COMMENT_MARK = r"(#(?![A-Z/0]+[!?]|N/A|#{0,30}[,;])|//)"  # but not a spreadsheet's #REF! or ####
_COMMENT = re.compile(rf"^[\s\"]*{_COMMENT_MARK}.*|{_COMMENT_MARK}\s*[^\W\d_].*")
_BORDER = re.compile(r"(?=.*([-=_~*+`]{2}|[─━═┄╌]))[-=_~*+`:|,;\s\u2500-\u257f]+")
_DASHED = re.compile(r"\s*[-_]+(\s+[-_]+)+\s*")
_ASSIGNMENT = re.compile(r"^[^\[\d]*[=:(]\s*(?=\[\s*(\[|\d+,))")  # as in `board = [[2, 0],`
_DTYPE = re.compile(r", *dtype=[\w.]+")  # numpy's
_SLASHED = re.compile(r"( *[\d.]+([, ]+[\d.]+)+ */)+ *[\d.]+([, ]+[\d.]+)+ *")  # as in `2 0 / 0 4`
_NULL = re.compile(r"\b(?:null|None|nil)\b")
_BRACKETS = re.compile(r"[\[\](){}]")
_BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_TALL_LIST = re.compile(r'\[(?:\s*[\d."]+, *\n)+\s*[\d."]+,?\s*\],?')  # a number a line, as in indented JSON
_BETWEEN_NESTED_LISTS = re.compile(r"\d\s*\][\s,]*\][\s,]*\[\s*\[\s*\d")
_MATRIX = re.compile(r"\s*\[(?: *\d+(?:[, ]+\d+)+ *;)+ *\d+(?:[, ]+\d+)+ *\];?\s*")
_DECIMAL_COMMA = re.compile(r'(?:(")|(?<![^\s;|]))(\d+),0+(?(1)"|(?![^\s;|]))')  # a whole or quoted cell


@dataclass(frozen=True)
class Row:
    """A row of a board file, or a title."""

    line_number: int
    line: str
    cells: list[str]


def split_rows(text: str) -> list[Row]:
    """The rows, titles included."""
    lines = _lines(text)
    if _BETWEEN_NESTED_LISTS.search("".join(lines)):
        raise several_boards()
    numeric = _numeric(lines)
    if numeric and all(map(_has_unclear_indent, numeric)):
        raise BoardError(
            _("The tab before each row may be an indent or an empty cell. Remove it, or write 0.")
        )
    if numeric and all(line.rstrip(" ").endswith("\t") for line in numeric):
        lines = [line.rstrip(" ").removesuffix("\t") for line in lines]  # a program ended each cell with one
    return _rows(lines, numeric)


def several_boards() -> BoardError:
    """The error for text with more than one position in it."""
    return BoardError(_("There seem to be several boards here. Keep one."))


def unclear_blank_row(line_number: int) -> BoardError:
    """The error for a line with no number in it, which may or may not be a row."""
    message = _("Line {line} may be an empty row, or only a gap or border. Write 0s in it, or remove it.")
    return BoardError(message.format(line=line_number))


def _lines(text: str) -> list[str]:
    """The lines without comments or `board =`, with plain numbers, and with each row on one line."""
    lines = []
    for line in unicodedata.normalize("NFKC", text).replace("、", ",").splitlines():  # wide forms made narrow
        line = _COMMENT.sub("", line)
        line = _DTYPE.sub("", _ASSIGNMENT.sub("", line))
        line = with_plain_numbers(line)
        if _SLASHED.fullmatch(line):
            line = f"[{line.replace('/', '][')}]"
        lines.append(_with_zeros_for_null(line))
    lines = _TALL_LIST.sub(_on_one_line, "\n".join(lines)).splitlines()
    if _has_decimal_commas(_numeric(lines)):
        return [_DECIMAL_COMMA.sub(r"\2", line) for line in lines]
    return lines


def _with_zeros_for_null(line: str) -> str:
    """The line with 0 for a program's `null`, unless it is a title such as `None left`."""
    replaced = _NULL.sub("0", line)
    return line if WORD.search(replaced) else replaced


def _on_one_line(tall_list: re.Match[str]) -> str:
    """The list, then as many line ends as it had, so that later lines keep their numbers."""
    joined = "".join(tall_list[0].split()).replace(",]", "]")
    return joined + "\n" * tall_list[0].count("\n")


def _has_decimal_commas(lines: list[str]) -> bool:
    """Whether there are several even rows such as `2,0;0,0`. One such line alone is a matrix."""
    if any("," in _DECIMAL_COMMA.sub("", line) for line in lines if '"' not in line):
        return False
    rows = [_cells(_DECIMAL_COMMA.sub(r"\2", line)) for line in lines]
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return False
    return any(len(row) - row.count("") > 1 for row in rows)


def _has_unclear_indent(line: str) -> bool:
    """Whether a tab stands before cells that spaces divide."""
    return "[" not in line and bool(re.fullmatch(r"\t+\S+( +\S+)+ *", line))


def _numeric(lines: list[str]) -> list[str]:
    """The lines with numbers and no words, which are surely rows."""
    return [line for line in lines if re.search(r"\d", line) and not WORD.search(line)]


def _rows(lines: list[str], numeric: list[str]) -> list[Row]:
    """The cells of every line that is not blank or a border."""
    uses_tabs = not numeric or any("\t" in line for line in numeric)
    writes_empty_cells = any(re.search(r"(?<!\w)[-0._·](?!\w)", line) for line in numeric)
    is_drawn = any(bar in line for line in numeric for bar in _BARS)
    borders = {number for number, line in enumerate(lines, 1) if _BORDER.fullmatch(line)}
    rows = []
    for number, line in enumerate(lines, 1):
        if number in borders:
            if _DASHED.fullmatch(line) and not (writes_empty_cells or is_drawn):
                raise unclear_blank_row(number)
            continue
        if not line.strip():
            if not (uses_tabs and "\t" in line):
                continue
        elif not line.strip(_BARS + " "):
            between_borders = number - 1 in borders and number + 1 in borders
            if not between_borders and writes_empty_cells:
                continue  # the padding of a tall drawn cell
            if not between_borders:
                raise unclear_blank_row(number)
        for part in _unbracketed(line, alone=len(numeric) == 1):
            rows.append(Row(number, line, _cells(part)))
    return rows


def _unbracketed(line: str, alone: bool) -> list[str]:
    """The rows on a line: `[[2, 0], [0, 4]]` and `[2, 0; 0, 4]` have two, `[2] [ ]` one, and `]` none."""
    if not _BRACKETS.search(line):
        return [line]
    if alone and _MATRIX.fullmatch(line):
        return line.strip(" \t;[]").split(";")
    groups = _BRACKETED.findall(line)
    numbers_outside = re.search(r"\d", _BRACKETED.sub("", line))
    if len(groups) > 1 and not numbers_outside:
        if any(len(_cells(group)) > 1 for group in groups):
            return groups
        return [",".join(groups)]
    trimmed = re.sub(r"^\s+|(?<=[\])}])\s*[,;]\s*$", "", line)
    bare = _BRACKETS.sub(" ", trimmed)
    return [bare] if bare.strip() else []


def _cells(row: str) -> list[str]:
    """A row's cells. Spaces only separate, but every other separator ends a cell, even an empty one."""
    row = re.sub(rf"^\s*[{_BARS}]|[{_BARS}]\s*$", "", row)
    row = row.replace('"', "").replace("'", "")
    cells: list[str] = []
    for field in re.split(rf"\t?[,;{_BARS}]\t?|\t", row):
        cells += field.split() or [""]
    return cells
