"""A replay of 2048league, or an old one of 2048verse: perhaps a prefix, then a character for each record.

From its lowest bit, a record has the new tile's row in two bits, its column in two, whether it is a 4, and
the move in two. A space is a record too, so none is trimmed.
"""

import re
from functools import cache

from ..engine import Direction, NewTile, empty_cells, place, slide
from ..engine.rules import check_size, quote
from ..engine.state import Step
from .fields import FormatError, Replay, check_length, record_name, replay_of

NAME = "2048league"
_CHARACTERS = bytes([*range(32, 127), *range(128, 161)]).decode("cp850")
_DIRECTIONS = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)
_SIDE = 4
_OPENING_RECORDS = 20
# A start tile's record has no move, so it is one of the first 32 characters.
_PREFIXED = re.compile(r"replay(?:[_:](?:(\d)x(\d))?)?(?=[ -?]{2})")
_BARE = re.compile(rf"[ -?]{{2,17}}[{re.escape(_CHARACTERS[32:])}]")  # soon a move that is not up


def recognises(text: str) -> bool:
    line = _only_line(text)
    if _PREFIXED.match(line):
        return True
    # Nearly any text is a list of records, so with no prefix the mark is an opening that can be played.
    return bool(_BARE.match(line)) and _can_be_played(line[:_OPENING_RECORDS])


def is_certain(text: str) -> bool:
    """Whether it is recognised, and too long for that to be chance."""
    return len(_only_line(text)) >= _OPENING_RECORDS and recognises(text)


def read(text: str) -> Replay:
    records = _only_line(text)
    rows = _SIDE
    columns = _SIDE
    if prefix := _PREFIXED.match(records):
        records = records[prefix.end() :]
        rows = int(prefix[1] or _SIDE)
        columns = int(prefix[2] or _SIDE)
    check_size(rows, columns, _SIDE)
    check_length(len(records))
    if wrong := re.search(f"[^{re.escape(_CHARACTERS)}]", records):
        raise FormatError(f"{record_name(wrong.start())} is {quote(wrong[0])}, which is not a record.")
    return replay_of(list(map(_step, records)), rows, columns, NAME)


def _can_be_played(records: str) -> bool:
    try:
        replay = read(records)
    except FormatError:
        return False
    grid = replay.start
    for direction, (cell, tile) in replay.steps:
        afterstate, _points = slide(grid, direction)
        if afterstate == grid or cell not in empty_cells(afterstate):
            return False
        grid = place(afterstate, cell, tile)
    return True


@cache
def _step(character: str) -> Step:
    bits = _CHARACTERS.index(character)
    row = bits & 0b11
    column = bits >> 2 & 0b11
    tile = 4 if bits & 0b10000 else 2
    return _DIRECTIONS[bits >> 5], NewTile((row, column), tile)


def _only_line(text: str) -> str:
    """The text's one line that is not blank, or nothing if it has several."""
    first, _line_end, rest = text.lstrip("\n").partition("\n")
    return "" if rest.strip() else first
