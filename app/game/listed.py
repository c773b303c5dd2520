"""The listed tiles of a game from another program, as text: `b3=4` is a 4 in column 2, row 3."""

from collections.abc import Iterable
from string import ascii_lowercase

from ..engine import NewTile, Rules
from ..engine.state import Listed
from .timeline import DIRECTIONS


def format_tiles(tiles: Iterable[NewTile]) -> str:
    """The tiles' names, with spaces between."""
    return " ".join(f"{ascii_lowercase[column]}{row + 1}={tile}" for (row, column), tile in tiles)


def tile_names(rules: Rules) -> dict[str, NewTile]:
    """Every new tile that a board of this size can be dealt, by its name."""
    cells = [(row, column) for row in range(rules.rows) for column in range(rules.columns)]
    tiles = [NewTile(cell, tile) for cell in cells for tile in (2, 4)]
    return {format_tiles([tile]): tile for tile in tiles}


def listed_moves(letters: str, tiles: Iterable[NewTile]) -> Listed:
    """Each tile with the move that it followed. Moves after the last tile are left out."""
    directions = (DIRECTIONS[letter] for letter in letters)
    return tuple(zip(directions, tiles, strict=False))
