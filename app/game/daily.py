"""The daily game: classic, seeded by the date, and so the same for everyone."""

from bisect import bisect_right
from dataclasses import replace
from datetime import UTC, date, datetime

from ..engine import Mode, Rules
from .clock import format_time
from .game import Game
from .standing import Origin

RULES = Rules(Mode.CLASSIC, 4, 4)

TIME = "Time {time}"
STREAK = "{days}-day streak"

# An empty cell has the first square, and each later square is for the tiles from one of these.
_SQUARE_FROM = (2, 8, 32, 128, 256, 1024, 2048)
_SQUARES = "⬛⬜🟧🟥🟨🟩🟦🟪"
_ASCII_SQUARES = ("[ ]", "[.]", "[:]", "[o]", "[x]", "[O]", "[#]", "[@]")


def today() -> date:
    return datetime.now(UTC).date()


def new_game(day: date) -> Game:
    return replace(Game.new(RULES, int(f"{day:%Y%m%d}"), origin=Origin.DAILY), day=day)


def result(game: Game) -> str:
    """A few lines to paste to friends, which give none of the moves away."""
    lines = [
        f"tui2048 daily {game.day}",
        f"{game.best.score:,} points",
        f"{game.best.tile} tile, {game.state.moves:,} moves",
    ]
    if game.marks:
        lines.append(f"({', '.join(game.marks)})")
    return "\n".join(lines)


def share(game: Game, streak: int, *, ascii_only: bool = False) -> str:
    """The result with the time, the streak of days and the final board as coloured squares."""
    seconds = game.clock.seconds
    figures = [
        *([] if seconds is None else [TIME.format(time=format_time(seconds))]),
        *([STREAK.format(days=streak)] if streak > 1 else []),
    ]
    squares = _ASCII_SQUARES if ascii_only else _SQUARES
    board = ["".join(squares[bisect_right(_SQUARE_FROM, tile)] for tile in row) for row in game.state.grid]
    return "\n".join(filter(None, [result(game), ", ".join(figures), *board]))
