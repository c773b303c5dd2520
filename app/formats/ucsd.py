"""A `.board` file of UC San Diego's Java course: a line with the side, a line with the score, the rows."""

import re

from .fields import Position, filled_lines, grid_of, score_of

NAME = "UCSD"


def recognises(text: str) -> bool:
    match filled_lines(text):
        case [side, score, row, *_]:
            return bool(re.fullmatch(r"\d\d?", side) and score.isdecimal() and re.match(r"\d+\s+\d", row))
    return False


def read(text: str) -> Position:
    side, score, *lines = filled_lines(text)
    rows = [line.split() for line in lines]
    return Position(grid_of(rows, int(side), int(side)), score_of(score))
