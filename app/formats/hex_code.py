"""A hex code: one digit for each cell of a 4x4 board in reading order, the exponent of its tile.

`0` is an empty cell, `1` a 2 and `b` a 2048. The code may stand alone, end a link, or be cut into four rows.
"""

import math
import re

from ..engine import Grid
from ..engine.board_file import fold
from ..engine.rules import quote
from ..language import _
from .fields import FormatError, Position

NAME = "hex"
_LENGTH = 16
_DIGITS = "0123456789abcdefgh"  # past f, up to the largest tile that a 4x4 board can reach
_TILES = {digit: 2**exponent if exponent else 0 for exponent, digit in enumerate(_DIGITS)}
_LINK = re.compile(r"(?:https?://)?[\w-]+(?:\.[\w-]+)+/p/(\w+)/?(?:[?#]\S*)?")
_OTHER_LINK = re.compile(r"https?://\S*")
_LAST_WORD = re.compile(r"\b(\w{16})/?$")
_ALONE = re.compile(r"[0-9a-h]{16}|(?=.*\d)[0-9a-h]{8,32}|0x[0-9a-f_]+u?l*")
_ROWS = re.compile(r"[0-9a-h]{4}(?:(?: */ *|[ \t]*\n\s*)[0-9a-h]{4}){3}")
_FOUR_DIGIT_TILES = {"1024", "2048", "4096", "8192"}
# As in `_ROWS`, a 0 in front shows a digit for each cell, where a number would have none.
_PREFIXED = re.compile(r"0x(0[0-9a-f]{15})u?l*")
# 2048EndgameTablebase pads a small board to 4x4 with `f`. Each group is a row.
_WALLED = [
    re.compile(r"(...)f(...)f(...)fffff"),
    re.compile(r"ffff(....)(....)ffff"),
    re.compile(r"(....)(....)(....)ffff"),
]


def recognises(text: str) -> bool:
    text = _bare(text)
    if _ROWS.fullmatch(text):
        # Four tiles in a column are a 2x2 board of our own, and so are three and a typing mistake.
        rows = re.findall(r"\w+", text)
        tile_count = sum(row in _FOUR_DIGIT_TILES for row in rows)
        return tile_count < 3 or any(row.startswith("0") for row in rows)
    return any(pattern.fullmatch(text) for pattern in (_LINK, _OTHER_LINK, _ALONE))


def read(text: str) -> Position:
    text = _bare(text)
    notices = []
    if prefixed := _PREFIXED.fullmatch(text):
        code = prefixed[1]
        notices.append(
            _("Read from the top left. Some programs write a number with 0x from the bottom right.")
        )
    else:
        code = _code(text)
    width = math.isqrt(len(code))
    if rows := _rows_within_walls(code):
        code = "".join(rows)
        width = len(rows[0])
        notices.append(_("Each f round the board is read as a wall."))
    if code.count("f") > 1:
        notices.append(
            _("Each f is read as 32768. Here they can merge, though in some programs they cannot.")
        )
    return Position(fold([_TILES[digit] for digit in code], width), notices=tuple(notices))


def write(grid: Grid) -> str | None:
    """The board's code. There is none unless it is 4x4, with no tile over 131072, and reads back the same."""
    digits = {tile: digit for digit, tile in _TILES.items()}
    tiles = [tile for row in grid for tile in row]
    if len(grid) != 4 or len(tiles) != _LENGTH or any(tile not in digits for tile in tiles):
        return None
    code = "".join(digits[tile] for tile in tiles)
    return None if _rows_within_walls(code) else code


def _code(text: str) -> str:
    """The digits of a square board, from a code or a link."""
    lengths = [_LENGTH]
    if link := _LINK.fullmatch(text):
        code = link[1]
        lengths.append(9)  # 2048verse links to 3x3 boards too
    elif _OTHER_LINK.fullmatch(text):
        last_word = _LAST_WORD.search(text)
        if not last_word:
            raise FormatError(_("The link does not end in a code of 16 digits."))
        code = last_word[1]
    else:
        code = re.sub(r"[\s/]", "", text)
    if code.startswith("0x") or (len(code) > _LENGTH and code.isdecimal()):
        raise FormatError(
            _("Programs disagree on the order of cells in a 64-bit number. Give 16 digits, with no 0x.")
        )
    if len(code) not in lengths:
        raise FormatError(_("A code has 16 digits, not {count}.").format(count=len(code)))
    for digit in code:
        if digit not in _TILES:
            raise FormatError(
                _("{text} is not one of its digits, 0 to 9 and a to h.").format(text=quote(digit))
            )
    return code


def _rows_within_walls(code: str) -> tuple[str, ...]:
    """The rows of the small board that the code pads, if it pads one."""
    for pattern in _WALLED:
        if match := pattern.fullmatch(code):
            return match.groups()
    return ()


def _bare(text: str) -> str:
    """The text in lower case, without the quotes or brackets that a chat or a program puts round it."""
    return text.strip().strip("\"'`<>").strip().lower()
