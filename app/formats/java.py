"""A Java array literal, `int[][] board = {{2, 0}, {0, 4}};`. Each inner list is taken as a row."""

import re

from ..engine.board_file import several_boards
from .fields import Position, damaged, grid_of

NAME = "Java"
_COMMENT = re.compile(r"(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_INNER_TYPE = re.compile(r"new\s+\w+\s*\[\s*\]\s*(?=\{)")
_OPENING = re.compile(r"\[\d*\] ?\[\d*\][\w\s=]{0,200}\{(?=\s*\{)")
_ROW = re.compile(r"\s*\{([^{}]*)\}\s*,?")


def recognises(text: str) -> bool:
    return bool(_OPENING.search(_code(text)))


def read(text: str) -> Position:
    _declaration, body, *other_arrays = _OPENING.split(_code(text))
    if other_arrays:
        raise several_boards()
    rows = []
    end = 0
    while row := _ROW.match(body, end):
        cells = row[1].strip().removesuffix(",").split(",")
        rows.append([cell.strip() for cell in cells])
        end = row.end()
    if not body[end:].lstrip().startswith("}"):
        raise damaged()
    return Position(grid_of(rows, len(rows), len(rows[0])))


def _code(text: str) -> str:
    """The text without comments, or the `new int[]` before a row."""
    return _INNER_TYPE.sub("", _COMMENT.sub("", text))
