"""One tile, with the gutter above it."""

from functools import lru_cache

from .appearance import Appearance, Shade
from .canvas import Char, Picture, chars
from .digits import block_digits, tile_text
from .geometry import Tiles

_NEWEST = "•"
# Without colour, the border tells how large a tile is.
_BORDERS = {512: "═║╔╗╚╝", 32: "━┃┏┓┗┛", 2: "─│╭╮╰╯", 0: "      "}


@lru_cache(maxsize=256)
def draw_tile(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade = Shade.PLAIN) -> Picture:
    """0 draws an empty cell."""
    if appearance.coloured:
        return _filled(tile, tiles, appearance, shade)
    return (
        _boxed(tile, tiles, appearance, shade)
        if tiles.height >= 3
        else _reversed(tile, tiles, appearance, shade)
    )


def _filled(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade) -> Picture:
    palette, first = appearance.palette, 1 if tiles.gutter else 0
    ink, paper = appearance.colours(tile, shade) if tile else (palette.muted, palette.empty)
    blocks = _blocks(tile, tiles.width, tiles.height, appearance, top=tiles.gutter, margin=1)
    if blocks:
        lines = blocks[first:]
    else:
        middle = (2 * tiles.height + tiles.gutter - 1) // 4 - first
        lines = _ordinary(
            tile, tiles.width, tiles.height - first, middle, "" if tiles.gutter else _dot(appearance)
        )
    if shade is Shade.NEWEST:
        lines = _marked(lines)
    picture = [chars(line, ink, paper, "" if blocks or not tile else "bold") for line in lines]
    gutter = chars(("▄" if tiles.gutter == 1 else " ") * tiles.width, paper, palette.frame)
    return [gutter, *picture] if tiles.gutter else picture


def _boxed(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade) -> Picture:
    width, height = tiles.width - 2, tiles.height - 2
    lines = _blocks(tile, width, height, appearance, top=0, margin=0) if width > 4 else None
    lines = lines or _ordinary(tile, width, height, (height - 1) // 2, _dot(appearance))
    border = next(glyphs for least, glyphs in _BORDERS.items() if tile >= least)
    flat, upright, corners = border[0], border[1], border[2:]
    top = flat * (width - 1) + (_NEWEST if shade is Shade.NEWEST else flat)
    box = [
        top.join(corners[:2]),
        *(upright + line + upright for line in lines),
        (flat * width).join(corners[2:]),
    ]
    return [_uncoloured(line, appearance, "reverse" if shade is Shade.FLASHING else "") for line in box]


def _reversed(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade) -> Picture:
    """With no room for a border."""
    lines = _ordinary(tile, tiles.width, 1, 0, _dot(appearance))
    line = (_marked(lines) if shade is Shade.NEWEST else lines)[0]
    above = [_uncoloured(" " * tiles.width, appearance)] * (tiles.height - 1)
    return [*above, _uncoloured(line, appearance, "reverse" if tile and shade is not Shade.FLASHING else "")]


def _uncoloured(line: str, appearance: Appearance, style: str = "") -> list[Char]:
    return chars(line, appearance.palette.text, appearance.palette.page, style)


def _blocks(
    tile: int, width: int, height: int, appearance: Appearance, *, top: int, margin: int
) -> list[str] | None:
    if not tile or appearance.ascii or tile.bit_length() > 4 * width:
        return None
    return block_digits(str(tile), width, height, top=top, margin=margin)


def _ordinary(tile: int, width: int, height: int, middle: int, empty: str) -> list[str]:
    text = tile_text(tile, width) if tile else empty
    return [f"{text if row == middle else '':^{width}}" for row in range(height)]


def _dot(appearance: Appearance) -> str:
    """For an empty cell that nothing else outlines."""
    return "." if appearance.ascii else "·"


def _marked(lines: list[str]) -> list[str]:
    """With a dot in the upper right corner."""
    return [lines[0][:-1] + _NEWEST, *lines[1:]]
