"""Pictures as rows of plain tuples, which are quick to copy and to compare."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.color import Color


class Char(NamedTuple):
    """One character on screen, with its colours."""

    glyph: str
    foreground: str
    background: str
    style: str = ""


Picture = Sequence[Sequence[Char]]
Line = tuple[Segment, ...]
"""A row as Textual draws it: runs of text, each in one style."""

_BACKGROUND = attrgetter("background")


def chars(text: str, foreground: str, background: str, style: str = "") -> list[Char]:
    """A row of text in one style, with a `Char` for each column."""
    row: list[Char] = []
    for glyph in text:
        row += _columns(glyph, foreground, background, style)
    return row


@lru_cache(maxsize=1024)
def _columns(glyph: str, foreground: str, background: str, style: str) -> tuple[Char, ...]:
    """A wide character takes the next column too. A space equals any other that looks the same."""
    if glyph == " " and style != "reverse":
        return (Char(" ", "", background),)
    char = Char(glyph, foreground, background, style)
    if cell_len(glyph) == 2:
        return char, char._replace(glyph="")
    return (char,)


def paste(canvas: list[list[Char]], picture: Picture, x: int, y: int) -> None:
    for row, line in zip(canvas[y:], picture, strict=False):
        row[x : x + len(line)] = line


def centred(picture: Picture, width: int, height: int, background: str) -> Picture:
    """A picture moved to the middle of an area."""
    if not picture:
        return picture
    margin = chars(" " * ((width - len(picture[0])) // 2), "", background)
    above = [margin] * ((height - len(picture)) // 2)
    return above + [[*margin, *row] for row in picture]


def to_line(row: Sequence[Char]) -> Line:
    """A whole row of tiles is seldom seen twice, but each tile's part of it is, so the parts are kept."""
    segments: list[Segment] = []
    for _background, part in groupby(row, _BACKGROUND):
        segments += _to_segments(tuple(part))
    return tuple(segments)


@lru_cache(maxsize=512)
def _to_segments(part: tuple[Char, ...]) -> list[Segment]:
    """Characters on one background, in as few segments as can be. A space joins the text beside it."""
    segments = []
    text = ""
    look = part[0]
    for char, alike in groupby(part):
        if not _can_join(look, char):
            segments.append(Segment(text, rich_style(*look[1:])))
            text = ""
        if char.foreground or not text:
            look = char
        text += char.glyph * len(list(alike))
    return [*segments, Segment(text, rich_style(*look[1:]))]


def _can_join(one: Char, other: Char) -> bool:
    if one.foreground and other.foreground:
        return one[1:] == other[1:]
    return (one.style == "reverse") == (other.style == "reverse")


@lru_cache(maxsize=512)
def rich_style(foreground: str, background: str, style: str = "") -> Style:
    colour = Color.parse(foreground).rich_color if foreground else None
    return Style.from_color(colour, Color.parse(background).rich_color) + Style.parse(style)
