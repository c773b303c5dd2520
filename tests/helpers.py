"""Boards that can be read by eye, and games that play themselves."""

import itertools
import os
import subprocess
import sysconfig
from pathlib import Path
from weakref import WeakSet

from tui2048.engine import Direction, Mode, NewTile, Rules
from tui2048.game import Ending, Game, Origin, Record, Setup
from tui2048.storage import Store

COMMAND = str(Path(sysconfig.get_path("scripts"), "tui2048"))
UP, LEFT, DOWN, RIGHT = Direction
CLASSIC = Rules(Mode.CLASSIC, 4, 4)
ENDLESS = Rules(Mode.TWOS, 8, 8, 2**60)  # even aimless play outlasts any test here
ONE_FROM_WINNING = "1024 1024 0 0 / 8 16 32 64 / 0 0 128 256 / 0 2 4 512"  # by a move left
ONE_FROM_LOSING = "0 8 2 4 / 32 4 8 64 / 4 64 32 16 / 256 512 1024 2"  # by a move left, but not up

_stores = WeakSet()
_open_store = Store.__init__


def _open_and_note_store(store, *arguments, **options):
    _open_store(store, *arguments, **options)
    _stores.add(store)


Store.__init__ = _open_and_note_store  # so that `play` can find the store that a game came from


def grid(text):
    """Rows apart by slashes or on lines of their own."""
    return tuple(tuple(map(int, row.split())) for row in text.replace("/", "\n").strip().splitlines())


def setup_on(text, target=2048, seed=1):
    board = grid(text)
    return Setup(Rules(Mode.TWOS, len(board), len(board[0]), target), seed, board)


def ranked_game(rules=CLASSIC, seed=1):
    return Game.new(rules, seed, origin=Origin.RANDOM)


def save(game):
    """Save a game as a front end would, if it came from a store."""
    for store in _stores:
        if store.owns(game):
            store.save(game)
    return game


def stored(store, game_id=None):
    """A game as another window would read it. The store's own `load` may give the game that is in play."""
    with Store(store.path, store.player, read_only=True) as other:
        return other.load(game_id) if game_id else other.last_played()


def move(game, direction):
    """Make a move, and save it."""
    assert game.move(direction)
    return save(game)


def play(game, moves=10**9):
    """Round and round, past any win, until it has made so many moves or has none left. Each is saved."""
    end = game.state.moves + moves
    for direction in itertools.cycle([LEFT, DOWN, RIGHT, UP]):
        if game.state.moves == end or game.state.lost:
            return game
        if game.ending is Ending.WIN:
            game.keep_going()
        if game.move(direction):
            save(game)
    raise AssertionError


def foreign_record(moves, rules=ENDLESS):
    """A game as another program would list it. Its own seed would deal other tiles."""
    game = play(Game.new(rules, 99), moves)
    states = map(game.timeline.state, range(1, game.state.moves + 1))
    tiles = tuple(NewTile(it.newest, it.grid[it.newest[0]][it.newest[1]]) for it in states)
    return Record(rules, 1, game.timeline.start.grid, game.record.moves, tiles=tiles)


def command(*arguments, typed=b"", **options):
    typed = typed.encode() if isinstance(typed, str) else typed
    done = subprocess.run(
        [COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        timeout=60,
        **options,
    )
    done.stdout = done.stdout.decode().replace(os.linesep, "\n")
    done.stderr = done.stderr.decode().replace(os.linesep, "\n")
    return done
