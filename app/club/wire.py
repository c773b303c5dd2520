"""The hub's socket, and the lines of JSON that cross it.

A request is a list, such as `["join_race", 3]`. The hub sends objects: `view` has the fields of the window's
`ClubView` that changed, and `answer` or `refused` ends a request.
"""

import json
import socket
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from dataclasses import is_dataclass
from enum import EnumType
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from ..engine import Mode, Rules, State
from .folder import SOCKET

_LONGEST_ADDRESS = 100  # bytes: Linux allows 107, and macOS 103
_READ_SIZE = 1 << 18  # all that a socket holds


def listen(folder: Path) -> socket.socket:
    """Make the hub's socket. Nobody can connect before `listen`, and by then only its owner may."""
    (folder / SOCKET).unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX) as listener, _address(folder) as address:
        listener.bind(address)
        (folder / SOCKET).chmod(0o600)
        listener.listen(socket.SOMAXCONN)
        return listener.dup()


@contextmanager
def _address(folder: Path) -> Iterator[str]:
    """The socket's path or, if that is too long for an address, its name from inside the folder."""
    path = folder / SOCKET
    if len(bytes(path)) <= _LONGEST_ADDRESS:
        yield str(path)
    else:
        with chdir(folder):
            yield SOCKET


class Link:
    """A connection to the hub, from a player's process or the host's command. It raises `OSError`."""

    def __init__(self, folder: Path, timeout: float | None = None) -> None:
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(timeout)
        self._lines = LineBuffer()
        try:
            with _address(folder) as address:
                self._socket.connect(address)
        except OSError:
            self._socket.close()
            raise

    def fileno(self) -> int:
        return self._socket.fileno()

    def close(self) -> None:
        self._socket.close()

    def send(self, *request: object) -> None:
        self._socket.sendall(encode(request))

    def receive(self, flags: int = 0) -> list[dict[str, Any]]:
        """Wait for some bytes, and return the messages that they complete."""
        data = self._socket.recv(_READ_SIZE, flags)
        if not data:
            raise ConnectionResetError("The hub has closed the connection.")
        return self._lines.feed(data)


class LineBuffer:
    """Cuts a stream into lines, and parses each."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> list[Any]:
        *lines, self._rest = (self._rest + data).split(b"\n")
        return [json.loads(line) for line in lines]


def _fields(value: object) -> object:
    """What stands for a dataclass. Of a state it is only what can be seen, and never the generator."""
    if isinstance(value, State):
        return [value.rules, value.grid, value.score, value.moves, value.newest]
    if isinstance(value, Rules):
        return [value.mode, value.rows, value.columns, value.target]
    return vars(value)


_encoder = json.JSONEncoder(default=_fields, separators=(",", ":"))


def encode(message: object) -> bytes:
    return _encoder.encode(message).encode() + b"\n"


def decode_rules(fields: list[Any]) -> Rules:
    mode, rows, columns, target = fields
    return Rules(Mode(mode), rows, columns, target)


def decode_state(fields: list[Any]) -> State:
    rules, rows, score, moves, newest = fields
    grid = tuple(map(tuple, rows))
    return State(decode_rules(rules), grid, 0, score, moves, tuple(newest) if newest else None)


def decode_fields(kind: type, fields: dict[str, Any]) -> dict[str, Any]:
    """Some fields of a dataclass, as the types that it declares."""
    decoders = _field_decoders(kind)
    return {name: decoders[name](value) for name, value in fields.items()}


@cache
def _field_decoders(kind: type) -> dict[str, Callable[[Any], Any]]:
    return {name: _decoder(hint) for name, hint in get_type_hints(kind).items()}


def _decoder(hint: Any) -> Callable[[Any], Any]:
    """A function that makes a value of a type from its JSON. A union is always `Something | None`."""
    if hint is State:
        return decode_state
    if hint is Rules:
        return decode_rules
    if get_origin(hint) is UnionType:
        decode = _decoder(get_args(hint)[0])
        return lambda value: None if value is None else decode(value)
    if get_origin(hint) is tuple:
        decode = _decoder(get_args(hint)[0])
        return lambda values: tuple(map(decode, values))
    if isinstance(hint, type) and is_dataclass(hint):
        return lambda fields: hint(**decode_fields(hint, fields))
    if isinstance(hint, EnumType):
        return hint
    return lambda value: value
