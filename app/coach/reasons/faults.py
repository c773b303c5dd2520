"""What a player can see is worse after one move than after a better one.

Each finder compares two slides, and returns None unless its claim holds. No claim says "you", as the game
may be another player's.
"""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import NamedTuple

from ...engine import Cell, Direction, empty_cells, slide, top_tile
from ...game.strings import direction_name
from ...language import N_, _, join_items, join_sentences, ngettext
from ..drafts import Draft
from ..home import cells_of, cornered, home_is_clear, lines_from, neighbours
from ..terms import Kind
from ..thresholds import FORCED_CHANCE, GRAVE_RISK, LEAST_KEPT, MISTAKE_RISK
from .preview import LEAST_LARGE, Preview, is_trapped
from .wording import Reason, fill, format_percent

LEAST_CHAIN = 3  # moves; a shorter run is told as a pair
CROWDED = 4  # with more free cells than this, one more or a small pair hardly matters
MOST_PAIRED = 8  # only so many of the largest tiles are tried in pairs

Finder = Callable[[Preview, Preview], Reason | None]


class Danger(NamedTuple):
    """The chance of losing within `horizon` moves, after the move played and after the better one."""

    played: float
    better: float
    horizon: int

    @property
    def extra(self) -> float:
        return self.played - self.better


def fault(bad: Preview, good: Preview, danger: Danger, *, chains: bool = True) -> Reason | None:
    """The weightiest claim that tells the two moves apart, or None if there is none.

    Without `chains` it looks no more than two moves ahead, which is much quicker.
    """
    if danger.extra >= GRAVE_RISK:
        return risks_losing(bad, good, danger)
    if corner := leaves_corner(bad, good):
        return corner
    if danger.extra >= MISTAKE_RISK:
        return risks_losing(bad, good, danger)

    # A claim that holds both ways tells nothing. One that holds only against the better move shows that
    # the move is not worse in that kind of way, so no slighter claim of the kind is made either.
    ruled_out = set()
    for finder in FINDERS:
        if finder in (misses_way_home, misses_chain) and not chains:
            continue
        claim = finder(bad, good)
        swapped = finder(good, bad)
        if claim and not swapped and claim.kind not in ruled_out:
            return claim
        if swapped and not claim:
            ruled_out.add(swapped.kind)
    return None


def endangers_corner(bad: Preview, good: Preview) -> bool:
    """Whether the move loses the corner, or may be forced to, where the better one is safe."""
    if top_tile(bad.afterstate) < LEAST_KEPT:
        return False
    return _loses_corner(bad, good) or _may_be_forced(bad, good)


def risks_losing(bad: Preview, good: Preview, danger: Danger) -> Reason:
    """The two chances of losing, after a sentence on how the better move finds room, if one is true."""
    if danger.horizon == 1:
        message = _("The chance of losing at once is {risk} after {move}, and {better_risk} after {better}.")
    else:
        message = ngettext(
            "The chance of losing within {count} move is {risk} after {move}, "
            "and {better_risk} after {better}.",
            "The chance of losing within {count} moves is {risk} after {move}, "
            "and {better_risk} after {better}.",
            danger.horizon,
        )
    chances = fill(
        message,
        move=bad.direction,
        better=good.direction,
        count=str(danger.horizon),
        risk=format_percent(danger.played),
        better_risk=format_percent(danger.better),
    )
    # Translators: this and the other short labels of a move fit 18 columns, and follow the move's name.
    label = _("risks losing")
    remedy = leaves_no_pair(bad, good) or merges_fewer(bad, good)
    if remedy:
        return Reason(Kind.RISK, label, join_sentences(remedy.text, chances), remedy.cells, states_risk=True)
    return Reason(Kind.RISK, label, chances, tuple(empty_cells(bad.grid)), states_risk=True)


def leaves_no_pair(bad: Preview, good: Preview) -> Reason | None:
    if bad.ready or not good.ready or bad.free > CROWDED:
        return None
    message = _("{better} leaves two {tile}s ready to merge, and {move} leaves no pair.")
    label = _("leaves no pair")
    return _claim(Kind.MERGE, label, message, bad, good, good.ready_cells, tile=good.ready_tile)


# By the wall that the line lies along.
_SLIDES_THROUGH_GAP = {
    Direction.UP: N_("The top row has a gap, so {move} slides the {tile} out of its corner."),
    Direction.LEFT: N_("The left column has a gap, so {move} slides the {tile} out of its corner."),
    Direction.DOWN: N_("The bottom row has a gap, so {move} slides the {tile} out of its corner."),
    Direction.RIGHT: N_("The right column has a gap, so {move} slides the {tile} out of its corner."),
}


def leaves_corner(bad: Preview, good: Preview) -> Reason | None:
    """The top tile slides out of its corner, or a larger one is made elsewhere."""
    if not _loses_corner(bad, good):
        return None
    label = _("loses the corner")
    top = top_tile(bad.afterstate)
    if top > top_tile(bad.grid):
        message = _("{move} makes the {tile} outside the corner. {better} keeps the top tile in it.")
        return _claim(Kind.CORNER, label, message, bad, good, bad.merges[0], tile=top)

    corner = bad.home.corner
    line = next(line for line in lines_from(bad.grid, corner) if line.outward == bad.direction)
    gaps = [cell for cell in line.cells if not bad.tile(cell)]
    if gaps:
        message = _(_SLIDES_THROUGH_GAP[line.wall])
        return _claim(Kind.CORNER, label, message, bad, good, [corner, *gaps], tile=top)
    pair = next(pair for pair in bad.merges if pair[0] in line.cells)
    message = _("{move} merges the two {small}s, and so the {tile} slides out of its corner.")
    return _claim(Kind.CORNER, label, message, bad, good, [corner, *pair], tile=top, small=bad.tile(pair[0]))


def misses_corner(bad: Preview, good: Preview) -> Reason | None:
    home = bad.home
    if home.holds(bad.grid) or bad.at_home or not good.at_home or cornered(bad.afterstate):
        return None
    label = _("misses the corner")
    message = _("After {better}, the {tile} is in a corner. {move} leaves the top tile outside.")
    cells = [*good.starts[home.corner], home.corner]
    return _claim(Kind.RETURN, label, message, bad, good, cells, tile=top_tile(good.afterstate))


def misses_way_home(bad: Preview, good: Preview) -> Reason | None:
    """A few moves from the better one bring the top tile to a corner, sooner than any from this one."""
    if cornered(bad.grid) or top_tile(bad.grid) < LEAST_KEPT:
        return None
    if any(cornered(slide(bad.grid, move)[0]) for move in Direction):
        return None  # where one move would do, a longer way convinces nobody
    way = good.way_home
    if way is None:
        return None
    if any(len(run) <= len(way) and cornered(run[-1].after) for run in bad.chains):
        return None
    # Translators: `moves` is a list such as "Up, Left".
    message = _("{moves} would put the top tile in a corner. Nothing as quick begins with {move}.")
    cells = cells_of(bad.grid, top_tile(bad.grid))
    return _claim(Kind.RETURN, _("misses the corner"), message, bad, good, cells, moves=_list_moves(way))


def invites_forced_move(bad: Preview, good: Preview) -> Reason | None:
    if not _may_be_forced(bad, good):
        return None
    if bad.forced_chance == 1:
        message = _(
            "After {move}, every move pulls the {tile} out of its corner. {better} leaves a safe one."
        )
    else:
        message = _(
            "After {move}, a new tile can block every safe move and force the {tile} out of its corner "
            "({chance} chance). {better} is safe."
        )
    label = _("risks the corner")
    cells = bad.starts[bad.home.corner]
    top = top_tile(bad.afterstate)
    chance = format_percent(bad.forced_chance)
    return _claim(Kind.FORCED, label, message, bad, good, cells, tile=top, chance=chance)


def misses_pair(bad: Preview, good: Preview) -> Reason | None:
    """The better move merges or lines up a larger pair than any that this one merges or lines up."""
    tile = max(good.merged_tile, good.ready_tile)
    if tile < good.least_large or tile <= max(bad.merged_tile, bad.ready_tile):
        return None
    if tile == good.merged_tile:
        message = _("{better} merges two {tile}s. {move} splits them up.")
        return _claim(Kind.MERGE, _("splits the {tile}s"), message, bad, good, good.merges[0], tile=tile)
    message = _("{better} leaves two {tile}s in line, ready to merge. {move} does not.")
    return _claim(Kind.MERGE, _("misses the {tile}s"), message, bad, good, good.ready_cells, tile=tile)


def misses_chain(bad: Preview, good: Preview) -> Reason | None:
    """Three or four moves from the better one make a larger tile than any four from this one."""
    chain = good.best_chain
    tile = chain[-1].made
    if len(chain) < LEAST_CHAIN or tile < 2 * good.least_large or tile <= bad.reach:
        return None
    # Translators: `moves` is a list such as "Down, Left, Left".
    message = _("{moves} would make {tile} from these tiles. Nothing as quick begins with {move}.")
    moves = _list_moves(chain)
    return _claim(Kind.MERGE, _("misses a chain"), message, bad, good, (), moves=moves, tile=tile)


def lifts_from_home(bad: Preview, good: Preview) -> Reason | None:
    """A large tile of the home row is pulled away from the wall."""
    line = bad.home.cells
    if not home_is_clear(bad.grid, bad.home):
        return None
    for cell in bad.large:
        if cell in line and good.ends[cell] in line and bad.ends[cell] not in line:
            message = _(
                "{move} lifts the {tile} off its wall, so a small tile can get in. {better} does not."
            )
            return _claim(Kind.ORDER, _("lifts the {tile}"), message, bad, good, [cell], tile=bad.tile(cell))
    return None


def leaves_gap(bad: Preview, good: Preview) -> Reason | None:
    """The home row is left with a gap. One that comes of merging along it is progress, and no fault."""
    home = bad.home
    if not (bad.at_home and good.at_home and home_is_clear(bad.grid, home)):
        return None
    if home.is_full(bad.afterstate) or not home.is_full(good.afterstate):
        return None
    if any(first in home.cells and second in home.cells for first, second in bad.merges):
        return None
    if home.wall in (Direction.UP, Direction.DOWN):
        message = _("{move} leaves a gap in the row of the {tile}, so it can slide. {better} leaves it full.")
    else:
        message = _(
            "{move} leaves a gap in the column of the {tile}, so it can slide. {better} leaves it full."
        )
    return _claim(Kind.GAP, _("leaves a gap"), message, bad, good, home.cells, tile=top_tile(bad.afterstate))


def traps_tile(bad: Preview, good: Preview) -> Reason | None:
    for start, end in bad.ends.items():
        if bad.is_merged(start) or not is_trapped(bad.afterstate, end):
            continue
        if is_trapped(bad.grid, start) or is_trapped(good.afterstate, good.ends[start]):
            continue
        around = [cell for other in neighbours(bad.grid, end) for cell in bad.starts[other]]
        message = _(
            "{move} traps the {tile} among much larger tiles, where it cannot merge. {better} does not."
        )
        label = _("traps the {tile}")
        return _claim(Kind.TRAP, label, message, bad, good, [start, *around], tile=bad.tile(start))
    return None


def wedges_tile(bad: Preview, good: Preview) -> Reason | None:
    """A small tile comes to lie between two large ones that the better move keeps or brings together."""
    for first, second in combinations(bad.large[:MOST_PAIRED], 2):
        wedge = _tile_between(bad, first, second)
        if wedge is None or 2 * bad.tile(wedge) >= bad.tile(second):
            continue
        if bad.apart(first, second) and good.together(first, second):
            return _claim(
                Kind.ORDER,
                _("breaks the order"),
                _("{move} puts the {tile} between the {first} and the {second}. {better} does not."),
                bad,
                good,
                [wedge, first, second],
                tile=bad.tile(wedge),
                first=bad.tile(first),
                second=bad.tile(second),
            )
    return None


def leaves_apart(bad: Preview, good: Preview) -> Reason | None:
    """A large tile ends away from one of twice its size. 8s part too often to matter."""
    for larger, smaller in combinations(bad.large[:MOST_PAIRED], 2):
        tile = bad.tile(smaller)
        if tile <= LEAST_LARGE or 2 * tile != bad.tile(larger) or not bad.apart(larger, smaller):
            continue
        if not good.together(larger, smaller) or good.is_merged(larger) or good.is_merged(smaller):
            continue
        if smaller in neighbours(bad.grid, larger):
            label = _("breaks the order")
            message = _("{move} splits the {tile} from the {double} beside it. {better} keeps them together.")
        else:
            label = _("strands the {tile}")
            message = _("{better} puts the {tile} beside the {double}, in order. {move} leaves them apart.")
        return _claim(Kind.ORDER, label, message, bad, good, [smaller, larger], tile=tile, double=2 * tile)
    return None


def delays_merge(bad: Preview, good: Preview) -> Reason | None:
    tile = good.merged_tile
    if tile < good.least_large or tile <= bad.merged_tile:
        return None
    message = _("{better} merges two {tile}s at once. {move} does not.")
    return _claim(Kind.MERGE, _("leaves the {tile}s"), message, bad, good, good.merges[0], tile=tile)


def merges_fewer(bad: Preview, good: Preview) -> Reason | None:
    if good.free <= bad.free or bad.free > CROWDED:
        return None
    message = ngettext(
        "{better} merges more, and leaves {count} cell free. {move} leaves only {fewer}.",
        "{better} merges more, and leaves {count} cells free. {move} leaves only {fewer}.",
        good.free,
    )
    label = _("frees less room")
    cells = [cell for pair in good.merges for cell in pair]
    return _claim(Kind.MERGE, label, message, bad, good, cells, count=str(good.free), fewer=str(bad.free))


# The weightiest first.
FINDERS: tuple[Finder, ...] = (
    misses_corner,
    misses_way_home,
    invites_forced_move,
    lifts_from_home,
    misses_pair,
    leaves_gap,
    misses_chain,
    traps_tile,
    wedges_tile,
    leaves_apart,
    delays_merge,
    merges_fewer,
    leaves_no_pair,
)


def _loses_corner(bad: Preview, good: Preview) -> bool:
    return good.at_home and not bad.at_home and bad.home.holds(bad.grid)


def _may_be_forced(bad: Preview, good: Preview) -> bool:
    return good.at_home and bad.forced_chance >= FORCED_CHANCE and not good.forced_chance


def _list_moves(draft: Draft) -> str:
    return join_items(direction_name(step.direction) for step in draft)


def _tile_between(move: Preview, first: Cell, second: Cell) -> Cell | None:
    """The unmerged tile that ends directly between two others, if there is one."""
    row, column = move.ends[first]
    far_row, far_column = move.ends[second]
    distances = (abs(row - far_row), abs(column - far_column))
    if distances not in ((0, 2), (2, 0)):
        return None
    middle = ((row + far_row) // 2, (column + far_column) // 2)
    starts = move.starts.get(middle, [])
    return starts[0] if len(starts) == 1 else None


def _claim(
    kind: Kind,
    label: str,
    message: str,
    bad: Preview,
    good: Preview,
    cells: Iterable[Cell],
    **fields: int | str,
) -> Reason:
    """Fill in a claim. In a message, `move` is the worse move and `better` the other."""
    text = fill(message, move=bad.direction, better=good.direction, **fields)
    return Reason(kind, fill(label, **fields), text, tuple(dict.fromkeys(cells)))
