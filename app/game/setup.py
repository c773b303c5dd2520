"""From a player's choices, made with options or in setup, to a new game."""

from __future__ import annotations

import os
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import TYPE_CHECKING

from ..engine import Grid, Mode, Rules
from ..engine.rules import DEFAULT_TARGET, quote
from ..engine.text import MAX_BYTES
from ..language import _
from .files import dropped_path, is_full_path, printable, read_at_most
from .game import Game, random_seed
from .standing import Origin

if TYPE_CHECKING:
    from ..formats import Position

FOLDER_BOARD = "2048.txt"

_LONGEST_FILE_NAME = 255


class SetupError(ValueError):
    """A start position that is missing, unreadable or of another size. The message is for the player."""


@dataclass(frozen=True)
class Setup:
    """All that a new game starts from."""

    rules: Rules = field(default_factory=Rules)
    seed: int | None = None
    board: Grid | None = None
    score: int = 0
    is_import: bool = False
    """Whether the board came from another program."""
    reading_notices: tuple[str, ...] = field(default=(), compare=False)
    """Where the board came from, and how it was read."""

    @classmethod
    def from_options(
        cls,
        mode: Mode | None = None,
        size: tuple[int, int] | None = None,
        target: int | None = None,
        board_file: str | None = None,
        seed: int | None = None,
    ) -> Setup:
        """The setup for a command line. It has the folder's board, unless an option rules that out."""
        if board_file is not None or not folder_board():
            return cls.choose(mode, size, target, board_file, seed)
        if size is None and seed is None and mode in (None, Mode.CORNER):
            return cls.choose(mode, target=target, board_file=FOLDER_BOARD)
        notice = _("{file} is not used. To start from it, add --board {file}.").format(file=FOLDER_BOARD)
        return replace(cls.choose(mode, size, target, seed=seed), reading_notices=(notice,))

    @classmethod
    def choose(
        cls,
        mode: Mode | None = None,
        size: tuple[int, int] | None = None,
        target: int | None = None,
        board_file: str | None = None,
        seed: int | None = None,
    ) -> Setup:
        """The setup for these choices, with a default for each that is not made.

        `board_file` is a file or, if there is none of that name, a hex code or a link that ends in one.
        """
        if board_file is None:
            mode = mode or Mode.TWOS
            rows, columns = size or (mode.side, mode.side)
            return cls(Rules(mode, rows, columns, target or DEFAULT_TARGET), seed)
        setup = replace(cls._from_position(_named_position(board_file), mode, target), seed=seed)
        rules = setup.rules
        if size not in (None, (rules.rows, rules.columns)):
            message = _("{file} is {rows}x{columns}, which is not the size chosen.")
            raise SetupError(
                message.format(file=printable(board_file), rows=rules.rows, columns=rules.columns)
            )
        return setup

    @classmethod
    def from_text(
        cls, text: str | bytes, mode: Mode | None = None, target: int | None = None, *, files: bool = False
    ) -> Setup:
        """A position that was pasted or piped in: a board, a save or a code.

        With `files`, the full path of a file that was dropped on the terminal opens that file.
        """
        try:
            return cls._from_position(_position(text), mode, target)
        except SetupError:
            if not isinstance(text, str) or not is_full_path(text):
                raise
        if not files:
            raise SetupError(_("This is the name of a file. Paste what is in the file."))
        path = dropped_path(text)
        if os.path.exists(path) and not os.path.isfile(path):  # reading a pipe or a device may never end
            raise SetupError(_("{file} is not a file.").format(file=printable(path)))
        return cls.choose(mode, target=target, board_file=path)

    @classmethod
    def _from_position(cls, position: Position, mode: Mode | None, target: int | None) -> Setup:
        if mode is None:
            mode = Mode.CLASSIC if position.format else Mode.TWOS
        grid = position.grid
        return cls(
            Rules(mode, len(grid), len(grid[0]), target or DEFAULT_TARGET),
            board=grid,
            score=position.score,
            is_import=bool(position.format),
            reading_notices=position.notices,
        )

    def start(self) -> Game:
        """A new game."""
        seed = random_seed() if self.seed is None else self.seed
        game = Game.new(self.rules, seed, self.board, self._origin, self.score)
        if game.origin is Origin.IMPORT and game.state.won and not game.state.lost:
            game.keep_going()  # it was won in the other program
        return game

    @property
    def notices(self) -> list[str]:
        """What the player should know before the first move."""
        notices = list(self.reading_notices)
        rules = self.rules
        if rules.target > rules.largest_tile:
            message = _("{tile} is the largest possible tile from an empty {rows}x{columns} board.")
            notices.append(message.format(tile=rules.largest_tile, rows=rules.rows, columns=rules.columns))
        return notices

    @property
    def _origin(self) -> Origin:
        if self.board:
            return Origin.IMPORT if self.is_import else Origin.BOARD
        return Origin.RANDOM if self.seed is None else Origin.SEED


def folder_board() -> str | None:
    """The start board that lies in the current folder, if one does."""
    return FOLDER_BOARD if os.path.isfile(FOLDER_BOARD) else None


def _named_position(name: str) -> Position:
    """The position in a file or, if there is none of that name, in a hex code."""
    from ..formats import hex_code

    path = dropped_path(name)
    is_file = os.path.exists(path)
    try:
        if not is_file and hex_code.recognises(name):
            return _position(name)
        notice = _("Starting from {file}.").format(file=printable(PurePath(path).name))
        return _position(read_at_most(name, MAX_BYTES), notice)
    except SetupError as error:
        cause = str(error)
    except OSError as error:
        if len(name) > _LONGEST_FILE_NAME and not is_file:
            message = _(
                "{text} is too long for a file's name. Put a save in a file, or paste it into the game."
            )
            raise SetupError(message.format(text=quote(name))) from None
        # The system's words are always English, so the usual mistake gets ours.
        cause = (
            _("No such file or directory") if isinstance(error, FileNotFoundError) else str(error.strerror)
        )
    raise SetupError(f"{printable(name)}: {cause}")


def _position(data: bytes | str, *notices: str) -> Position:
    """The position in a board, a save or a code. Its notices begin with those given, and name its format."""
    from ..formats import FormatError, read_position  # most starts need not wait for this

    try:
        position = read_position(data)
    except FormatError as error:
        raise SetupError(str(error)) from None
    if position.format:
        # Translators: the format is a proper name, such as GNOME 2048, Java or hex.
        notices += (_("Read in the {format} format.").format(format=position.format),)
    return replace(position, notices=notices + position.notices)
