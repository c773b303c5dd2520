"""Tiles and bars as styled text, to stand among words."""

from textual.content import Content

from ..theme.appearance import Appearance
from .digits import tile_text

CHIP_WIDTH = 6


def chip(tile: int, appearance: Appearance) -> Content:
    """A tile's number on its colour."""
    text = f"{tile_text(tile, CHIP_WIDTH - 1):>{CHIP_WIDTH - 1}} "
    return Content.styled(text, _tile_style(tile, appearance))


def bar(share: float, width: int, tile: int, appearance: Appearance) -> Content:
    """A bar in a tile's colour, padded to `width`. Any share above nothing can be seen."""
    length = min(width, max(share > 0, round(share * width)))
    glyph = "=" if appearance.ascii else "▄"
    return Content.styled((glyph * length).ljust(width), appearance.colours(tile)[1])


def with_chip(sentence: str, tile: int | None, appearance: Appearance) -> Content:
    """A sentence in which a tile's number, where it last comes, is on that tile's colour."""
    before, number, after = sentence.rpartition(str(tile))
    if not number or not tile:
        return Content(sentence)
    return Content.assemble(before, (f" {number} ", _tile_style(tile, appearance)), after)


def _tile_style(tile: int, appearance: Appearance) -> str:
    if not appearance.coloured:
        return "bold"
    foreground, background = appearance.colours(tile)
    weight = "bold " if appearance.bold_digits else ""
    return f"{weight}{foreground} on {background}"
