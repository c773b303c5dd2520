"""The best style's reasons: a fact that a player can count, and what the judge makes of the move."""

from ...engine import Cell, empty_cells, top_tile
from ..home import cells_of, cornered, tile_at
from ..judges.network import Network
from ..search.expectimax import Judge
from ..terms import Kind
from . import strings
from .faults import Danger, Fault, risks_losing
from .preview import Preview
from .strings import fill, percent


def estimate(bad: Preview, good: Preview, danger: Danger, judge: Judge, cost: float) -> Fault:
    """Why `bad` is worse than `good`. The sentence says whether its figure is exact or an estimate."""
    kind, fact, cells = risks_losing(bad, good, danger) or _shape(bad, good)
    inexact = strings.ESTIMATED_COST if isinstance(judge, Network) else strings.RULE_OF_THUMB
    sentence = strings.EXACT_COST if judge.exact else inexact
    verdict = fill(sentence, move=bad.direction, better=good.direction, cost=percent(cost))
    return Fault(kind, f"{fact} {verdict}".strip(), cells)


def _shape(bad: Preview, good: Preview) -> Fault:
    def claim(kind: Kind, sentence: str, cells: tuple[Cell, ...], **values: int) -> Fault:
        return Fault(kind, fill(sentence, move=bad.direction, better=good.direction, **values), cells)

    if cornered(good.slid) and not cornered(bad.slid):
        top = cells_of(bad.grid, top_tile(bad.grid))
        if cornered(bad.grid):
            return claim(Kind.CORNER, strings.TAKES_OUT, top)
        return claim(Kind.RETURN, strings.PUTS_IN, top)
    if (shifted := _large_shifted(bad)) and not _large_shifted(good):
        sentence = strings.SHIFTS_ONE if len(shifted) == 1 else strings.SHIFTS
        return claim(Kind.ORDER, sentence, shifted, count=len(shifted))
    free, fewer = len(empty_cells(good.slid)), len(empty_cells(bad.slid))
    if free > fewer:
        pairs = tuple(cell for pair in good.merges for cell in pair)
        return claim(Kind.MERGE, strings.FREES, pairs, free=free, fewer=fewer)
    return Fault(Kind.OTHER, "", ())


def _large_shifted(move: Preview) -> tuple[Cell, ...]:
    """The tiles within three doublings of the largest that leave their cell to a smaller one."""
    large = top_tile(move.grid) >> 3
    return tuple(cell for cell in move.ends if large <= move.tile(cell) > tile_at(move.slid, cell))
