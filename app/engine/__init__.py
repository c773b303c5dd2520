"""The rules of 2048, and the public API for bots. Everything here is immutable, and nothing reads or writes.

>>> state = State.start(Rules(Mode.CLASSIC, 4, 4), seed=1)
>>> while not state.lost:
...     state = state.move(max(state.legal_moves, key=lambda way: slide(state.grid, way)[1]))
>>> state.legal_moves
[]

tile    a power of two, from 2
cell    a place for a tile, as (row, column) from the top left
grid    rows of tiles, with 0 in each empty cell
slide   every tile going as far as it can in one direction, merging as it goes
move    a slide that changes the grid, and the new tile that follows
rules   the mode, the size and the winning number
state   all there is to know about a game between two moves

Bad input raises `ValueError`.
"""

from .checked import can_move, empty_cells, format_grid, journeys, legal_moves, place, slide, top_tile
from .errors import BoardError, RulesError
from .grid import Cell, Direction, Grid, Journey
from .rules import Mode, Rules
from .state import NewTile, State
from .text import parse_board

__all__ = [
    "BoardError",
    "Cell",
    "Direction",
    "Grid",
    "Journey",
    "Mode",
    "NewTile",
    "Rules",
    "RulesError",
    "State",
    "can_move",
    "empty_cells",
    "format_grid",
    "journeys",
    "legal_moves",
    "parse_board",
    "place",
    "slide",
    "top_tile",
]
