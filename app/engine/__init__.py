"""The rules of 2048. Everything here is immutable, and nothing reads or writes.

tile    a power of two, from 2
cell    a place for a tile, as (row, column) from the top left
grid    rows of tiles, with 0 in each empty cell
slide   every tile going as far as it can in one direction, merging as it goes
move    a slide that changes the grid, and the new tile that follows
rules   the mode, the size and the winning number
state   all there is to know about a game between two moves
"""

from .board_file import BoardError, parse_board
from .grid import Cell, Direction, Grid, Journey, can_move, format_grid, journeys, slide, top_tile
from .rules import Mode, Rules, RulesError
from .state import State

__all__ = [
    "BoardError",
    "Cell",
    "Direction",
    "Grid",
    "Journey",
    "Mode",
    "Rules",
    "RulesError",
    "State",
    "can_move",
    "format_grid",
    "journeys",
    "parse_board",
    "slide",
    "top_tile",
]
