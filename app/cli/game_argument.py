"""The game that `FILE` or `GAME` names."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..engine import Mode, Rules
from ..engine.rules import quote
from ..game import Game, Record, RecordError, SetupError
from ..game.files import read_at_most
from ..game.record import MAX_BYTES
from ..game.timeline import DIRECTIONS
from ..storage import Store
from .errors import UsageError

STANDARD_INPUT = "-"
_GAME_NUMBER = re.compile(r"#?([0-9]{1,18})")
_LETTERS = {direction: letter for letter, direction in DIRECTIONS.items()}
_TAKE_OVER_SEED = 1  # deals the tiles after a replay is taken over; such a game never ranks
_READING = "Reading {format}."


def read_source(store: Store, name: str | None) -> Game | Record:
    """A number is a stored game; a file with such a name can be given as `./12`."""
    if name is None or _GAME_NUMBER.fullmatch(name):
        return stored_game(store, name)
    with naming(name):
        return _record(read_input(name, MAX_BYTES))


def read_input(name: str, limit: int) -> bytes:
    """A file, or for `-` standard input. One byte more than `limit` at most."""
    try:
        return sys.stdin.buffer.read(limit + 1) if name == STANDARD_INPUT else read_at_most(name, limit)
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}") from None


def _record(data: bytes) -> Record:
    """Our own record, or one made from another program's replay."""
    from ..formats import FormatError, read_replay

    try:
        replay = read_replay(data) if len(data) <= MAX_BYTES else None
    except FormatError as error:
        raise RecordError(str(error)) from None
    if replay is None:
        return Record.parse(data)
    print(_READING.format(format=replay.format), file=sys.stderr)
    rules = Rules(Mode.CLASSIC, len(replay.start), len(replay.start[0]))
    moves = "".join(_LETTERS[direction] for direction, _ in replay.steps)
    return Record(rules, _TAKE_OVER_SEED, replay.start, moves, tiles=tuple(tile for _, tile in replay.steps))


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
    """Put the file's name before what is wrong with it."""
    try:
        yield
    except (RecordError, SetupError) as error:
        raise UsageError(f"{'standard input' if file == STANDARD_INPUT else file}: {error}") from None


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
