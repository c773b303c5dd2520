"""Telling which format some text is in, and handing it to its reader."""

import re
from dataclasses import replace
from typing import Protocol, TypeVar

from ..engine import BoardError, RulesError
from ..engine.board_file import read_board, several_boards
from ..engine.text import MAX_BYTES, board_text, decode, tidy, unfence
from ..language import _
from . import cpp, fx2048, gnome, hex_code, java, league, marked_tile, term2048, ucsd, verse, web
from .fields import FormatError, Position, Replay

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")


class Format(Protocol[T_co]):
    """What each format's module offers."""

    NAME: str

    def recognises(self, text: str) -> bool: ...

    def read(self, text: str) -> T_co: ...


POSITIONS: list[Format[Position]] = [web, gnome, ucsd, term2048, cpp, fx2048, hex_code, marked_tile, java]
REPLAYS: list[Format[Replay]] = [verse, league]

_OUR_RECORD = re.compile(r'[\s`]*\{[^\[]*"format"\s*:\s*"tui2048"')


def read_position(data: bytes | str) -> Position:
    """The position in a file's bytes or a paste. With no other program's marks, it is a board file."""
    try:
        position = _position(board_text(data))
    except BoardError as error:
        start = data[:MAX_BYTES]
        if _is_game(start if isinstance(start, str) else decode(start)):
            message = _(
                "This is a whole game, not a position. Open it with tui2048 replay or tui2048 review."
            )
            raise FormatError(message) from None
        raise FormatError(str(error)) from None
    rows = len(position.grid)
    columns = len(position.grid[0])
    if rows == columns:
        return position
    # Two boards, or a comma at the end of each row, can pass for one board of another size.
    notice = _("The board was read as {size}, which is not square.").format(size=f"{rows}x{columns}")
    return replace(position, notices=(*position.notices, notice))


def read_replay(data: bytes) -> Replay | None:
    """Another program's game in a file's bytes. None for other JSON, such as a record of our own."""
    text = unfence(tidy(decode(data)))
    if len(text) <= MAX_BYTES and (positions := _recognising(POSITIONS, text)):
        raise FormatError(
            f"this is a position in the {positions[0].NAME} format, which has no moves; "
            "open it with tui2048 analyse or --board"
        )
    if replays := _recognising(REPLAYS, text):
        return _read(replays[0], text)
    if re.match(r"[\s`]*\{", text):
        return None
    raise FormatError(
        "not a game record, nor a replay of 2048verse or 2048league; a board opens with tui2048 analyse"
    )


def _position(text: str) -> Position:
    save = unfence(text)
    formats = _recognising(POSITIONS, save)
    if len(formats) > 1:
        raise several_boards()
    if formats:
        return replace(_read(formats[0], save), format=formats[0].NAME)
    return Position(read_board(text))


def _is_game(text: str) -> bool:
    text = unfence(tidy(text))
    return bool(_OUR_RECORD.match(text)) or verse.recognises(text) or league.is_certain(text)


def _recognising(formats: list[Format[T]], text: str) -> list[Format[T]]:
    return [candidate for candidate in formats if candidate.recognises(text)]


def _read(reader: Format[T], text: str) -> T:
    try:
        return reader.read(text)
    except (FormatError, BoardError, RulesError) as error:
        # Translators: the format is a proper name, such as GNOME 2048, Java or hex. The cause is a sentence.
        message = _("This looks like the {format} format, but cannot be read. {cause}")
        raise FormatError(message.format(format=reader.NAME, cause=error)) from None
