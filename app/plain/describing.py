"""A board in words: its rows, its columns and its tiles."""

from collections.abc import Iterable

from ..coach.home import cells_of, corners
from ..engine import Cell, Direction, Grid, empty_cells, top_tile
from ..language import _, join_items, join_sentences, ngettext, pgettext


def direction_word(direction: Direction) -> str:
    """A direction as it stands inside a sentence."""
    words = {
        Direction.UP: pgettext("direction", "up"),
        Direction.LEFT: pgettext("direction", "left"),
        Direction.DOWN: pgettext("direction", "down"),
        Direction.RIGHT: pgettext("direction", "right"),
    }
    return words[direction]


def format_list(items: Iterable[object]) -> str:
    """The items as `16, 8 and 4`."""
    *others, last = map(str, items)
    if not others:
        return last
    # Translators: the end of a list, as in "16, 8 and 4".
    return _("{others} and {last}").format(others=join_items(others), last=last)


def cell_fields(grid: Grid, cell: Cell) -> dict[str, int]:
    """The fields of a message about one tile. People count rows and columns from 1."""
    row, column = cell
    return {"tile": grid[row][column], "row": row + 1, "column": column + 1}


def describe_tiles(grid: Grid, cells: Iterable[Cell]) -> str:
    """A sentence for each of these cells."""
    sentence = _("{tile} at row {row}, column {column}.")
    return join_sentences(*(sentence.format(**cell_fields(grid, cell)) for cell in cells))


def describe_row(grid: Grid, number: int) -> str:
    tiles = grid[number - 1]
    return _("Row {number}: {tiles}").format(number=number, tiles=_format_tiles(tiles))


def describe_column(grid: Grid, number: int) -> str:
    tiles = [row[number - 1] for row in grid]
    return _("Column {number}: {tiles}").format(number=number, tiles=_format_tiles(tiles))


def describe_rows(grid: Grid) -> str:
    return "\n".join(describe_row(grid, number) for number in range(1, len(grid) + 1))


def describe_free_cells(grid: Grid) -> str:
    count = len(empty_cells(grid))
    if count == 0:
        return _("No cell is free.")
    return ngettext("{count} cell is free.", "{count} cells are free.", count).format(count=count)


def filled_cells(grid: Grid) -> list[Cell]:
    """The cells that hold a tile, in reading order."""
    return [(row, column) for row, tiles in enumerate(grid) for column, tile in enumerate(tiles) if tile]


def top_cell(grid: Grid) -> Cell:
    """Where the biggest tile is. If there are several, one in a corner comes first."""
    cells = cells_of(grid, top_tile(grid))
    return max(cells, key=lambda cell: cell in corners(grid))


def _format_tiles(tiles: Iterable[int]) -> str:
    empty = pgettext("a cell with no tile", "empty")
    return join_items(str(tile or empty) for tile in tiles)
