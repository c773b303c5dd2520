"""A `.board` file of UC San Diego's Java course: a line with the side, a line with the score, the rows."""

import re

from .fields import Position, filled_lines, grid_of, whole_number

NAME = "a UCSD .board file"


def recognises(text: str) -> bool:
    match filled_lines(text):
        case [side, score, row, *_]:
            return bool(re.fullmatch(r"\d\d?", side) and score.isdecimal() and re.match(r"\d+\s+\d", row))
    return False


def read(text: str) -> Position:
    side, score, *rows = filled_lines(text)
    grid = grid_of([row.split() for row in rows], int(side), int(side))
    return Position(grid, whole_number(score, "score"))
