"""What a player can see is worse after one move than after a better one.

Each finder compares two slides, and returns None unless its claim holds. No claim says "you", as the game
may be another player's.
"""

from collections.abc import Callable, Iterable
from itertools import combinations

from ...engine import Cell, Direction, Grid, empty_cells, slide, top_tile
from ...language import _, join_sentences, ngettext
from ..home import cells_of, cornered, corners, home_is_clear, neighbours
from ..terms import Kind
from ..thresholds import FORCED_CHANCE, LEAST_KEPT
from .preview import LEAST_LARGE, Preview, is_trapped
from .wording import Reason, fill, format_percent

CROWDED = 3  # with more free cells than this, one more or a small pair hardly matters
MOST_PAIRED = 8  # only so many of the largest tiles are tried in pairs

Finder = Callable[[Preview, Preview], Reason | None]


def fault(bad: Preview, good: Preview) -> Reason | None:
    """The weightiest claim that tells the two moves apart, or None if there is none."""
    # A claim that holds both ways tells nothing. One that holds only against the better move shows that
    # the move is not worse in that kind of way, so no slighter claim of the kind is made either.
    ruled_out = set()
    for finder in FINDERS:
        claim = finder(bad, good)
        swapped = finder(good, bad)
        if claim and not swapped and claim.kind not in ruled_out:
            return claim
        if swapped and not claim:
            ruled_out.add(swapped.kind)
    return None


def risks_losing(bad: Preview, good: Preview, risk: float, better_risk: float, horizon: int) -> Reason:
    """The two chances of losing, after a sentence on how the better move finds room, if one is true."""
    message = ngettext(
        "The chance of losing within {count} move is {risk} after {move}, and {better_risk} after {better}.",
        "The chance of losing within {count} moves is {risk} after {move}, and {better_risk} after {better}.",
        horizon,
    )
    chances = fill(
        message,
        move=bad.direction,
        better=good.direction,
        count=str(horizon),
        risk=format_percent(risk),
        better_risk=format_percent(better_risk),
    )
    # Translators: this and the other short labels of a move fit 18 columns, and follow the move's name.
    label = _("risks losing")
    remedy = merges_fewer(bad, good) or leaves_no_pair(bad, good)
    if remedy:
        return Reason(Kind.RISK, label, join_sentences(remedy.text, chances), remedy.cells)
    text = join_sentences(_("The board is nearly full."), chances)
    return Reason(Kind.RISK, label, text, tuple(empty_cells(bad.grid)))


def leaves_corner(bad: Preview, good: Preview) -> Reason | None:
    """The biggest tile slides out of its corner, or a bigger one is made elsewhere."""
    top = top_tile(bad.afterstate)
    if top < LEAST_KEPT or bad.at_home or not (good.at_home and bad.home.holds(bad.grid)):
        return None
    label = _("loses the corner")
    if top > top_tile(bad.grid):
        message = _("{move} makes the {tile} outside the corner. {better} keeps the biggest tile in it.")
        return _claim(Kind.CORNER, label, message, bad, good, bad.merges[0], tile=top)
    if bad.ends[bad.home.corner] in corners(bad.grid):
        message = _(
            "{move} slides the {tile} to another corner, and the tiles would have to be put in order again "
            "from there. {better} keeps it where it is."
        )
    else:
        message = _(
            "{move} pulls the {tile} out of its corner, and a new tile could take its place. "
            "{better} keeps it there."
        )
    return _claim(Kind.CORNER, label, message, bad, good, [bad.home.corner], tile=top)


def misses_corner(bad: Preview, good: Preview) -> Reason | None:
    home = bad.home
    if home.holds(bad.grid) or not good.at_home or cornered(bad.afterstate):
        return None
    message = _(
        "{better} puts the {tile} in the corner, out of the way. {move} leaves the biggest tile outside."
    )
    cells = [*good.starts[home.corner], home.corner]
    top = top_tile(good.afterstate)
    return _claim(Kind.RETURN, _("misses the corner"), message, bad, good, cells, tile=top)


def misses_way_home(bad: Preview, good: Preview) -> Reason | None:
    """After the better move, one more brings the biggest tile to its corner. After this one, none does."""
    top = top_tile(bad.grid)
    if top < LEAST_KEPT or _can_take_corner(bad.grid):
        return None  # where one move would do, a longer way convinces nobody
    ways = [move for move in Direction if good.home.holds(slide(good.afterstate, move)[0])]
    if not ways or _can_take_corner(bad.afterstate):
        return None
    message = _(
        "{better} opens a way to the corner: {second} can then bring the biggest tile there. "
        "{move} opens none."
    )
    cells = cells_of(bad.grid, top)
    return _claim(Kind.RETURN, _("misses the corner"), message, bad, good, cells, second=ways[0])


def invites_forced_move(bad: Preview, good: Preview) -> Reason | None:
    top = top_tile(bad.afterstate)
    if top < LEAST_KEPT or not good.at_home or bad.forced_chance < FORCED_CHANCE or good.forced_chance:
        return None
    message = _(
        "After {move}, one new tile can block both {first} and {second} ({chance} chance). "
        "The next move would then pull the {tile} out of its corner. {better} avoids that."
    )
    home = bad.home
    return _claim(
        Kind.FORCED,
        _("risks the corner"),
        message,
        bad,
        good,
        bad.starts[home.corner],
        tile=top,
        chance=format_percent(bad.forced_chance),
        first=home.inward,
        second=home.wall,
    )


def lifts_from_home(bad: Preview, good: Preview) -> Reason | None:
    """A large tile of the home row is pulled away from the wall."""
    line = bad.home.cells
    if not home_is_clear(bad.grid, bad.home):
        return None
    for cell in bad.large:
        if cell in line and good.ends[cell] in line and bad.ends[cell] not in line:
            message = _(
                "{move} pulls the {tile} away from the wall where the biggest tiles lie, "
                "and a new tile could get stuck behind it. {better} does not."
            )
            return _claim(Kind.ORDER, _("pulls the {tile}"), message, bad, good, [cell], tile=bad.tile(cell))
    return None


def misses_pair(bad: Preview, good: Preview) -> Reason | None:
    """The better move merges or lines up a larger pair than any that this one merges or lines up."""
    tile = max(good.merged_tile, good.ready_tile)
    if tile < good.least_large or tile <= max(bad.merged_tile, bad.ready_tile):
        return None
    if tile == good.merged_tile:
        message = _("{better} merges two {tile}s. {move} splits them up, and the chance is gone.")
        return _claim(Kind.MERGE, _("splits the {tile}s"), message, bad, good, good.merges[0], tile=tile)
    message = _("{better} leaves two {tile}s in line, ready to merge. {move} leaves no such pair.")
    return _claim(Kind.MERGE, _("misses the {tile}s"), message, bad, good, good.ready_cells, tile=tile)


def leaves_gap(bad: Preview, good: Preview) -> Reason | None:
    """The home row is left with a gap. One that comes of merging along it is progress, and no fault."""
    home = bad.home
    if not (bad.at_home and good.locks(home) and home_is_clear(bad.grid, home)):
        return None
    if home.is_full(bad.afterstate) or any(set(pair) <= set(home.cells) for pair in bad.merges):
        return None
    if home.is_column:
        message = _(
            "{move} leaves a gap in the column of the {tile}, so it could slide out of its corner. "
            "{better} leaves the column full."
        )
    else:
        message = _(
            "{move} leaves a gap in the row of the {tile}, so it could slide out of its corner. "
            "{better} leaves the row full."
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
            "{move} traps the {tile} among much larger tiles, where it cannot merge. {better} avoids that."
        )
        label = _("traps the {tile}")
        return _claim(Kind.TRAP, label, message, bad, good, [start, *around], tile=bad.tile(start))
    return None


def leaves_apart(bad: Preview, good: Preview) -> Reason | None:
    """A large tile ends away from one of twice its size. 8s part too often to matter."""
    for larger, smaller in combinations(bad.large[:MOST_PAIRED], 2):
        tile = bad.tile(smaller)
        pair = (smaller, larger)
        is_merged = any(move.is_merged(cell) for move in (bad, good) for cell in pair)
        if is_merged or tile <= LEAST_LARGE or 2 * tile != bad.tile(larger):
            continue
        if good.side_by_side(*pair) and not bad.side_by_side(*pair):
            message = _(
                "{better} leaves the {tile} beside the {double}, where it can grow and join it. "
                "{move} leaves them apart."
            )
            label = _("is less tidy")
            return _claim(Kind.ORDER, label, message, bad, good, pair, tile=tile, double=2 * tile)
    return None


def merges_fewer(bad: Preview, good: Preview) -> Reason | None:
    if good.free <= bad.free or bad.free > CROWDED:
        return None
    message = ngettext(
        "Room is short: {better} leaves {count} cell free, and {move} only {fewer}.",
        "Room is short: {better} leaves {count} cells free, and {move} only {fewer}.",
        good.free,
    )
    label = _("frees less room")
    cells = [cell for pair in good.merges for cell in pair]
    return _claim(Kind.MERGE, label, message, bad, good, cells, count=str(good.free), fewer=str(bad.free))


def leaves_no_pair(bad: Preview, good: Preview) -> Reason | None:
    if bad.ready or not good.ready or bad.free > min(good.free, CROWDED):
        return None
    message = _("Room is short: {better} leaves two {tile}s ready to merge, and {move} leaves no pair.")
    label = _("leaves no pair")
    return _claim(Kind.MERGE, label, message, bad, good, good.ready_cells, tile=good.ready_tile)


# The weightiest first.
FINDERS: tuple[Finder, ...] = (
    leaves_corner,
    misses_corner,
    misses_way_home,
    invites_forced_move,
    lifts_from_home,
    misses_pair,
    leaves_gap,
    traps_tile,
    leaves_apart,
    merges_fewer,
    leaves_no_pair,
)


def _can_take_corner(grid: Grid) -> bool:
    """Whether the biggest tile is in a corner, or one move can put it there."""
    return any(cornered(slide(grid, move)[0]) for move in Direction)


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
    return Reason(kind, fill(label, **fields), text, tuple(cells))
