"""The racers' last boards, as cards in one or two rows."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size

from ...club import RacerView
from ...engine import Grid, Rules
from ...game import format_time
from ...language import format_count
from ..board.chips import mini_board
from ..board.painter import Painter
from ..board.tile_size import Tiles, fit_tiles
from ..common.fitting import name_cell
from ..common.paragraphs import CHOSEN, clickable, muted, verdict
from ..common.picture import Row
from ..theme.appearance import Appearance
from .words import OWN, around, side_by_side, status_word

_LABEL_ROWS = 2  # the name above a board, and the score under it
_NARROWEST_CARD = 15
_NARROWEST_TILE = 3
_WIDEST_FLAT_TILE = 5
_GAP = 1  # at least
_WIDEST_GAP = 8


class Cards(NamedTuple):
    """How the cards are set out."""

    per_row: int
    rows: int
    board: Size
    tiles: Tiles | None
    """None for flat tiles, of one line each."""

    @property
    def width(self) -> int:
        return max(self.board.width, _NARROWEST_CARD)

    @property
    def height(self) -> int:
        """Of all the rows, with no line between them."""
        return self.rows * (self.board.height + _LABEL_ROWS)


def fit_all(count: int, rules: Rules, area: Size, appearance: Appearance) -> Cards | None:
    """The largest boards with which every card is in view."""
    choices = [_fit(ceil(count / rows), rows, rules, area, appearance) for rows in (1, 2)]
    return max(filter(None, choices), key=lambda cards: cards.board.area, default=None)


def fit_some(count: int, rules: Rules, area: Size, appearance: Appearance) -> Cards | None:
    """One row with as many cards as fit."""
    choices = (_fit(per_row, 1, rules, area, appearance) for per_row in range(count, 0, -1))
    return next(filter(None, choices), None)


def _fit(per_row: int, rows: int, rules: Rules, area: Size, appearance: Appearance) -> Cards | None:
    room = Size((area.width + _GAP) // per_row - _GAP, area.height // rows - _LABEL_ROWS)
    tile_width = min(room.width // rules.columns, _WIDEST_FLAT_TILE)
    if room.width < _NARROWEST_CARD or tile_width < _NARROWEST_TILE or room.height < rules.rows:
        return None
    spaced = room - (0, rows - 1)
    tiles = fit_tiles(spaced, rules.rows, rules.columns, len(str(rules.target)), appearance)
    if tiles and tiles.gutter:
        return Cards(per_row, rows, tiles.board_size(rules.rows, rules.columns), tiles)
    return Cards(per_row, rows, Size(tile_width * rules.columns, rules.rows), None)


def draw_cards(
    racers: Sequence[RacerView],
    chosen: int | None,
    own_id: int,
    cards: Cards,
    width: int,
    appearance: Appearance,
) -> list[list[Content]]:
    """Each row of cards. A click on one runs the screen's `action_pick` with its racer's number."""
    shown = around(chosen or 0, len(racers), cards.per_row * cards.rows)
    blocks = []
    for index in shown:
        racer = racers[index]
        lines = [
            _name(racer.place, racer, cards.width, is_chosen=index == chosen, is_own=racer.id == own_id),
            *_board(racer.final, cards, appearance),
            _figures(racer),
        ]
        blocks.append([clickable(line, f"pick({racer.id})") for line in lines])
    gap = min(_WIDEST_GAP, (width - cards.per_row * cards.width) // max(1, cards.per_row - 1))
    rows = [blocks[first : first + cards.per_row] for first in range(0, len(blocks), cards.per_row)]
    return [side_by_side(row, cards.width, gap) for row in rows]


def _name(place: int, racer: RacerView, width: int, *, is_chosen: bool, is_own: bool) -> Content:
    name = name_cell(racer.name, width - 2)
    if is_chosen:
        return Content.styled(f"{place} {name}", CHOSEN)
    return Content.assemble((f"{place} ", OWN), (name, OWN if is_own else "bold"))


def _figures(racer: RacerView) -> Content:
    if racer.seconds is None:
        note = muted(status_word(racer))
    else:
        note = verdict(format_time(racer.seconds), good=True)
    return f"{format_count(racer.score)}  " + note


def _board(grid: Grid, cards: Cards, appearance: Appearance) -> list[Content]:
    if not cards.tiles:
        return mini_board(grid, cards.board.width // len(grid[0]), appearance)
    picture = Painter(len(grid), len(grid[0]), cards.tiles, appearance).still(grid, {})
    return [_as_content(row) for row in picture]


def _as_content(row: Row) -> Content:
    parts = []
    for (foreground, background, style), run in groupby(row, key=lambda char: char[1:]):
        parts.append(("".join(char.glyph for char in run), f"{style} {foreground} on {background}".strip()))
    return Content.assemble(*parts)
