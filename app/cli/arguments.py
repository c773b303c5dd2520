"""The game or the position that a verb's argument names."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine import Mode, Rules
from ..engine.grid import empty_grid
from ..engine.rules import quote
from ..engine.text import MAX_BYTES as MAX_BOARD_BYTES
from ..game import Game, RecordError, Setup, SetupError
from ..game.files import read_at_most
from ..game.launch import Viewing
from ..game.record import MAX_BYTES, read_record
from ..storage import Store
from .errors import UsageError

STANDARD_INPUT = "-"

_GAME_NUMBER = re.compile(r"#?([0-9]{1,18})")


def read_game(store: Store, name: str | None) -> Viewing:
    """The game in a file, or the stored game of a number. A file named `12` can be given as `./12`."""
    if name is None:
        return Viewing(_require_last_game(store.last_played(with_a_move=True)))
    if _GAME_NUMBER.fullmatch(name):
        return Viewing(stored_game(store, name))
    with naming(name):
        record, format_name = read_record(_read_file(name, MAX_BYTES))
    return Viewing(record, format=format_name)


def read_position(name: str | None, mode: Mode) -> Setup:
    """The position in a file or a code or, with no name, an empty 4x4 board."""
    if name is None:
        return Setup(Rules(mode, 4, 4), board=empty_grid(4, 4))
    if name != STANDARD_INPUT:
        return Setup.choose(mode, board_file=name)
    with naming(name):
        return Setup.from_text(_read_file(name, MAX_BOARD_BYTES), mode)


def stored_game(store: Store, name: str | None) -> Game:
    """The stored game of a number or, with none, the game last played."""
    if name is None:
        return _require_last_game(store.last_played())
    number = _GAME_NUMBER.fullmatch(name)
    if number is None:
        raise UsageError(f"{quote(name)} is not a game's number; tui2048 scores shows the numbers.")
    game = store.load(int(number[1]))
    if game is None:
        raise UsageError(f"There is no game {name}.")
    return game


def _require_last_game(game: Game | None) -> Game:
    if game is None:
        raise UsageError("There is no stored game yet.")
    return game


@contextmanager
def naming(file: str | None) -> Iterator[None]:
    """Put the file's name before what is wrong with it."""
    try:
        yield
    except (RecordError, SetupError) as error:
        name = "standard input" if file == STANDARD_INPUT else file
        raise UsageError(f"{name}: {error}") from None


def _read_file(name: str, limit: int) -> bytes:
    """The bytes of a file or of standard input, to one more than `limit`."""
    try:
        if name == STANDARD_INPUT:
            return sys.stdin.buffer.read(limit + 1)
        return read_at_most(name, limit)
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}") from None
