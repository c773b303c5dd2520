"""From the bytes of a file that a player names to its text."""

import math
import re

from ..language import _
from .errors import BoardError
from .grid import Grid

MAX_BYTES = 64 * 1024
"""Of a board file."""

# In order of preference. The Windows code pages agree on every character that a board's rows can have.
_ENCODINGS = ["utf_8", "cp1252", "latin_1"]
_WIDE_ENCODINGS = ["utf_32", "utf_16", "utf_16_le", "utf_16_be"]
_PREFERENCE = {"utf_8": 0, "utf_32": 0, "utf_16": 1, "cp1252": 1}

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FENCED = re.compile(
    r"^[ \t]*(`{3,9}|~{3,9})(?:[\w-]*[ \t]*\n)?(.*?)(?:\1[ \t]*$|\Z)", re.MULTILINE | re.DOTALL
)


def parse_board(data: bytes | str) -> Grid:
    """The board in a board file's bytes or text. Raises `BoardError`."""
    from .board_file import read_board  # its patterns take 5 ms to compile

    grid, _notices = read_board(board_text(data))
    return grid


def board_text(data: bytes | str) -> str:
    """The tidied text of a file or a paste. Raises `BoardError` if it is too large to be a position."""
    if not isinstance(data, bytes | bytearray | str):
        raise BoardError("A board file must be given as bytes or text.")
    if len(data) > MAX_BYTES:
        raise BoardError(_("This is too large: a board can be at most 64 KiB."))
    return tidy(data if isinstance(data, str) else decode(data))


def decode(data: bytes) -> str:
    """The text in these bytes, or none if they are not text.

    The library lists the encodings that fit. Its own ranking is made for prose, and took boards and replays
    in UTF-8 for other encodings, so it decides only between the two byte orders of UTF-16.
    """
    from charset_normalizer import from_bytes  # an ordinary start reads no file

    encodings = _WIDE_ENCODINGS if b"\0" in data else _ENCODINGS
    matches = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    return str(min(matches, key=lambda match: _PREFERENCE.get(match.encoding, 2), default=""))


def tidy(text: str) -> str:
    """The text with one kind of line end and of space, and without a terminal's colour codes."""
    text = _COLOUR_CODE.sub("", text.removeprefix("\N{BYTE ORDER MARK}"))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\N{NO-BREAK SPACE}", " ")


def unfence(text: str) -> str:
    """What is inside the text's Markdown fences, as when it comes from a chat. All of it, if it has none."""
    blocks = [match[2] for match in _FENCED.finditer(text)]
    return "\n".join(blocks) if blocks else text
