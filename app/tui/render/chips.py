"""Tiles, bars and scores as styled text, to stand among words."""

from textual.content import Content

from .appearance import Appearance
from .digits import figure, large_text, tile_text

CHIP_WIDTH = 6


def chip(tile: int, appearance: Appearance) -> Content:
    """A tile's number on its colour."""
    ink, paper = appearance.colours(tile)
    text = f"{tile_text(tile, CHIP_WIDTH - 1):>{CHIP_WIDTH - 1}} "
    return Content.styled(text, f"bold {ink} on {paper}" if appearance.coloured else "bold")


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
    written = figure(score, 11)
    for scale in range(largest_scale, 0, -1):
        for text in (written, written.replace(",", "")):
            if len((lines := large_text(text, scale, appearance))[0]) <= width:
                return Content("\n".join(lines))
    return Content.styled(figure(score, width), "bold")
