"""Splits in words: the time to each new top tile, against the player's best."""

from collections.abc import Mapping

from textual.content import Content

from ..engine import top_tile
from ..game import Game
from ..game.clock import format_lead, format_time

_NEWS_SECONDS = 4


def lead(seconds: float, best: float) -> Content:
    """How far ahead of the best time, or behind it."""
    return Content.styled(format_lead(seconds, best), "$good" if seconds < best else "$danger")


def recent_split(game: Game, bests: Mapping[int, float]) -> list[Content]:
    """A line about the top tile's time, for the few seconds after it is made."""
    tile = top_tile(game.state.grid)
    if tile not in game.splits or (game.clock.seconds or 0) - game.splits[tile] > _NEWS_SECONDS:
        return []
    split = Content.assemble((str(tile), "bold"), f" in {format_time(game.splits[tile])}  ")
    return [split + lead(game.splits[tile], bests[tile]) if tile in bests and not game.marks else split]
