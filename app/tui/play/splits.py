"""Splits: the time to each new top tile, against the player's best."""

from collections.abc import Mapping
from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Size

from ...engine import top_tile
from ...game import Game
from ...game.clock import format_lead, format_time
from ...language import _
from ..board.chips import bar, chip
from ..common.paragraphs import Paragraph
from ..theme.appearance import Appearance

_SHOWN_SECONDS = 4
_BARS_FROM = 30  # columns
_ROOMY = 50


@dataclass(frozen=True)
class Splits(Paragraph):
    """A line for each of a game's splits. A wide panel also has bars, and a short one only the last few."""

    seconds: Mapping[int, float]
    bests: Mapping[int, float]

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        longest = max(self.seconds.values(), default=0) or 1
        lines = []
        for tile, seconds in self.seconds.items():
            line = chip(tile, appearance) + f"{format_time(seconds):>8}  " + _lead(tile, seconds, self.bests)
            if room.width >= _ROOMY:
                length = room.width - _BARS_FROM
                line = line.truncate(_BARS_FROM, pad=True) + bar(seconds / longest, length, tile, appearance)
            lines.append(line)
        return lines[-max(1, room.height // 6) :]


def recent_split(game: Game, bests: Mapping[int, float]) -> Content:
    """A line about the top tile's time, for the few seconds after it is made."""
    tile = top_tile(game.state.grid)
    seconds = game.splits.get(tile)
    if seconds is None or (game.clock.seconds or 0) - seconds > _SHOWN_SECONDS:
        return Content()
    made = _("{tile} in {time}").format(tile=tile, time=format_time(seconds))
    return Content.assemble(made, "  ", _lead(tile, seconds, bests))


def _lead(tile: int, seconds: float, bests: Mapping[int, float]) -> Content:
    """How far ahead of the best time, or behind it."""
    if tile not in bests:
        return Content()
    return Content.styled(format_lead(seconds, bests[tile]), "$good" if seconds < bests[tile] else "$danger")
