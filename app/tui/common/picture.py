"""Pictures as rows of plain tuples, which are quick to copy and to compare."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.strip import Strip


class Char(NamedTuple):
    """One character on screen, with its colours."""

    glyph: str
    foreground: str
    background: str
    style: str = ""


Row = Sequence[Char]
Picture = Sequence[Row]


def chars(text: str, foreground: str, background: str, style: str = "") -> list[Char]:
    """A space has no foreground unless it is reversed, so that it equals any other on the same background."""
    blank = Char(" ", foreground, background, style) if style == "reverse" else Char(" ", "", background)
    row = []
    for glyph in text:
        row.append(blank if glyph == " " else Char(glyph, foreground, background, style))
        if not glyph.isascii() and cell_len(glyph) == 2:  # a wide character takes the next column too
            row.append(Char("", foreground, background, style))
    return row


def paste(canvas: list[list[Char]], picture: Picture, x: int, y: int) -> None:
    for row, line in zip(canvas[y:], picture, strict=False):
        row[x : x + len(line)] = line


class _RowStrip(Strip):
    """Textual divides and crops every strip of every frame. For a row of characters, both have short cuts."""

    __slots__ = ("_row",)

    def __init__(self, segments: list[Segment], row: tuple[Char, ...]) -> None:
        super().__init__(segments, len(row))
        self._row = row

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        """Textual's own would cache the strip in itself, a cycle that only the garbage collector frees."""
        return [self] if cuts == [len(self._row)] else super().divide(cuts)

    def crop(self, start: int, end: int | None = None) -> Strip:
        return to_strip(self._row[start:end])


@lru_cache(maxsize=1024)
def to_strip(row: tuple[Char, ...]) -> Strip:
    """In as few segments as can be: each costs up to 40 bytes of escape codes."""
    runs: list[Char] = []  # the character whose colours each run has
    texts: list[str] = []
    for char, alike in groupby(row):
        text = char.glyph * len(list(alike))
        if runs and _can_join(runs[-1], char):
            runs[-1] = char if char.foreground else runs[-1]
            texts[-1] += text
        else:
            runs.append(char)
            texts.append(text)
    segments = [Segment(text, _style(*run[1:])) for run, text in zip(runs, texts, strict=True)]
    return _RowStrip(segments, row)


def _can_join(run: Char, char: Char) -> bool:
    if run.foreground and char.foreground:
        return run[1:] == char[1:]
    return run.background == char.background and (run.style == "reverse") == (char.style == "reverse")


@lru_cache(maxsize=512)
def _style(foreground: str, background: str, style: str) -> Style:
    colours = Style.from_color(
        Color.parse(foreground).rich_color if foreground else None, Color.parse(background).rich_color
    )
    return colours + Style.parse(style)
