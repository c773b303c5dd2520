"""A save of term2048: a line of sixteen tiles in reading order, and a line with the score."""

from .fields import Position, filled_lines, grid_of, score_of

NAME = "term2048"
_SIDE = 4


def recognises(text: str) -> bool:
    match filled_lines(text):
        case [line, score]:
            tiles = line.split()
            return len(tiles) == _SIDE**2 and all(map(str.isdecimal, [*tiles, score]))
    return False


def read(text: str) -> Position:
    *tiles, score = text.split()
    rows = [tiles[start : start + _SIDE] for start in range(0, len(tiles), _SIDE)]
    return Position(grid_of(rows, _SIDE, _SIDE), score_of(score))
