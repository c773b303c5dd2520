"""The game or the position that a verb's argument names."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine import Mode, Rules
from ..engine.rules import quote
from ..engine.text import MAX_BYTES as MAX_BOARD_BYTES
from ..game import Game, RecordError, Setup, SetupError
from ..game.files import read_at_most
from ..game.launch import Viewing
from ..game.record import MAX_BYTES, read_record
from ..language import _
from ..storage import Store
from .errors import UsageError
from .streams import progress_line

STANDARD_INPUT = "-"

_GAME_NUMBER = re.compile(r"#?([0-9]{1,18})")


def read_game(store: Store, name: str | None, *, review: bool) -> Viewing:
    """The game in a file, or the stored game of a number. A file named `12` can be given as `./12`."""
    if name is None or _GAME_NUMBER.fullmatch(name):
        return Viewing(stored_game(store, name, with_a_move=True), review)
    with _reading(name, MAX_BYTES) as data:
        record, format_name = read_record(data)
        with progress_line(_("Loading: {percent}%"), len(record.moves)) as progress:
            game = Game.from_record(record, progress)
    if format_name is None:
        return Viewing(game, review)
    return Viewing(game, review, (_("Read in the {format} format.").format(format=format_name),))


def read_position(name: str | None, mode: Mode) -> Setup:
    """The position in a file or a code or, with no name, an empty 4x4 board."""
    if name is None:
        return Setup(Rules(mode, 4, 4))
    if name != STANDARD_INPUT:
        return Setup.choose(mode, board_file=name)
    with _reading(name, MAX_BOARD_BYTES) as data:
        return Setup.from_text(data, mode)


def stored_game(store: Store, name: str | None, *, with_a_move: bool = False) -> Game:
    """The stored game of a number or, with none, the game last played."""
    if name is None:
        game = store.last_played(with_a_move=with_a_move)
    elif number := _GAME_NUMBER.fullmatch(name):
        game = store.load(int(number[1]))
    else:
        raise UsageError(f"{quote(name)} is not a game's number; tui2048 scores shows the numbers.")
    if game is None:
        raise UsageError(f"There is no game {name}." if name else "There is no stored game yet.")
    return game


@contextmanager
def _reading(name: str, limit: int) -> Iterator[bytes]:
    """The bytes of a file or of standard input, to one more than `limit`. Any error then names the file."""
    is_piped = name == STANDARD_INPUT
    try:
        yield sys.stdin.buffer.read(limit + 1) if is_piped else read_at_most(name, limit)
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}") from None
    except (RecordError, SetupError) as error:
        raise UsageError(f"{'standard input' if is_piped else name}: {error}") from None
