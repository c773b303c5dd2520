"""A save of 2048.cpp: rows of `tile:flag,` and then `[score:moves]`, which older saves lack."""

import re

from .fields import Position, damaged, filled_lines, grid_of, score_of

NAME = "2048.cpp"
_CELL = re.compile(r"(.*):[01]")
_LAST_LINE = re.compile(r"\[(.*):\d+\]")


def recognises(text: str) -> bool:
    return bool(re.match(r"\s*\d+:[01],\d+:[01]\b", text))


def read(text: str) -> Position:
    lines = filled_lines(text)
    score = 0
    if lines[-1].startswith("["):
        score = score_of(_number_in(_LAST_LINE, lines.pop()))
    rows = []
    for line in lines:
        cells = line.removesuffix(",").split(",")
        rows.append([_number_in(_CELL, cell) for cell in cells])
    side = len(rows[0])
    return Position(grid_of(rows, side, side), score)


def _number_in(pattern: re.Pattern[str], text: str) -> str:
    """The first field of a cell or of the last line. Without what follows it, it may have lost digits."""
    match = pattern.fullmatch(text)
    if not match:
        raise damaged()
    return match[1]
