"""Why one move was better than another, in words. An estimate is always called one."""

from typing import NamedTuple

from ..engine import Direction, Grid, slide, top_tile
from .exact import Exact
from .network import Network
from .risk import percent, within
from .search import Judge
from .thresholds import NOTABLE_RISK


class Danger(NamedTuple):
    """The chance of losing within `horizon` moves, after the move played and after the better one."""

    played: float
    better: float
    horizon: int

    @property
    def extra(self) -> float:
        return self.played - self.better


def explain(
    grid: Grid, played: Direction, better: Direction, judge: Judge, cost: float, danger: Danger
) -> str:
    """What a player can see or count, if there is any such thing, and then the judge's verdict."""
    fact = _risk(played, better, danger) or _shape(grid, played, better)
    return f"{fact} {_verdict(played, better, judge, cost)}".strip()


def _risk(played: Direction, better: Direction, danger: Danger) -> str:
    if danger.extra < NOTABLE_RISK:
        return ""
    return (
        f"The chance of losing {within(danger.horizon)} is {percent(danger.played)} after {played.title()}, "
        f"and {percent(danger.better)} after {better.title()}."
    )


def _shape(grid: Grid, played: Direction, better: Direction) -> str:
    bad, good = slide(grid, played)[0], slide(grid, better)[0]
    if _cornered(grid) and _cornered(good) and not _cornered(bad):
        return f"{played.title()} takes the largest tile out of its corner."
    if _cornered(good) and not _cornered(bad):
        return f"{better.title()} puts the largest tile in a corner."
    if (shifted := _large_shifted(grid, bad)) and not _large_shifted(grid, good):
        tiles = "one of the largest tiles" if shifted == 1 else f"{shifted} of the largest tiles"
        return f"{played.title()} shifts {tiles}; {better.title()} leaves them in place."
    if _free(good) > _free(bad):
        return f"{better.title()} leaves {_free(good)} cells free, and {played.title()} only {_free(bad)}."
    return ""


def _verdict(played: Direction, better: Direction, judge: Judge, cost: float) -> str:
    loss = f"{played.title()} gives up {percent(cost)} of the final score that {better.title()} can expect."
    if isinstance(judge, Exact):
        return f"With perfect play, {loss}"
    if isinstance(judge, Network):
        return f"By the coach's estimate, {loss}"
    return f"By the coach's rule of thumb, {better.title()} keeps the board in better order."


def _cornered(grid: Grid) -> bool:
    return top_tile(grid) in (grid[0][0], grid[0][-1], grid[-1][0], grid[-1][-1])


def _large_shifted(grid: Grid, slid: Grid) -> int:
    """How many tiles within three doublings of the largest have left their cell to a smaller one."""
    large = top_tile(grid) >> 3
    cells = (pair for rows in zip(grid, slid, strict=True) for pair in zip(*rows, strict=True))
    return sum(before >= large and after < before for before, after in cells)


def _free(grid: Grid) -> int:
    return sum(row.count(0) for row in grid)
