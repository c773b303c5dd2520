"""A replay of 2048verse (`.vrs`): a header such as `4x4-1_`, then three base-128 digits for each record.

From its lowest bit, a record has the move in two bits, the new tile in two, its column in three and its row
in three. The rest is the time taken.
"""

import re
import string
from functools import cache

from ..engine import Direction, NewTile
from ..engine.rules import check_size, quote
from ..engine.state import Step
from .fields import FormatError, Replay, check_length, record_name, replay_of

NAME = "2048verse"
_HEADER = re.compile(r"\s*(\d\d?)x(\d\d?)-[^_\n]*_")
_DIGITS = string.digits + string.ascii_letters + "".join(map(chr, range(0xC0, 0x100))) + "¤¾"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_DIRECTIONS = (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
_LONGEST_SIDE = 8


def recognises(text: str) -> bool:
    return bool(_HEADER.match(text))


def read(text: str) -> Replay:
    _before, height, width, rest = _HEADER.split(text, maxsplit=1)
    rows = int(height)
    columns = int(width)
    digits = rest.strip()
    check_size(rows, columns, _LONGEST_SIDE)
    check_length(len(digits) // 3)
    if wrong := re.search(f"[^{_DIGITS}]", digits):
        raise FormatError(f"{record_name(wrong.start() // 3)} has {quote(wrong[0])}, which is not a digit.")
    if len(digits) % 3:
        raise FormatError(f"{record_name(len(digits) // 3)} is cut short.")
    steps = []
    for index, (middle, low) in enumerate(zip(digits[1::3], digits[2::3], strict=True)):
        if _VALUES[low] & 0b1000:
            raise FormatError(f"{record_name(index)} has a tile that is neither a 2 nor a 4.")
        steps.append(_step(_VALUES[middle] % 8, _VALUES[low]))
    return replay_of(steps, rows, columns, NAME)


@cache
def _step(row: int, bits: int) -> Step:
    column = bits >> 4
    tile = 4 if bits & 0b100 else 2
    return _DIRECTIONS[bits & 0b11], NewTile((row, column), tile)
