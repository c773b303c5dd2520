"""The two ways of telling what happens: by printing the board, or in a sentence for a listener."""

from collections import Counter
from collections.abc import Iterable

from ..coach.home import cells_of, corner_name
from ..engine import Cell, Direction, Grid, State, empty_cells, format_grid, journeys, top_tile

_FEW_TILES = 4  # so many are easier to hear one by one than in rows
_FEW_FREE = 3

_TILE_AT = "{tile} at row {row}, column {column}"
_MADE = "Made {tiles}."
_NEW = "New {tile_at}."
_SCORE = "Score {score}."
_UNDID = "Undid {direction}. Score {score}."
_LEFT_CORNER = "Your {tile} left its corner, for row {row}, column {column}."
_MADE_OUTSIDE = "Your new {tile} is in no corner, at row {row}, column {column}."
_IN_CORNER = "Your {tile} is in the {corner} corner."
_FREE = ("No cell is free.", "1 cell is free.", "{count} cells are free.")
_ONLY = "Only {directions} can move."


class Boards:
    """Prints the whole board after every change."""

    def grid(self, grid: Grid) -> str:
        return format_grid(grid)

    def position(self, state: State) -> str:
        return f"{format_grid(state.grid)}\nScore: {state.score}\n"

    def move(self, before: State, direction: Direction, after: State) -> str:
        return self.position(after)

    def undo(self, direction: Direction, state: State) -> str:
        return self.position(state)


class Brief(Boards):
    """Says only what changed, and what a player who sees the board would notice at a glance."""

    def grid(self, grid: Grid) -> str:
        cells = [(row, column) for row, line in enumerate(grid) for column, tile in enumerate(line) if tile]
        if 0 < len(cells) <= _FEW_TILES:
            return " ".join(f"{tile_at(grid, cell)}." for cell in cells)
        return rows_of(grid)

    def position(self, state: State) -> str:
        return f"{state.rules}.\n{self.grid(state.grid)}\n{_SCORE.format(score=state.score)}"

    def move(self, before: State, direction: Direction, after: State) -> str:
        made = merges(before.grid, direction)
        sentences = [
            f"{direction.title()}.",
            _MADE.format(tiles=listed(made)) if made else "",
            _NEW.format(tile_at=tile_at(after.grid, after.newest)) if after.newest else "",
            _SCORE.format(score=after.score),
            _corner_news(before.grid, after.grid),
            _crowding(before.grid, after),
        ]
        return " ".join(filter(None, sentences))

    def undo(self, direction: Direction, state: State) -> str:
        return _UNDID.format(direction=direction, score=state.score)


def choose(brief: bool) -> Boards:
    return Brief() if brief else Boards()


def line_of(kind: str, number: int, tiles: Iterable[int]) -> str:
    return f"{kind} {number}: {', '.join(str(tile or 'empty') for tile in tiles)}"


def rows_of(grid: Grid) -> str:
    return "\n".join(line_of("Row", number, row) for number, row in enumerate(grid, 1))


def tile_at(grid: Grid, cell: Cell) -> str:
    row, column = cell
    return _TILE_AT.format(tile=grid[row][column], row=row + 1, column=column + 1)


def merges(grid: Grid, direction: Direction) -> list[int]:
    """The tiles that a move makes, from the largest."""
    arrivals = Counter((journey.end, journey.tile) for journey in journeys(grid, direction))
    return sorted((tile * 2 for (_, tile), count in arrivals.items() if count == 2), reverse=True)


def listed(items: Iterable[object]) -> str:
    """The items as a phrase: `16, 8 and 4`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def top_cell(grid: Grid) -> Cell:
    """Where the top tile is: in a corner, if one of them is."""
    return max(cells_of(grid, top_tile(grid)), key=lambda cell: bool(corner_name(grid, cell)))


def free_cells(grid: Grid) -> str:
    count = len(empty_cells(grid))
    return _FREE[min(count, 2)].format(count=count)


def _corner_news(before: Grid, after: Grid) -> str:
    tile, (row, column) = top_tile(after), top_cell(after)
    was, now = corner_name(before, top_cell(before)), corner_name(after, (row, column))
    if was == now or tile < 32:  # small tiles wander in and out of corners all the time
        return ""
    sentence = _IN_CORNER if now else _LEFT_CORNER if tile == top_tile(before) else _MADE_OUTSIDE
    return sentence.format(tile=tile, corner=now, row=row + 1, column=column + 1)


def _crowding(before: Grid, state: State) -> str:
    legal, free = state.legal_moves, len(empty_cells(state.grid))
    if not legal or free > _FEW_FREE:
        return ""
    fuller = [free_cells(state.grid)] if free < len(empty_cells(before)) else []
    only = [_ONLY.format(directions=listed(legal))] if len(legal) <= 2 else []
    return " ".join(fuller + only)
