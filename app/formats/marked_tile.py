"""A board as 2048-ai draws it: the newest tile marked, `| > 2 < |`, and perhaps `score S max M sum T`."""

import re

from ..engine.board_file import read_board, several_boards
from .fields import Position, score_of

NAME = "2048-ai"
_MARKED = re.compile(r"> *(\d+) *<")
_SCORE = re.compile(r"^ *score (\S+) max .*", re.MULTILINE)


def recognises(text: str) -> bool:
    return any(line.lstrip().startswith("|") and _MARKED.search(line) for line in text.splitlines())


def read(text: str) -> Position:
    if len(_MARKED.findall(text)) > 1:
        raise several_boards()
    drawing = _MARKED.sub(r"\1", _SCORE.sub("", text))
    grid = read_board(drawing)
    score_line = _SCORE.search(text)
    score = score_of(score_line[1]) if score_line else 0
    return Position(grid, score)
