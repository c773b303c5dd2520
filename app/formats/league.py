"""A replay of 2048league, or an old one of 2048verse: perhaps a prefix, then a character for each record.

From its lowest bit, a record has the new tile's row in two bits, its column in two, whether it is a 4, and
the move in two. A space is a record too, so none is trimmed.
"""

import re
from functools import cache

from ..engine import Direction, NewTile
from ..engine.rules import quote
from ..engine.state import Step
from .fields import FormatError, Replay, check_length, check_size, record_name, replay_of

NAME = "a 2048league replay"
_CHARACTERS = bytes([*range(32, 127), *range(128, 161)]).decode("cp850")
_DIRECTIONS = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)
_SIDE = 4
# A start tile's record has no move, so it is one of the first 32 characters.
_PREFIXED = re.compile(r"replay(?:[_:](?:(\d)x(\d))?)?(?=[ -?]{2})")
# With no prefix, the marks are two different start tiles, and soon a move that is not up.
_BARE = re.compile(rf"([ -?])(?!\1)[ -?]{{1,16}}[{re.escape(_CHARACTERS[32:])}]")


def recognises(text: str) -> bool:
    line = _only_line(text)
    return bool(_PREFIXED.match(line) or _BARE.match(line))


def read(text: str) -> Replay:
    line = _only_line(text)
    prefix = _PREFIXED.match(line)
    rows, columns = (int(prefix[1]), int(prefix[2])) if prefix and prefix[1] else (_SIDE, _SIDE)
    records = line[prefix.end() :] if prefix else line
    check_size(rows, columns, _SIDE)
    check_length(len(records))
    if wrong := re.search(f"[^{re.escape(_CHARACTERS)}]", records):
        raise FormatError(f"{record_name(wrong.start())} is {quote(wrong[0])}, which is not a record")
    return replay_of(list(map(_step, records)), rows, columns, NAME)


@cache
def _step(character: str) -> Step:
    bits = _CHARACTERS.index(character)
    return _DIRECTIONS[bits >> 5], NewTile((bits & 0b11, bits >> 2 & 0b11), 4 if bits & 0b10000 else 2)


def _only_line(text: str) -> str:
    """The text's one line that is not blank, or nothing if it has several."""
    first, _, rest = text.lstrip("\n").partition("\n")
    return "" if rest.strip() else first
