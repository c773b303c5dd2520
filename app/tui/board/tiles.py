"""One tile, with the gutter above it."""

from functools import lru_cache

from ..common.picture import Char, Picture, chars
from ..theme.appearance import Appearance, Shade
from .digits import Box, centred_blocks, digits_that_fit, tile_text
from .tile_size import Tiles

_NEWEST = "•"
# Without colour, the border tells how large a tile is.
_BORDERS = {512: "═║╔╗╚╝", 32: "━┃┏┓┗┛", 2: "─│╭╮╰╯", 0: "      "}


@lru_cache(maxsize=256)
def draw_tile(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade) -> Picture:
    """0 draws an empty cell."""
    if appearance.coloured:
        return _coloured(tile, tiles, appearance, shade)
    if tiles.height >= 3:
        return _boxed(tile, tiles, appearance, shade)
    return _reversed(tile, tiles, appearance, shade)


def _coloured(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade) -> Picture:
    palette = appearance.palette
    if tile:
        foreground, background = appearance.colours(tile, shade)
    else:
        foreground, background = _empty_colours(tiles, appearance, shade)
    stands_out = tiles.gutter and palette.empty != palette.frame
    empty = "" if stands_out else _dot(appearance)
    lines = _face(tile, empty, Box(tiles.width, tiles.height, top=tiles.gutter, margin=1), appearance)
    if tiles.gutter:
        lines = lines[1:]  # the gutter takes the first row
    elif shade is Shade.LIT:
        lines = [_bracketed(tile, tiles.width, appearance)]
    if shade is Shade.NEWEST:
        lines[0] = _marked_newest(lines[0])

    picture = [chars(line, foreground, background, _weight(line, appearance)) for line in lines]
    if tiles.gutter:
        glyph = "▄" if tiles.gutter == 1 else " "
        picture.insert(0, chars(glyph * tiles.width, background, palette.frame))
    return picture


def _empty_colours(tiles: Tiles, appearance: Appearance, shade: Shade) -> tuple[str, str]:
    """The foreground and background of an empty cell. With no gutter to outline, a lit one is filled."""
    palette = appearance.palette
    if shade is Shade.LIT and not tiles.gutter:
        return appearance.digit_colour_on(palette.good), palette.good
    return palette.muted, palette.empty


def _boxed(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade) -> Picture:
    """A tile with no colour."""
    width = tiles.width - 2
    face = _face(tile, _dot(appearance), Box(width, tiles.height - 2), appearance)
    border = next(glyphs for least, glyphs in _BORDERS.items() if tile >= least)
    flat, upright, top_left, top_right, bottom_left, bottom_right = list(border)
    top = flat * width
    if shade is Shade.NEWEST:
        top = _marked_newest(top)
    lines = [
        top_left + top + top_right,
        *(upright + line + upright for line in face),
        bottom_left + flat * width + bottom_right,
    ]
    return [_uncoloured(line, appearance, reverse=shade in (Shade.FLASHING, Shade.LIT)) for line in lines]


def _reversed(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade) -> Picture:
    """A tile with no colour, and no room for a border."""
    [line] = _face(tile, _dot(appearance), Box(tiles.width, 1), appearance)
    if shade is Shade.NEWEST:
        line = _marked_newest(line)
    elif shade is Shade.LIT:
        line = _bracketed(tile, tiles.width, appearance)
    filled = bool(tile) and shade is not Shade.FLASHING
    above = [_uncoloured(" " * tiles.width, appearance, reverse=False)] * (tiles.height - 1)
    return [*above, _uncoloured(line, appearance, reverse=filled or shade is Shade.LIT)]


def _uncoloured(line: str, appearance: Appearance, *, reverse: bool) -> list[Char]:
    return chars(line, appearance.palette.text, appearance.palette.page, "reverse" if reverse else "")


def _face(tile: int, empty: str, box: Box, appearance: Appearance) -> list[str]:
    """Digits are large only where 2048 fits. Every number has a form that short, so no board mixes styles."""
    large_digits = digits_that_fit(box, appearance)
    if tile and large_digits >= len("2048"):
        return centred_blocks(tile_text(tile, large_digits), box, appearance)
    text = tile_text(tile, box.columns) if tile else empty
    lines = [" " * box.columns] * box.rows
    middle = (2 * box.rows + box.top - 1) // 4
    lines[middle] = f"{text:^{box.columns}}"
    return lines


def _weight(line: str, appearance: Appearance) -> str:
    """Bold, where it would show: on blocks it costs bytes, and some terminals brighten it."""
    has_text = any(map(str.isalnum, line))
    return "bold" if has_text and appearance.bold_digits else ""


def _dot(appearance: Appearance) -> str:
    """For an empty cell that nothing else outlines."""
    return "." if appearance.ascii else "·"


def _bracketed(tile: int, width: int, appearance: Appearance) -> str:
    """A lit cell with no room for an outline."""
    text = tile_text(tile, width - 1) if tile else _dot(appearance)
    if len(text) <= width - 2:
        return f"[{text:^{width - 2}}]"
    return f">{text}"


def _marked_newest(top_line: str) -> str:
    """The newest tile has a dot in its upper right corner."""
    return top_line[:-1] + _NEWEST
