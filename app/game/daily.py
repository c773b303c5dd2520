"""The daily game: classic, seeded by the date, and so the same for everyone."""

from dataclasses import replace
from datetime import UTC, date, datetime

from ..engine import Mode, Rules
from .game import Game, Origin

RULES = Rules(Mode.CLASSIC, 4, 4)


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
