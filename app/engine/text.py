"""From the bytes of a file that a player names to its text."""

import math
import re

from ..language import _
from .errors import BoardError
from .grid import Grid

MAX_BYTES = 64 * 1024
"""Of a board file."""

# The Windows code pages agree on every character that a board's rows can have, and Latin-1 fits any bytes.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FENCED = re.compile(
    r"^[ \t]*(`{3,9}|~{3,9})(?:[\w-]*[ \t]*\n)?(.*?)(?:\1[ \t]*$|\Z)", re.MULTILINE | re.DOTALL
)


def parse_board(data: bytes | str) -> Grid:
    """The board in a board file's bytes or text. Raises `BoardError`."""
    from .board_file import read_board  # its patterns take 5 ms to compile

    return read_board(board_text(data))


def board_text(data: bytes | str) -> str:
    """The tidied text of a file or a paste. Raises `BoardError` if it is too large to be a position."""
    if not isinstance(data, bytes | bytearray | str):
        raise BoardError("A board file must be given as bytes or text.")
    if len(data) > MAX_BYTES:
        raise BoardError(_("This is too large: a board can be at most 64 KiB."))
    return tidy(data if isinstance(data, str) else decode(data))


def decode(data: bytes) -> str:
    """The text in these bytes. UTF-16 and UTF-32 are known by their byte order mark."""
    from charset_normalizer import from_bytes  # an ordinary start reads no file

    # A sample of one byte stops the library from judging the text as prose, which a replay is not.
    return str(from_bytes(data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS).best())


def tidy(text: str) -> str:
    """The text with one kind of line end and of space, and without a terminal's colour codes."""
    text = _COLOUR_CODE.sub("", text.removeprefix("\N{BYTE ORDER MARK}"))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\N{NO-BREAK SPACE}", " ")


def unfence(text: str) -> str:
    """What is inside the text's Markdown fences, as when it comes from a chat. All of it, if it has none."""
    blocks = [match[2] for match in _FENCED.finditer(text)]
    return "\n".join(blocks) if blocks else text
