"""What a client says of its terminal: its variables, its size and its modes."""

import os
import re
import termios
import tty
from collections.abc import Mapping
from dataclasses import dataclass

import asyncssh

# Libraries look some of these values up as files, so none may hold a slash or be a folder's name like `..`.
_WORD = r"\w[\w.+-]*"
_LOCALE = r"[A-Za-z][\w-]*(\.[\w-]+)?(@[\w-]+)?"
_FORMS = {
    "TERM": _WORD,
    "COLORTERM": _WORD,
    "NO_COLOR": _WORD,
    "LANGUAGE": rf"({_LOCALE})?(:({_LOCALE})?)*",
    "LC_ALL": _LOCALE,
    "LC_MESSAGES": _LOCALE,
    "LC_CTYPE": _LOCALE,
    "LANG": _LOCALE,
}
_LONGEST_VALUE = 64
ACCEPTED_VARIABLES = tuple(_FORMS)

# The keys that edit a line in plain mode, by their numbers in RFC 4254, section 8, and in termios.
_CONTROL_CHARACTERS = {
    asyncssh.PTY_VINTR: termios.VINTR,
    asyncssh.PTY_VERASE: termios.VERASE,
    asyncssh.PTY_VKILL: termios.VKILL,
    asyncssh.PTY_VEOF: termios.VEOF,
    asyncssh.PTY_WERASE: termios.VWERASE,
}
_NO_CHARACTER = 255
_IUTF8 = 0x4000  # on Linux, macOS and FreeBSD. Python names it only from 3.13.
_FLAGS = {
    asyncssh.PTY_IUTF8: (tty.IFLAG, _IUTF8),
    asyncssh.PTY_ECHO: (tty.LFLAG, termios.ECHO),
}
_DEFAULT_ROWS_AND_COLUMNS = (24, 80)


@dataclass(frozen=True)
class PtyRequest:
    """The terminal that a client has asked for."""

    columns: int
    rows: int
    modes: Mapping[int, int]

    @property
    def interrupt(self) -> bytes | None:
        """The key that interrupts a program, which is usually Ctrl+C."""
        code = self.modes.get(asyncssh.PTY_VINTR, 3)
        return bytes([code]) if code < _NO_CHARACTER else None


def usable_variables(sent: Mapping[bytes, bytes], terminal_type: str | None) -> dict[str, str]:
    """Those of a client's variables that the game reads, if their values have the usual form."""
    variables = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent.items()}
    variables["TERM"] = terminal_type or "dumb"
    return {name: value for name, value in variables.items() if _is_usable(name, value)}


def _is_usable(name: str, value: str) -> bool:
    if name not in _FORMS or len(value) > _LONGEST_VALUE:
        return False
    return re.fullmatch(_FORMS[name], value, re.ASCII) is not None


def set_up_pty(pty: int, request: PtyRequest) -> None:
    """Make a new pty like the client's own terminal."""
    termios.tcsetwinsize(pty, _DEFAULT_ROWS_AND_COLUMNS)
    resize_pty(pty, request.columns, request.rows)
    attributes = termios.tcgetattr(pty)
    for mode, value in request.modes.items():
        if mode in _CONTROL_CHARACTERS:
            character = value if value < _NO_CHARACTER else os.fpathconf(pty, "PC_VDISABLE")
            attributes[tty.CC][_CONTROL_CHARACTERS[mode]] = character
        elif mode in _FLAGS:
            field, flag = _FLAGS[mode]
            attributes[field] &= ~flag
            if value:
                attributes[field] |= flag
    termios.tcsetattr(pty, termios.TCSANOW, attributes)


def resize_pty(pty: int, columns: int, rows: int) -> None:
    """A dimension of 0 is ignored, as RFC 4254 asks in section 6.2."""
    old_rows, old_columns = termios.tcgetwinsize(pty)
    termios.tcsetwinsize(pty, (rows or old_rows, columns or old_columns))
