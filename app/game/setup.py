"""From a player's choices, made with options or in setup, to a new game."""

from __future__ import annotations

import os
import random
from dataclasses import dataclass, field
from pathlib import PurePath

from ..engine import BoardError, Grid, Mode, Rules, parse_board
from ..engine.board_file import MAX_BYTES
from ..engine.rules import DEFAULT_TARGET
from .files import printable, read_at_most
from .game import Game, Origin

FOLDER_BOARD = "2048.txt"


class SetupError(ValueError):
    """A board file that is missing, unreadable or of another size. The message is for the player."""


@dataclass(frozen=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    seed: int | None = None
    board: Grid | None = None
    board_file: str | None = None

    @classmethod
    def choose(
        cls,
        mode: Mode | None = None,
        size: tuple[int, int] | None = None,
        target: int | None = None,
        board_file: str | None = None,
        seed: int | None = None,
    ) -> Setup:
        """Whatever is not chosen takes its default."""
        mode = mode or Mode.TWOS
        board = None
        if board_file is not None:
            board = read_board(board_file)
            rows, columns = len(board), len(board[0])
            if size not in (None, (rows, columns)):
                raise SetupError(
                    f"{printable(board_file)} is {rows}x{columns}, which is not the size chosen."
                )
            size = rows, columns
        rules = Rules(mode, *(size or (mode.side, mode.side)), target or DEFAULT_TARGET)
        return cls(rules, seed, board, board_file)

    def start(self) -> Game:
        origin = Origin.BOARD if self.board else Origin.RANDOM if self.seed is None else Origin.SEED
        # 53 bits, so that a record's seed survives tools that read JSON numbers as doubles.
        seed = random.SystemRandom().getrandbits(53) if self.seed is None else self.seed
        return Game.new(self.rules, seed, self.board, origin)

    @property
    def notices(self) -> list[str]:
        """What the player should know before the first move."""
        rules, notices = self.rules, []
        if self.board_file is not None:
            notices.append(f"Starting from {printable(PurePath(self.board_file).name)}.")
        if rules.target > rules.largest_tile:
            size = f"{rules.rows}x{rules.columns}"
            notices.append(f"{rules.largest_tile} is the largest possible tile from an empty {size} board.")
        return notices


def read_board(path: str) -> Grid:
    try:
        return parse_board(read_at_most(path, MAX_BYTES))
    except OSError as error:
        raise SetupError(f"{printable(path)}: {error.strerror}") from None
    except BoardError as error:
        raise SetupError(f"{printable(path)}: {error}") from None


def folder_board() -> str | None:
    """The start board that lies in the current folder, if one does."""
    return FOLDER_BOARD if os.path.isfile(FOLDER_BOARD) else None
