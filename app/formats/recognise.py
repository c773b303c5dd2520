"""Telling which format some bytes are in, and handing them to its reader."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol, TypeVar

from ..engine import BoardError
from ..engine.board_file import MAX_BYTES, read_board
from . import cpp, fx2048, gnome, hex_code, java, league, marked_tile, term2048, ucsd, verse, web
from .fields import FormatError, Position, Replay

T_co = TypeVar("T_co", covariant=True)


class Format(Protocol[T_co]):
    """What each format's module offers."""

    NAME: str

    def recognises(self, text: str) -> bool: ...

    def read(self, text: str) -> T_co: ...


POSITIONS: list[Format[Position]] = [web, gnome, ucsd, term2048, cpp, fx2048, hex_code, marked_tile, java]
REPLAYS: list[Format[Replay]] = [verse, league]

_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # in what a program drew on a terminal
_OUR_RECORD = re.compile(r'\s*\{[^\[]*"format"\s*:\s*"tui2048"')
_A_GAME = "this is a whole game, not a position; open it with tui2048 replay or tui2048 review"
_A_POSITION = "this is {name}, which has no moves; open it with tui2048 analyse or --board"
_UNKNOWN = "not a game record, nor a replay of 2048verse or 2048league; a board opens with tui2048 analyse"


def read_position(data: bytes) -> Position:
    """The position in a file's bytes. One with no other program's marks is a board file of our own."""
    text = _decode(data[:MAX_BYTES])
    known = next((it for it in POSITIONS if it.recognises(text)), None)
    if known and len(data) <= MAX_BYTES:
        with _refusing_as(known.NAME):
            return replace(known.read(text), format=known.NAME)
    try:
        grid, notices = read_board(data)
    except BoardError as error:
        is_game = not known and (_OUR_RECORD.match(text) or any(it.recognises(text) for it in REPLAYS))
        raise FormatError(_A_GAME if is_game else str(error)) from None
    return Position(grid, notices=notices)


def read_replay(data: bytes) -> Replay | None:
    """Another program's game in a file's bytes. None for other JSON, such as a record of our own."""
    text = _decode(data)
    for position in POSITIONS if len(data) <= MAX_BYTES else ():
        if position.recognises(text):
            raise FormatError(_A_POSITION.format(name=position.NAME))
    for replay in REPLAYS:
        if replay.recognises(text):
            with _refusing_as(replay.NAME):
                return replay.read(text)
    if text.lstrip().startswith("{"):
        return None
    raise FormatError(_UNKNOWN)


def _decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:  # 2048verse saves a replay in Latin-1, one byte to a digit
        text = data.decode("cp1252", "replace")
    return _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


@contextmanager
def _refusing_as(name: str) -> Iterator[None]:
    try:
        yield
    except (FormatError, BoardError) as error:
        raise FormatError(f"it looks like {name}, but cannot be read: {error}") from None
