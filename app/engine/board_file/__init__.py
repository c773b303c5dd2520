"""Reading a board file, in any of the ways that people write one.

cells   the ways to write one tile
rows    cutting the text into rows of cells
board   telling the rows from titles, and checking that they make one board
"""

from .board import fold, read_board
from .cells import cell_value
from .rows import several_boards

__all__ = ["cell_value", "fold", "read_board", "several_boards"]
