"""A save of fx2048: Java properties in any order, with `Location_x_y=tile` for each cell and `score`."""

import re

from .fields import FormatError, Position, check_size, grid_of, whole_number

NAME = "an fx2048 save"
_LOCATION = re.compile(r"^ *Location_(\d\d?)_(\d\d?) *= *(\S*)", re.MULTILINE)
_SCORE = re.compile(r"^ *score *= *(\S*)", re.MULTILINE)


def recognises(text: str) -> bool:
    return bool(_LOCATION.search(text))


def read(text: str) -> Position:
    tiles = {(int(x), int(y)): tile for x, y, tile in _LOCATION.findall(text)}
    side = max(map(max, tiles)) + 1
    check_size(side, side)
    try:
        rows = [[tiles[x, y] for x in range(side)] for y in range(side)]
    except KeyError as missing:
        raise FormatError("Location_{}_{} is missing".format(*missing.args[0])) from None
    score = _SCORE.search(text)
    return Position(grid_of(rows, side, side), whole_number(score[1], "score") if score else 0)
