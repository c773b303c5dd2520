"""The game that `FILE` or `GAME` names."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..engine.rules import quote
from ..game import Game, Record, RecordError
from ..game.files import read_at_most
from ..game.record import MAX_BYTES
from ..storage import Store
from .errors import UsageError

_GAME_NUMBER = re.compile(r"#?([0-9]{1,18})")


def read_source(store: Store, name: str | None) -> Game | Record:
    """A number is a stored game; a file with such a name can be given as `./12`."""
    if name is None or _GAME_NUMBER.fullmatch(name):
        return stored_game(store, name)
    try:
        data = read_at_most(name, MAX_BYTES)
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}") from None
    with naming(name):
        return Record.parse(data)


def stored_game(store: Store, name: str | None) -> Game:
    number = _GAME_NUMBER.fullmatch(name or "")
    if name is not None and not number:
        raise UsageError(f"{quote(name)} is not a game's number; tui2048 scores shows the numbers.")
    if game := store.load(int(number[1])) if number else store.last_played():
        return game
    if store.fault:
        raise UsageError(f"{store.path}: {store.fault}.")
    raise UsageError(f"There is no game {name}." if name else "There is no stored game yet.")


@contextmanager
def naming(file: str | None) -> Iterator[None]:
    """Put the file's name before what is wrong with its record."""
    try:
        yield
    except RecordError as error:
        raise UsageError(f"{file}: {error}") from None


@contextmanager
def progress_line(doing: str, moves: int) -> Iterator[Callable[[int], None]]:
    """A percentage on standard error, if someone is watching it."""
    shown = ""

    def show(done: int) -> None:
        nonlocal shown
        line = f"{doing}: {done * 100 // max(moves, 1)}%"
        if line != shown and sys.stderr.isatty():
            shown = line
            print(line, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
