"""What a player can see a good move achieve, where another move does not."""

from collections.abc import Callable, Iterable, Sequence

from ...engine import Cell, Direction, top_tile
from ...language import _
from ..home import home_is_clear
from ..terms import Style
from .preview import Preview, pairs_in_line
from .wording import Reason, fill

Finder = Callable[[Preview], Reason | None]


def merit(move: Preview, others: Sequence[Preview], style: Style) -> Reason | None:
    """The weightiest claim in a move's favour that is not true of every other move too."""
    for finder in FINDERS[style]:
        claim = finder(move)
        if claim is None:
            continue
        for other in others:
            rival = finder(other)
            if rival is None or rival.label != claim.label:
                return claim
    return None


def wins(move: Preview) -> Reason:
    """The merit of a move whose largest merge reaches the winning number."""
    message = _("{move} makes {tile}, and wins the game.")
    return _claim(_("wins the game"), message, move, move.merges[0], tile=top_tile(move.afterstate))


def takes_corner(move: Preview) -> Reason | None:
    if move.home.holds(move.grid) or not move.at_home:
        return None
    message = _("{move} puts the {tile} in the corner.")
    cells = move.starts[move.home.corner]
    return _claim(_("takes the corner"), message, move, cells, tile=top_tile(move.afterstate))


def merges_large(move: Preview) -> Reason | None:
    return merges(move) if move.merged_tile >= move.least_large else None


def merges(move: Preview) -> Reason | None:
    if not move.merges:
        return None
    message = _("{move} merges two {tile}s.")
    return _claim(_("merges the {tile}s"), message, move, move.merges[0], tile=move.merged_tile)


def lines_up(move: Preview) -> Reason | None:
    """It leaves a large pair in line, larger than any that could merge before."""
    tile = move.ready_tile
    before = pairs_in_line(move.grid)
    if tile < move.least_large or (before and move.tile(before[0][0]) >= tile):
        return None
    message = _("{move} leaves two {tile}s in line, ready to merge.")
    return _claim(_("pairs the {tile}s"), message, move, move.ready_cells, tile=tile)


def fills_home(move: Preview) -> Reason | None:
    home = move.home
    if not move.at_home or not home_is_clear(move.grid, home):
        return None
    if home.is_full(move.grid) or not home.is_full(move.afterstate):
        return None
    if home.wall in (Direction.UP, Direction.DOWN):
        label = _("fills the row")
        message = _("{move} fills the row of the {tile}, which holds it in its corner.")
    else:
        label = _("fills the column")
        message = _("{move} fills the column of the {tile}, which holds it in its corner.")
    return _claim(label, message, move, home.cells, tile=top_tile(move.afterstate))


def keeps_corner(move: Preview) -> Reason | None:
    if not move.at_home or not move.home.holds(move.grid):
        return None
    message = _("{move} keeps the {tile} in its corner.")
    return _claim(_("keeps the corner"), message, move, [move.home.corner], tile=top_tile(move.afterstate))


# The weightiest first.
FINDERS: dict[Style, tuple[Finder, ...]] = {
    Style.CORNER: (takes_corner, merges_large, lines_up, fills_home, keeps_corner, merges),
    Style.BEST: (merges_large, lines_up, merges),
}


def _claim(label: str, message: str, move: Preview, cells: Iterable[Cell], tile: int) -> Reason:
    text = fill(message, move=move.direction, tile=tile)
    return Reason(None, fill(label, tile=tile), text, tuple(cells))
