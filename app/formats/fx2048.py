"""A save of fx2048: Java properties in any order, with `Location_x_y=tile` for each cell and `score`."""

import re

from ..engine.board_file import several_boards
from ..engine.rules import check_size
from ..language import _
from .fields import FormatError, Position, grid_of, score_of

NAME = "fx2048"
_LOCATION = re.compile(r"^ *Location_(\d\d?)_(\d\d?) *= *(\S*)", re.MULTILINE)
_SCORE = re.compile(r"^ *score *= *(\S*)", re.MULTILINE)


def recognises(text: str) -> bool:
    return bool(_LOCATION.search(text))


def read(text: str) -> Position:
    locations = _LOCATION.findall(text)
    scores = _SCORE.findall(text)
    tiles = {(int(x), int(y)): tile for x, y, tile in locations}
    if len(tiles) < len(locations) or len(scores) > 1:
        raise several_boards()
    side = max(map(max, tiles)) + 1
    check_size(side, side)
    rows = [[_tile_at(tiles, x, y) for x in range(side)] for y in range(side)]
    score = score_of(scores[0]) if scores else 0
    return Position(grid_of(rows, side, side), score)


def _tile_at(tiles: dict[tuple[int, int], str], x: int, y: int) -> str:
    if (x, y) not in tiles:
        # Translators: the key is a name in another program's file, such as Location_1_0.
        raise FormatError(_("{key} is missing.").format(key=f"Location_{x}_{y}"))
    return tiles[x, y]
