"""A save of 2048.cpp: rows of `tile:flag,` and then `[score:moves]`, which older saves lack."""

import re

from .fields import Position, filled_lines, grid_of, whole_number

NAME = "a 2048.cpp save"


def recognises(text: str) -> bool:
    return bool(re.match(r"\s*\d+:[01],\d+:[01]\b", text))


def read(text: str) -> Position:
    lines = filled_lines(text)
    score = lines.pop()[1:].partition(":")[0] if lines[-1].startswith("[") else "0"
    rows = [[re.sub(":[01]$", "", cell) for cell in line.removesuffix(",").split(",")] for line in lines]
    side = len(rows[0])
    return Position(grid_of(rows, side, side), whole_number(score, "score"))
