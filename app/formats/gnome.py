"""A save of GNOME 2048: a line with the rows and columns, the rows, and a line with the score."""

import re

from .fields import Position, filled_lines, grid_of, score_of

NAME = "GNOME 2048"
_SIZE = re.compile(r"[2-9]\s+[2-9]")


def recognises(text: str) -> bool:
    lines = filled_lines(text)
    if len(lines) < 4 or not _SIZE.fullmatch(lines[0]) or not lines[-1].isdecimal():
        return False
    rows = [line.split() for line in lines[1:-1]]
    # Two wide, it could be our own board with a short last row. Only the score tells them apart.
    return all(len(row) > 2 for row in rows) or lines[-1] == _saved_score(rows)


def read(text: str) -> Position:
    size, *lines, score = filled_lines(text)
    height, width = map(int, size.split())
    rows = [line.split() for line in lines]
    return Position(grid_of(rows, height, width), score_of(score))


def _saved_score(rows: list[list[str]]) -> str:
    """The score that GNOME would save: it counts each tile as built from 2s."""
    tiles = [int(cell) for row in rows for cell in row if re.fullmatch(r"\d{1,20}", cell)]
    return str(sum(tile * (tile.bit_length() - 2) for tile in tiles))
