"""A save of GNOME 2048: a line with the rows and columns, the rows, and a line with the score."""

import re

from .fields import Position, filled_lines, grid_of, whole_number

NAME = "a GNOME 2048 save"


def recognises(text: str) -> bool:
    lines = filled_lines(text)
    if len(lines) < 4 or not (re.fullmatch(r"[2-9]\s+[2-9]", lines[0]) and lines[-1].isdecimal()):
        return False
    rows = [line.split() for line in lines[1:-1]]
    # Two wide, it could be our own board with a short last row. Only the score tells them apart.
    return all(len(row) > 2 for row in rows) or lines[-1] == _score_of(rows)


def read(text: str) -> Position:
    size, *rows, score = filled_lines(text)
    height, width = map(int, size.split())
    return Position(grid_of([row.split() for row in rows], height, width), whole_number(score, "score"))


def _score_of(rows: list[list[str]]) -> str:
    """The score that GNOME would save: it counts each tile as built from 2s."""
    tiles = [int(cell) for row in rows for cell in row if re.fullmatch(r"\d{1,20}", cell)]
    return str(sum(tile * (tile.bit_length() - 2) for tile in tiles))
