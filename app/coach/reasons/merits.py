"""What a player can see a good move achieve."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...engine import Cell, Direction, empty_cells, top_tile
from ..terms import Style
from ..thresholds import WARNING_RISK
from . import strings
from .preview import Preview, must_leave
from .strings import fill, percent, within


class Merit(NamedTuple):
    """A claim in a move's favour, and the cells of the position that it is about."""

    label: str  # three words at most
    text: str
    cells: tuple[Cell, ...]


def win(move: Preview) -> Merit:
    """The merit of a move whose largest merge reaches the winning number."""
    label, text = strings.WINS
    return Merit(label, fill(text, move=move.direction, tile=top_tile(move.slid)), move.merges[0])


def merit(
    move: Preview, better: Direction, style: Style, risks: Mapping[Direction, float], horizon: int
) -> Merit:
    """The most telling claim that holds. `risks` has each legal move's, and `better` is the coach's move."""

    def claim(words: tuple[str, str], cells: Iterable[Cell] = (), **values: object) -> Merit:
        label, text = (fill(part, move=move.direction, better=better, **values) for part in words)
        return Merit(label, text, tuple(cells))

    home, risk = move.home, risks[move.direction]
    others = [other for direction, other in risks.items() if direction != move.direction]
    at_home = style == Style.CORNER and home.holds(move.slid)
    pair = move.merges[0] if move.merges else None

    if not others:
        return claim(strings.ONLY_MOVE)
    if min(others) - risk >= WARNING_RISK:
        return claim(
            strings.SAFEST, pair or empty_cells(move.grid), within=within(horizon), risk=percent(risk)
        )
    if style == Style.CORNER and home.holds(move.grid) and not at_home and must_leave(move.grid, home):
        return claim(strings.MUST_LEAVE, [home.corner], tile=top_tile(move.grid))
    if at_home and not home.holds(move.grid):
        return claim(strings.TAKES_CORNER, move.starts[home.corner], tile=top_tile(move.slid))
    if pair and pair[0] in move.large:
        return claim(strings.MERGES, pair, tile=move.tile(pair[0]))
    if at_home and all(home.tiles(move.slid)) and not all(home.tiles(move.grid)):
        return claim(strings.FILLS, home.cells, line=strings.LINES[home.wall])
    if move.lined_up:
        return claim(strings.LINES_UP, move.lined_up, tile=move.tile(move.lined_up[0]))
    if pair:
        return claim(strings.MERGES, pair, tile=move.tile(pair[0]))
    if at_home:
        return claim(strings.KEEPS_CORNER, [home.corner], tile=top_tile(move.slid))
    return claim(strings.LOOKS_BEST if move.direction == better else strings.NEAR_TIE)
