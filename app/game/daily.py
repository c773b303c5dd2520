"""The daily game: classic, seeded by the date, and so the same for everyone."""

from bisect import bisect_right
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from ..engine import Mode, Rules
from ..language import _, format_count, ngettext
from .clock import format_time
from .game import Game
from .standing import Help, Origin, Result

RULES = Rules(Mode.CLASSIC, 4, 4)

_DAY = timedelta(days=1)

# An empty cell has the first square, and each later square is for the tiles from one of these.
_SQUARE_FROM = (2, 8, 32, 128, 256, 1024, 2048)
_SQUARES = "⬛⬜🟧🟥🟨🟩🟦🟪"
_ASCII_SQUARES = ("[ ]", "[.]", "[:]", "[o]", "[x]", "[O]", "[#]", "[@]")


class Dailies(NamedTuple):
    """The days on which a player made a move in that day's game."""

    days: dict[date, Result | None]
    """Each day's first attempt, the oldest first. None if it has been deleted."""
    today: date

    @property
    def streak(self) -> int:
        """The days in a row up to today or, while today's is still to be played, up to yesterday."""
        if self.today in self.days:
            return self._run_up_to(self.today)
        return self._run_up_to(self.today - _DAY)

    @property
    def best_streak(self) -> int:
        ends = [day for day in self.days if day + _DAY not in self.days]
        return max(map(self._run_up_to, ends), default=0)

    def _run_up_to(self, last: date) -> int:
        length = 0
        while last - length * _DAY in self.days:
            length += 1
        return length


def today() -> date:
    return datetime.now(UTC).date()


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def is_todays_seed(seed: int | None) -> bool:
    """Whether a seed deals today's tiles. Only its lowest 64 bits matter."""
    return seed is not None and seed % 2**64 == seed_of(today())


def is_begun_late(game: Game) -> bool:
    """Whether a daily's first move, which has just been made, comes after its day."""
    if game.origin is not Origin.DAILY or game.day is None:
        return False
    return len(game.timeline) == 1 and Help.UNDO not in game.helps and game.day < today()


def new_game(day: date) -> Game:
    game = Game.new(RULES, seed_of(day), origin=Origin.DAILY)
    game.day = day
    return game


def format_streak(days: int) -> str:
    return ngettext("{days}-day streak", "{days}-day streak", days).format(days=days)


def result(game: Game) -> str:
    """A few lines to paste to friends, which give none of the moves away."""
    score = game.best.score
    moves = game.state.moves
    points = ngettext("{score} point", "{score} points", score)
    length = ngettext("{tile} tile, {moves} move", "{tile} tile, {moves} moves", moves)
    lines = [
        _("tui2048 daily {day}").format(day=game.day),
        points.format(score=format_count(score)),
        length.format(tile=game.best.tile, moves=format_count(moves)),
    ]
    if game.origin is not Origin.DAILY:
        lines.append(_("(This attempt does not count.)"))
    elif game.helps:
        lines.append(_("(With help.)"))
    return "\n".join(lines)


def share(game: Game, streak: int, *, ascii_only: bool = False) -> str:
    """The result with the time, the streak of days and the final board as coloured squares."""
    lines = [result(game)]
    figures = []
    if game.clock.seconds is not None:
        figures.append(_("Time {time}").format(time=format_time(game.clock.seconds)))
    if streak > 1 and game.origin is not Origin.LATE:
        figures.append(format_streak(streak))
    if figures:
        lines.append(", ".join(figures))
    squares = _ASCII_SQUARES if ascii_only else _SQUARES
    for row in game.state.grid:
        lines.append("".join(squares[bisect_right(_SQUARE_FROM, tile)] for tile in row))
    return "\n".join(lines)
