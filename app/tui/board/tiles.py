"""One tile, with the gutter above it."""

from ..common.picture import Char, Picture, chars
from ..theme.appearance import Appearance, Shade
from .digits import centred_blocks, digits_that_fit, tile_text
from .tile_size import Tiles

_NEWEST = "•"
# Without colour, the border tells how large a tile is.
_BORDERS = {512: "═║╔╗╚╝", 32: "━┃┏┓┗┛", 2: "─│╭╮╰╯", 0: "      "}


def draw_tile(
    tile: int, tiles: Tiles, appearance: Appearance, shade: Shade = Shade.PLAIN, arrow: str = ""
) -> Picture:
    """0 draws an empty cell. An `arrow` fills an empty cell, or stands before a tile's number."""
    if not appearance.coloured:
        draw = _boxed if tiles.height >= 3 else _reversed
        return draw(tile, tiles, appearance, shade, arrow)
    palette = appearance.palette
    foreground, background = appearance.colours(tile, shade) if tile else (palette.muted, palette.empty)
    if not tile and (arrow or shade is Shade.LIT):
        foreground, background = (
            (palette.accent, background) if tiles.gutter else (palette.inks[not palette.dark], palette.accent)
        )
    outlined = tiles.gutter and palette.empty != palette.frame
    empty = "" if outlined else _dot(appearance)
    lines = _face(tile, arrow, empty, tiles.width, tiles.height, appearance, top=tiles.gutter, margin=1)
    if shade is Shade.LIT and not tiles.gutter:
        lines = _bracketed(tile, tiles.width, appearance)
    lines = _marked(lines[bool(tiles.gutter) :], shade)
    picture = [chars(line, foreground, background, "bold" if _has_text(line) else "") for line in lines]
    gutter = chars(("▄" if tiles.gutter == 1 else " ") * tiles.width, background, palette.frame)
    return [gutter, *picture] if tiles.gutter else picture


def _boxed(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade, arrow: str) -> Picture:
    """With no colour."""
    width = tiles.width - 2
    lines = _face(tile, arrow, _dot(appearance), width, tiles.height - 2, appearance, top=0, margin=0)
    border = next(glyphs for least, glyphs in _BORDERS.items() if tile >= least)
    flat, upright, corners = border[0], border[1], border[2:]
    top = flat * (width - 1) + (_NEWEST if shade is Shade.NEWEST else flat)
    box = [
        top.join(corners[:2]),
        *(upright + line + upright for line in lines),
        (flat * width).join(corners[2:]),
    ]
    return [_uncoloured(line, appearance, reverse=shade in (Shade.FLASHING, Shade.LIT)) for line in box]


def _reversed(tile: int, tiles: Tiles, appearance: Appearance, shade: Shade, arrow: str) -> Picture:
    """With no colour, and no room for a border."""
    [line] = _marked(_face(tile, arrow, _dot(appearance), tiles.width, 1, appearance, top=0, margin=0), shade)
    if shade is Shade.LIT:
        [line] = _bracketed(tile, tiles.width, appearance)
    reverse = bool(arrow or shade is Shade.LIT or (tile and shade is not Shade.FLASHING))
    above = [_uncoloured(" " * tiles.width, appearance, reverse=False)] * (tiles.height - 1)
    return [*above, _uncoloured(line, appearance, reverse=reverse)]


def _uncoloured(line: str, appearance: Appearance, *, reverse: bool) -> list[Char]:
    return chars(line, appearance.palette.text, appearance.palette.page, "reverse" if reverse else "")


def _face(
    tile: int,
    arrow: str,
    empty: str,
    width: int,
    height: int,
    appearance: Appearance,
    *,
    top: int,
    margin: int,
) -> list[str]:
    """Digits are large only where 2048 fits. Every number has a form that short, so no board mixes styles."""
    large = digits_that_fit(width, height, appearance, top=top, margin=margin)
    if large >= len("2048") and (tile or arrow):
        text = tile_text(tile, large) if tile else arrow
        return centred_blocks(text, width, height, appearance, top=top, margin=margin)
    text = arrow + tile_text(tile, width - len(arrow)) if tile else arrow or empty
    middle = (2 * height + top - 1) // 4
    return [f"{text if row == middle else '':^{width}}" for row in range(height)]


def _has_text(line: str) -> bool:
    """Whether bold would show: on blocks it costs bytes, and some terminals brighten it."""
    return any(glyph.isalnum() or glyph in "↑←↓→" for glyph in line)


def _dot(appearance: Appearance) -> str:
    """For an empty cell that nothing else outlines."""
    return "." if appearance.ascii else "·"


def _bracketed(tile: int, width: int, appearance: Appearance) -> list[str]:
    """A lit cell with no room for an outline."""
    text = tile_text(tile, width - 1) if tile else _dot(appearance)
    return [f"[{text:^{width - 2}}]" if len(text) <= width - 2 else f">{text}"]


def _marked(lines: list[str], shade: Shade) -> list[str]:
    """The newest tile has a dot in its upper right corner."""
    return [lines[0][:-1] + _NEWEST, *lines[1:]] if shade is Shade.NEWEST else lines
