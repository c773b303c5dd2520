"""What a player can see is worse after one move than after a better one.

Each finder compares the two slides, and returns None unless its claim holds.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from ...engine import Cell, empty_cells, top_tile
from ..home import corner_name, neighbours, tile_at
from ..terms import Kind
from ..thresholds import FORCED_CHANCE, GRAVE_RISK, LEAST_KEPT, LEAST_LARGE, MISTAKE_RISK, NOTABLE_RISK
from . import strings
from .preview import Preview, trapped
from .strings import fill, percent, within


class Fault(NamedTuple):
    """A claim about a move, and the cells of the position that it is about."""

    kind: Kind
    text: str
    cells: tuple[Cell, ...]


class Danger(NamedTuple):
    """The chance of losing within `horizon` moves, after the move played and after the better one."""

    played: float
    better: float
    horizon: int

    @property
    def extra(self) -> float:
        return self.played - self.better


def fault(bad: Preview, good: Preview, danger: Danger) -> Fault:
    """The weightiest claim that holds, or else an admission that none does."""
    risk = _with_remedy(risks_losing(bad, good, danger), bad, good)
    if risk and danger.extra >= GRAVE_RISK:
        return risk
    if corner := leaves_corner(bad, good):
        return corner
    if risk and danger.extra >= MISTAKE_RISK:
        return risk
    found = (claim for finder in FINDERS if (claim := finder(bad, good)))
    return next(found, None) or risk or _claim(Kind.OTHER, strings.UNEXPLAINED, bad, good, ())


def endangers_corner(bad: Preview, good: Preview) -> bool:
    """Whether the move loses the corner, or may be forced to, where the better one is safe."""
    worth_keeping = top_tile(bad.grid) >= LEAST_KEPT
    return worth_keeping and bool(leaves_corner(bad, good) or invites_forced_move(bad, good))


def risks_losing(bad: Preview, good: Preview, danger: Danger) -> Fault | None:
    if danger.extra < NOTABLE_RISK:
        return None
    room = [cell for pair in good.merges for cell in pair] or empty_cells(good.grid)
    chances = {"risk": percent(danger.played), "better_risk": percent(danger.better)}
    return _claim(Kind.RISK, strings.RISKS, bad, good, room, within=within(danger.horizon), **chances)


def _with_remedy(risk: Fault | None, bad: Preview, good: Preview) -> Fault | None:
    """The claim of a risk, after a sentence on how the better move finds room, if one is true."""
    if not risk:
        return None
    if len(good.merges) > len(bad.merges):
        pair = good.merges[0]
        remedy = _claim(Kind.RISK, strings.MAKES_ROOM, bad, good, pair, tile=good.tile(pair[0]))
    elif good.pairs and not bad.pairs:
        pair = good.pairs[0]
        cells = [start for end in pair for start in good.starts[end]]
        remedy = _claim(Kind.RISK, strings.SETS_UP, bad, good, cells, tile=tile_at(good.slid, pair[0]))
    else:
        return risk
    return remedy._replace(text=f"{remedy.text} {risk.text}")


def leaves_corner(bad: Preview, good: Preview) -> Fault | None:
    home = bad.home
    if not home.holds(bad.grid) or not home.holds(good.slid) or home.holds(bad.slid):
        return None
    top = top_tile(bad.slid)
    if top == top_tile(bad.grid):
        return _claim(Kind.CORNER, strings.LEAVES_CORNER, bad, good, [home.corner], tile=top)
    return _claim(Kind.CORNER, strings.BUILDS_OUTSIDE, bad, good, bad.merges[0], tile=top)


def misses_corner(bad: Preview, good: Preview) -> Fault | None:
    home = bad.home
    if home.holds(bad.grid) or not home.holds(good.slid) or home.holds(bad.slid):
        return None
    cells = [*good.starts[home.corner], home.corner]
    sentence = strings.MISSES_CORNER if len(good.starts[home.corner]) == 1 else strings.MISSES_BUILD
    corner = corner_name(bad.grid, home.corner)  # it need not be the one that the player lost
    return _claim(Kind.RETURN, sentence, bad, good, cells, tile=top_tile(good.slid), corner=corner)


def invites_forced_move(bad: Preview, good: Preview) -> Fault | None:
    if bad.forced_chance < FORCED_CHANCE or not good.home.holds(good.slid) or good.forced_chance:
        return None
    sentence = strings.FORCES if bad.forced_chance == 1 else strings.MAY_FORCE
    cells, chance = bad.starts[bad.home.corner], percent(bad.forced_chance)
    return _claim(Kind.FORCED, sentence, bad, good, cells, tile=top_tile(bad.slid), chance=chance)


def splits_pair(bad: Preview, good: Preview) -> Fault | None:
    for pair in good.merges:
        if pair[0] in good.large and not _merges_as_large(bad, pair[0]) and not _in_line(bad, *pair):
            return _claim(Kind.MERGE, strings.PARTS_PAIR, bad, good, pair, tile=good.tile(pair[0]))
    return None


def lifts_from_home(bad: Preview, good: Preview) -> Fault | None:
    line = bad.home.cells
    for cell in bad.large:
        if cell in line and good.ends[cell] in line and bad.ends[cell] not in line:
            name = strings.LINES[bad.home.wall]
            return _claim(Kind.ORDER, strings.LIFTS, bad, good, [cell], tile=bad.tile(cell), line=name)
    return None


def leaves_gap(bad: Preview, good: Preview) -> Fault | None:
    """The home row is left with a gap. One that comes of merging along it is progress, and no fault."""
    home = bad.home
    if not (home.holds(bad.slid) and home.holds(good.slid) and all(home.tiles(good.slid))):
        return None
    if all(home.tiles(bad.slid)) or any(set(pair) <= set(home.cells) for pair in bad.merges):
        return None
    name = strings.LINES[home.wall]
    return _claim(Kind.GAP, strings.LEAVES_GAP, bad, good, home.cells, tile=top_tile(bad.slid), line=name)


def traps_tile(bad: Preview, good: Preview) -> Fault | None:
    before, otherwise = trapped(bad.grid), trapped(good.slid)
    for end in trapped(bad.slid):
        start, *merged = bad.starts[end]
        walls = [cell for wall in neighbours(bad.slid, end) for cell in bad.starts[wall]]
        if not merged and start not in before and good.ends[start] not in otherwise:
            return _claim(Kind.TRAP, strings.TRAPS, bad, good, [start, *walls], tile=bad.tile(start))
    return None


def splits_neighbours(bad: Preview, good: Preview) -> Fault | None:
    """Two large neighbours, at most one doubling apart, are parted. 8s part too often to matter."""
    large = [cell for cell in bad.large if bad.tile(cell) > LEAST_LARGE]
    for cell in large:
        for other in neighbours(bad.grid, cell):
            close = other in large and bad.tile(cell) in (bad.tile(other), 2 * bad.tile(other))
            if close and good.together(cell, other) and _apart(bad, cell, other):
                tiles = {"tile": bad.tile(other), "other": bad.tile(cell)}
                return _claim(Kind.ORDER, strings.PARTS, bad, good, [other, cell], **tiles)
    return None


def wedges_tile(bad: Preview, good: Preview) -> Fault | None:
    """A small tile comes to lie between two large ones that the better move keeps or brings together."""
    for first, second in combinations(bad.large[:8], 2):
        (row, column), (far_row, far_column) = bad.ends[first], bad.ends[second]
        if sorted((abs(row - far_row), abs(column - far_column))) != [0, 2] or not _apart(bad, first, second):
            continue
        between = bad.starts.get(((row + far_row) // 2, (column + far_column) // 2), [])
        small = len(between) == 1 and 2 * bad.tile(between[0]) < bad.tile(second)
        if small and good.together(first, second):
            names = {"first": bad.tile(first), "second": bad.tile(second)}
            cells = [between[0], first, second]
            return _claim(Kind.ORDER, strings.WEDGES, bad, good, cells, tile=bad.tile(between[0]), **names)
    return None


def misses_pair(bad: Preview, good: Preview) -> Fault | None:
    for pair in good.merges:
        if pair[0] in good.large and not _merges_as_large(bad, pair[0]):
            return _claim(Kind.MERGE, strings.MISSES_PAIR, bad, good, pair, tile=good.tile(pair[0]))
    return None


def misses_line_up(bad: Preview, good: Preview) -> Fault | None:
    pair = good.lined_up
    if not pair or _merges_as_large(bad, pair[0]) or _in_line(bad, *pair):
        return None
    return _claim(Kind.MERGE, strings.MISSES_LINE_UP, bad, good, pair, tile=good.tile(pair[0]))


def merges_fewer(bad: Preview, good: Preview) -> Fault | None:
    free, fewer = len(empty_cells(good.slid)), len(empty_cells(bad.slid))
    if free <= fewer:
        return None
    cells = [cell for pair in good.merges for cell in pair]
    return _claim(Kind.MERGE, strings.MERGES_FEWER, bad, good, cells, free=free, fewer=fewer)


FINDERS = (
    misses_corner,
    invites_forced_move,
    splits_pair,
    lifts_from_home,
    leaves_gap,
    traps_tile,
    wedges_tile,
    splits_neighbours,
    misses_line_up,
    misses_pair,
    merges_fewer,
)


def _merges_as_large(move: Preview, cell: Cell) -> bool:
    return any(move.tile(pair[0]) >= move.tile(cell) for pair in move.merges)


def _apart(move: Preview, first: Cell, second: Cell) -> bool:
    """Whether two tiles end apart, and neither has merged into something else."""
    return not move.together(first, second) and not any({first, second} & {*pair} for pair in move.merges)


def _in_line(move: Preview, first: Cell, second: Cell) -> bool:
    """Whether two tiles end in one row or column, with nothing between them."""
    (top, left), (bottom, right) = ends = sorted((move.ends[first], move.ends[second]))
    span = [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
    return (top == bottom or left == right) and not any(tile_at(move.slid, c) for c in span if c not in ends)


def _claim(
    kind: Kind, sentence: str, bad: Preview, good: Preview, cells: Iterable[Cell], **more: object
) -> Fault:
    text = fill(sentence, move=bad.direction, better=good.direction, **more)
    return Fault(kind, text, tuple(dict.fromkeys(cells)))
