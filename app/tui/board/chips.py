"""Tiles, bars and scores as styled text, to stand among words."""

from textual.content import Content

from ...engine import Grid
from ..theme.appearance import Appearance
from .digits import format_number, large_text, tile_text

CHIP_WIDTH = 6


def chip(tile: int, appearance: Appearance) -> Content:
    """A tile's number on its colour."""
    text = f"{tile_text(tile, CHIP_WIDTH - 1):>{CHIP_WIDTH - 1}} "
    return Content.styled(text, _tile_style(tile, appearance))


def square(tile: int, appearance: Appearance) -> Content:
    """A tile's colour alone, two columns wide. For 0, that of an empty cell."""
    if not tile and (appearance.ansi or appearance.ascii):
        return Content("· ")
    return Content.styled("■ ", appearance.colours(tile)[1] if tile else appearance.palette.empty)


def bar(share: float, width: int, tile: int, appearance: Appearance) -> Content:
    """A bar in a tile's colour, padded to `width`. Any share above nothing can be seen."""
    length = min(width, max(share > 0, round(share * width)))
    glyph = "=" if appearance.ascii else "▄"
    return Content.styled((glyph * length).ljust(width), appearance.colours(tile)[1])


def large_score(score: int, width: int, largest_scale: int, appearance: Appearance) -> Content:
    """In the largest digits that fit. It gives up its commas before its size."""
    forms = (format_number(score, 11), format_number(score, 11, grouped=False))
    for scale in range(largest_scale, 0, -1):
        for text in forms:
            if len((lines := large_text(text, scale, appearance))[0]) <= width:
                return Content("\n".join(lines))
    return Content.styled(format_number(score, width), "bold")


def with_chip(sentence: str, tile: int | None, appearance: Appearance) -> Content:
    """A sentence in which a tile's number, where it last comes, is on that tile's colour."""
    before, number, after = sentence.rpartition(str(tile))
    if not number or not tile:
        return Content(sentence)
    return Content.assemble(before, (f" {number} ", _tile_style(tile, appearance)), after)


def mini_board(grid: Grid, tile_width: int, appearance: Appearance, tile_height: int = 1) -> list[Content]:
    """A whole board as lines of text. Its tiles touch, and the empty cells are chequered."""
    lines = []
    for row, tiles in enumerate(grid):
        for y in range(tile_height):
            numbered = y == tile_height // 2
            parts = [
                _mini_tile(tile, tile_width, appearance, numbered=numbered, odd=(row + column) % 2 == 1)
                for column, tile in enumerate(tiles)
            ]
            lines.append(Content("").join(parts))
    return lines


def _mini_tile(tile: int, width: int, appearance: Appearance, *, numbered: bool, odd: bool) -> Content:
    palette = appearance.palette
    if tile:
        room = width if appearance.coloured else width - 1
        number = tile_text(tile, room) if numbered else ""
        padded = f"{number} " if len(number) < width else number
        aligned = padded.center(width) if width > 5 else padded.rjust(width)
        return Content.styled(aligned, _tile_style(tile, appearance))
    if appearance.ansi:
        return Content(("· " if numbered else "").rjust(width))
    return Content.styled(" " * width, f"on {palette.frame if odd else palette.empty}")


def _tile_style(tile: int, appearance: Appearance) -> str:
    if not appearance.coloured:
        return "bold"
    foreground, background = appearance.colours(tile)
    weight = "bold " if appearance.bold_digits else ""
    return f"{weight}{foreground} on {background}"
