"""A board drawn with its newest tile marked, `| > 2 < |`, and perhaps a line `score S max M sum T`."""

import re

from ..engine.board_file import read_board
from .fields import FormatError, Position, whole_number

NAME = "a drawn board with a marked tile"
_MARKED = re.compile(r"> *(\d+) *<")
_SCORE = re.compile(r"^ *score (\S+) max .*", re.MULTILINE)


def recognises(text: str) -> bool:
    return any(line.lstrip().startswith("|") and _MARKED.search(line) for line in text.splitlines())


def read(text: str) -> Position:
    if (boards := len(_MARKED.findall(text))) > 1:
        raise FormatError(f"it has {boards} marked tiles, so several boards; keep one")
    grid, notices = read_board(_MARKED.sub(r"\1", _SCORE.sub("", text)).encode())
    score = _SCORE.search(text)
    return Position(grid, whole_number(score[1], "score") if score else 0, notices=notices)
