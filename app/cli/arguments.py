"""The game or the position that a verb's argument names."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..engine import Mode, Rules, board_file
from ..engine.rules import quote
from ..game import Game, Record, RecordError, Setup, SetupError
from ..game.files import read_at_most
from ..game.launch import Viewing
from ..game.record import MAX_BYTES
from ..game.timeline import LETTERS
from ..storage import Store
from .errors import UsageError

STANDARD_INPUT = "-"
_GAME_NUMBER = re.compile(r"#?([0-9]{1,18})")
_TAKE_OVER_SEED = 1  # deals the tiles after a replay is taken over; such a game never ranks


def read_game(store: Store, name: str | None) -> Viewing:
    """The game in a file, or the stored game of a number. A file named `12` can be given as `./12`."""
    if name is None or _GAME_NUMBER.fullmatch(name):
        return Viewing(stored_game(store, name))
    from ..formats import FormatError, read_replay

    try:
        data = (
            sys.stdin.buffer.read(MAX_BYTES + 1) if name == STANDARD_INPUT else read_at_most(name, MAX_BYTES)
        )
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}") from None
    with naming(name, FormatError):
        if len(data) > MAX_BYTES or not (replay := read_replay(data)):
            return Viewing(Record.parse(data))
    rules = Rules(Mode.CLASSIC, len(replay.start), len(replay.start[0]))
    moves = "".join(LETTERS[direction] for direction, _ in replay.steps)
    tiles = tuple(tile for _, tile in replay.steps)
    return Viewing(Record(rules, _TAKE_OVER_SEED, replay.start, moves, tiles=tiles), format=replay.format)


def read_position(name: str | None, mode: Mode) -> Setup:
    """The position in a file or a code or, with no name, an empty 4x4 board."""
    if name is None:
        return Setup(Rules(mode, 4, 4), board=((0,) * 4,) * 4)
    if name != STANDARD_INPUT:
        return Setup.choose(mode, board_file=name)
    with naming(name, SetupError):
        return Setup.from_text(sys.stdin.buffer.read(board_file.MAX_BYTES + 1), mode)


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
def naming(file: str | None, kind: type[Exception] = RecordError) -> Iterator[None]:
    """Put the file's name before what is wrong with it."""
    try:
        yield
    except (RecordError, kind) as error:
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
