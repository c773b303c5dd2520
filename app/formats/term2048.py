"""A save of term2048: a line of sixteen tiles in reading order, and a line with the score."""

from .fields import Position, filled_lines, grid_of, whole_number

NAME = "a term2048 save"
_SIDE = 4


def recognises(text: str) -> bool:
    match filled_lines(text):
        case [tiles, score]:
            return len(tiles.split()) == _SIDE**2 and ("".join(tiles.split()) + score).isdecimal()
    return False


def read(text: str) -> Position:
    *tiles, score = text.split()
    rows = [tiles[start : start + _SIDE] for start in range(0, len(tiles), _SIDE)]
    return Position(grid_of(rows, _SIDE, _SIDE), whole_number(score, "score"))
