"""A hex code: one digit for each cell of a 4x4 board in reading order, the exponent of its tile.

`0` is an empty cell, `1` a 2 and `b` a 2048. The code may stand alone, end a link, or be cut into four rows.
"""

import math
import re

from ..engine import Grid
from ..engine.rules import quote
from .fields import FormatError, Position

NAME = "a hex code"
_DIGITS = "0123456789abcdefgh"  # past f, up to the largest tile that a 4x4 board can reach
_TILES = {digit: 2**exponent if exponent else 0 for exponent, digit in enumerate(_DIGITS)}
_LINK = re.compile(r"(?:https?://)?[\w-]+(?:\.[\w-]+)+/p/(\w+)/?(?:[?#]\S*)?")
_OTHER_LINK = re.compile(r"https?://\S*")
_LAST_WORD = re.compile(r"\b(\w{16})/?$")
_ALONE = re.compile(r"[0-9a-h]{16}|(?=.*\d)[0-9a-h]{8,32}|0x[0-9a-f_]+u?l*")
_ROWS = re.compile(r"[0-9a-h]{4}(?:(?: */ *|[ \t]*[\r\n]\s*)[0-9a-h]{4}){3}")
_FOUR_DIGIT_TILES = {"1024", "2048", "4096", "8192"}


def recognises(text: str) -> bool:
    text = _bare(text)
    if _ROWS.fullmatch(text):
        # Four tiles in a column are a 2x2 board of our own, and so are three and a typing mistake.
        rows = re.findall(r"\w+", text)
        return any(row[0] == "0" for row in rows) or sum(row in _FOUR_DIGIT_TILES for row in rows) < 3
    return bool(_LINK.fullmatch(text) or _OTHER_LINK.fullmatch(text) or _ALONE.fullmatch(text))


def read(text: str) -> Position:
    text = _bare(text)
    link = _LINK.fullmatch(text)
    if not link and _OTHER_LINK.fullmatch(text) and not (link := _LAST_WORD.search(text)):
        raise FormatError("the link does not end in a code of 16 digits")
    code = link[1] if link else re.sub(r"[\s/]", "", text)
    if code.startswith("0x") or (len(code) > 16 and code.isdecimal()):
        raise FormatError("programs disagree on the order of cells in a 64-bit number; give 16 digits, no 0x")
    if len(code) != 16 and not (link and len(code) == 9):  # 2048verse links to 3x3 boards too
        raise FormatError(f"a code has 16 digits, and {len(code)} do not say what shape the board is")
    if wrong := [digit for digit in code if digit not in _TILES]:
        raise FormatError(f"{quote(wrong[0])} is not one of its digits, 0 to 9 and a to h")
    side, tiles = math.isqrt(len(code)), [_TILES[digit] for digit in code]
    return Position(tuple(tuple(tiles[start : start + side]) for start in range(0, len(code), side)))


def write(grid: Grid) -> str | None:
    """The board's code. There is none unless it is 4x4, with no tile over 131072."""
    digits = {tile: digit for digit, tile in _TILES.items()}
    if (len(grid), len(grid[0])) != (4, 4) or any(tile not in digits for row in grid for tile in row):
        return None
    return "".join(digits[tile] for row in grid for tile in row)


def _bare(text: str) -> str:
    """The text in lower case, without the quotes or brackets that a chat or a program puts round it."""
    return text.strip().strip("\"'`<>").strip().lower()
