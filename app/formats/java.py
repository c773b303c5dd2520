"""A Java array literal, `int[][] board = {{2, 0}, {0, 4}};`. Each inner list is taken as a row."""

import re

from .fields import FormatError, Position, grid_of

NAME = "a Java array"
_COMMENT = re.compile(r"(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_INNER_TYPE = re.compile(r"new\s+\w+\s*\[\s*\]\s*(?=\{)")
_OPENING = re.compile(r"\[\d*\] ?\[\d*\][\w\s=]{0,200}\{(?=\s*\{)")
_ROW = re.compile(r"\s*\{([^{}]*)\}\s*,?")


def recognises(text: str) -> bool:
    return bool(_OPENING.search(_code(text)))


def read(text: str) -> Position:
    _, body, *others = _OPENING.split(_code(text))
    if others:
        raise FormatError(f"it has {len(others) + 1} arrays; keep one")
    rows, end = [], 0
    while row := _ROW.match(body, end):
        rows.append([cell.strip() for cell in row[1].strip().removesuffix(",").split(",")])
        end = row.end()
    if not body[end:].lstrip().startswith("}"):
        raise FormatError(f"row {len(rows) + 1} is broken, or the closing brace is missing")
    return Position(grid_of(rows, len(rows), len(rows[0])))


def _code(text: str) -> str:
    return _INNER_TYPE.sub("", _COMMENT.sub("", text))
