"""From a player's choices, made with options or in setup, to a new game."""

from __future__ import annotations

import os
import random
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TYPE_CHECKING

from ..engine import Grid, Mode, Rules
from ..engine.board_file import MAX_BYTES
from ..engine.rules import DEFAULT_TARGET, quote
from .files import dropped_path, printable, read_at_most
from .game import Game
from .standing import Origin

if TYPE_CHECKING:
    from ..formats import Position

FOLDER_BOARD = "2048.txt"

_FROM_FILE = "Starting from {file}."
_FROM_FORMAT = "Starting from {format}."
_FROM_FILE_IN_FORMAT = "Starting from {file}, {format}."
_LARGEST_TILE = "{tile} is the largest possible tile from an empty {rows}x{columns} board."
_OTHER_SIZE = "{name} is {rows}x{columns}, which is not the size chosen."
_NO_FILES = "{name}: not a hex code or a link that ends in one, and files cannot be opened here"
_NO_NAME = "{start} is too long for a file's name; put a save in a file, or paste it into the game"
_LONGEST_NAME = 255


class SetupError(ValueError):
    """A start position that is missing, unreadable or of another size. The message is for the player."""


@dataclass(frozen=True)
class Setup:
    """All that a new game starts from."""

    rules: Rules = field(default_factory=Rules)
    seed: int | None = None
    board: Grid | None = None
    board_file: str | None = None
    score: int = 0
    board_format: str | None = None
    """The other program's format that the board was read in, such as "a term2048 save"."""
    board_notices: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def choose(
        cls,
        mode: Mode | None = None,
        size: tuple[int, int] | None = None,
        target: int | None = None,
        board_file: str | None = None,
        seed: int | None = None,
        *,
        files: bool = True,
    ) -> Setup:
        """The setup for these choices, with a default for each that is not made.

        `board_file` is a file or, if there is none of that name, a hex code or a link that ends in one.
        Without `files` it can only be a code or a link, and the disk is not looked at.
        """
        if board_file is None:
            mode = mode or Mode.TWOS
            return cls(Rules(mode, *(size or (mode.side, mode.side)), target or DEFAULT_TARGET), seed)
        position, file = _named_position(board_file, files)
        rows, columns = len(position.grid), len(position.grid[0])
        if size not in (None, (rows, columns)):
            raise SetupError(_OTHER_SIZE.format(name=printable(board_file), rows=rows, columns=columns))
        return cls._on(position, mode, target, seed, file)

    @classmethod
    def from_text(cls, text: str | bytes, mode: Mode | None = None, target: int | None = None) -> Setup:
        """A position that was pasted or piped in: a board, a save or a code, but never a file's name."""
        data = text.encode(errors="replace") if isinstance(text, str) else text
        return cls._on(_position(data), mode, target)

    @classmethod
    def _on(
        cls,
        position: Position,
        mode: Mode | None,
        target: int | None = None,
        seed: int | None = None,
        file: str | None = None,
    ) -> Setup:
        grid, mode = position.grid, mode or (Mode.CLASSIC if position.format else Mode.TWOS)
        rules = Rules(mode, len(grid), len(grid[0]), target or DEFAULT_TARGET)
        return cls(rules, seed, grid, file, position.score, position.format, position.notices)

    def start(self) -> Game:
        if self.board:
            origin = Origin.IMPORT if self.board_format else Origin.BOARD
        else:
            origin = Origin.RANDOM if self.seed is None else Origin.SEED
        # 53 bits, so that a record's seed survives tools that read JSON numbers as doubles.
        seed = random.SystemRandom().getrandbits(53) if self.seed is None else self.seed
        game = Game.new(self.rules, seed, self.board, origin, self.score)
        if origin is Origin.IMPORT and game.state.won and not game.state.lost:
            game.keep_going()  # it was won in the other program
        return game

    @property
    def notices(self) -> list[str]:
        """What the player should know before the first move."""
        rules = self.rules
        largest = _LARGEST_TILE.format(tile=rules.largest_tile, rows=rules.rows, columns=rules.columns)
        return self.reading_notices + ([largest] if rules.target > rules.largest_tile else [])

    @property
    def reading_notices(self) -> list[str]:
        """The notices that say where the board came from, and how it was read."""
        if self.board_file is None:
            source = [_FROM_FORMAT.format(format=self.board_format)] if self.board_format else []
        else:
            sentence = _FROM_FILE_IN_FORMAT if self.board_format else _FROM_FILE
            name = printable(PurePath(dropped_path(self.board_file)).name)
            source = [sentence.format(file=name, format=self.board_format)]
        return [*source, *self.board_notices]


def folder_board() -> str | None:
    """The start board that lies in the current folder, if one does."""
    return FOLDER_BOARD if os.path.isfile(FOLDER_BOARD) else None


def _named_position(name: str, files: bool) -> tuple[Position, str | None]:
    """The position, and the name again if it is a file's."""
    from ..formats import hex_code

    path = dropped_path(name) if files else None
    if hex_code.recognises(name) and not (path and os.path.exists(path)):
        return _position(name.encode(errors="replace"), name), None
    if len(name) > _LONGEST_NAME and not (path and os.path.exists(path)):
        raise SetupError(_NO_NAME.format(start=quote(name)))
    if path is None:
        raise SetupError(_NO_FILES.format(name=printable(name)))
    try:
        return _position(read_at_most(path, MAX_BYTES), name), name
    except OSError as error:
        raise SetupError(f"{printable(name)}: {error.strerror}") from None


def _position(data: bytes, name: str | None = None) -> Position:
    from ..formats import FormatError, read_position  # most starts need not wait for this

    try:
        return read_position(data)
    except FormatError as error:
        raise SetupError(f"{printable(name)}: {error}" if name else str(error)) from None
