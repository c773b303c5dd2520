"""What a good move does, and what that is for. No claim says "you", as the game may be another player's."""

from collections.abc import Iterable
from itertools import combinations

from ...engine import Cell, Grid, top_tile
from ...language import _, join_sentences
from ..drafts import paired_tiles
from ..home import cells_of, lines_from, neighbours, tile_at
from ..thresholds import LEAST_KEPT
from .preview import LEAST_LARGE, Preview
from .wording import Reason, fill

WORTH_GROWING = 4  # a tile can catch up with a neighbour of so many times its size
MOST_ORDERED = 16  # only so many of the largest tiles are tried in pairs


def merit(move: Preview) -> Reason | None:
    """The weightiest claim in a move's favour."""
    return next(filter(None, (finder(move) for finder in FINDERS)), None)


def wins(move: Preview) -> Reason:
    """The merit of a move whose largest merge reaches the winning number."""
    message = _("{move} makes {tile}, and wins the game.")
    return _claim(_("wins the game"), message, move, move.merges[0], top_tile(move.afterstate))


def takes_corner(move: Preview) -> Reason | None:
    if move.home.holds(move.grid) or not move.at_home:
        return None
    message = _("{move} puts the {tile} in the corner, where the biggest tile is out of the way.")
    cells = move.starts[move.home.corner]
    return _claim(_("takes the corner"), message, move, cells, top_tile(move.afterstate))


def merges_large(move: Preview) -> Reason | None:
    return merges(move) if move.merged_tile >= LEAST_LARGE else None


def merges(move: Preview) -> Reason | None:
    if not move.merges:
        return None
    message = join_sentences(_("{move} merges two {tile}s."), use_of_merge(move, move.grid))
    return _claim(_("merges the {tile}s"), message, move, move.merges[0], move.merged_tile)


def use_of_merge(move: Preview, shown: Grid) -> str:
    """What the largest tile that a move makes is good for, to a player who is looking at `shown`."""
    cell = move.ends[move.merges[0][0]]
    tile = 2 * move.merged_tile
    beside = [tile_at(move.afterstate, other) for other in neighbours(move.grid, cell)]
    larger = min((other for other in beside if tile < other <= WORTH_GROWING * tile), default=0)
    if any(cell in pair for pair in move.ready):
        message = _("The new {tile} is then in line with another {tile}, ready for the next merge.")
    elif tile == 2 * top_tile(shown):
        message = _("That doubles the biggest tile, and makes room to build the next.")
    elif larger:
        message = _("The new {tile} lands beside the {larger}, where it can grow and join it.")
    else:
        message = _("That frees a cell, so there is more room to build.")
    return fill(message, tile=tile, larger=larger)


def lines_up_large(move: Preview) -> Reason | None:
    return lines_up(move) if move.ready_tile >= LEAST_LARGE else None


def lines_up(move: Preview) -> Reason | None:
    """It puts a pair in line that no move could merge before."""
    if move.ready_tile <= max(paired_tiles(move.grid), default=0):
        return None
    message = _("{move} lines up two {tile}s, so that the next move can merge them.")
    return _claim(_("lines up the {tile}s"), message, move, move.ready_cells, move.ready_tile)


def fills_home(move: Preview) -> Reason | None:
    lines = lines_from(move.grid, move.home.corner)
    home = next((line for line in lines if move.locks(line) and not line.is_full(move.grid)), None)
    if home is None:
        return None
    if home.is_column:
        label = _("fills the column")
        message = _(
            "{move} fills the column of the {tile}. A full column cannot slide, so the corner is safer."
        )
    else:
        label = _("fills the row")
        message = _("{move} fills the row of the {tile}. A full row cannot slide, so the corner is safer.")
    return _claim(label, message, move, home.cells, top_tile(move.afterstate))


def keeps_order(move: Preview) -> Reason | None:
    """It merges nothing, and puts a tile beside one of twice its size."""
    if move.merges:
        return None
    for first, second in combinations(sorted(move.ends, key=move.tile, reverse=True)[:MOST_ORDERED], 2):
        is_double = move.tile(first) == 2 * move.tile(second)
        if is_double and move.side_by_side(first, second) and first not in neighbours(move.grid, second):
            message = _("{move} puts the {tile} beside the {other}, where it can grow and join it.")
            return _claim(
                _("keeps the order"), message, move, (first, second), move.tile(second), move.tile(first)
            )
    return None


def waits(move: Preview) -> Reason | None:
    """It leaves the biggest tile alone, so the aim is to merge the smallest of the large ones."""
    top = top_tile(move.grid)
    cells = cells_of(move.grid, top)
    if any(move.ends[cell] != cell for cell in cells):
        return None
    aim = min((tile for tile in map(move.tile, move.ends) if tile >= LEAST_KEPT), default=top)
    message = _(
        "{move} keeps the {tile} in place while small tiles gather. "
        "Use them to get two {other}s side by side."
    )
    return _claim(_("waits for a tile"), message, move, cells, top, aim)


# The weightiest first.
FINDERS = (takes_corner, merges_large, lines_up_large, fills_home, merges, lines_up, keeps_order, waits)


def _claim(
    label: str, message: str, move: Preview, cells: Iterable[Cell], tile: int, other: int = 0
) -> Reason:
    text = fill(message, move=move.direction, tile=tile, other=other)
    return Reason(None, fill(label, tile=tile), text, tuple(cells))
