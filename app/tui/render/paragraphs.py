"""The coach's words, and the four moves as bars, fitted to a panel so that no sentence is cut off."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from textual.content import Content
from textual.geometry import Size
from textual.style import Style

from ...engine import Direction
from .board import ARROWS

if TYPE_CHECKING:
    from ...coach.compare import Comparison

_PLAYED, _BLOCKED = "you played this", "moves nothing"
_MORE = Content.assemble(" ", ("tab", "bold $key"), (" more", "$muted"))
_LABEL, _SHORTEST_BAR, _LONGEST_BAR, _ROOMY = 18, 6, 20, 42  # columns
_BLANK = Content()


@dataclass(frozen=True)
class Text:
    """Sentences. Each optional paragraph is shown only if there is room for all of it."""

    content: Content
    optional: bool = False
    at_foot: bool = False
    """The last paragraph can stay at the foot of the panel, however long the others are."""

    def lines(self, width: int) -> list[Content]:
        return [line.rstrip() for line in self.content.wrap(width)]


@dataclass(frozen=True)
class Bars:
    """The four moves from the best to the worst, each with a bar and a few words."""

    comparison: Comparison | None
    """None while the coach is thinking."""
    chosen: Direction | None = None
    played: Direction | None = None
    optional: bool = False

    def lines(self, width: int) -> list[Content]:
        ranked = [it.direction for it in self.comparison.ranked] if self.comparison else []
        moves = ranked + [it for it in Direction if it not in ranked]
        return [self._line(it, width).stylize(Style.from_meta({"move": it.value})) for it in moves]

    def _line(self, move: Direction, width: int) -> Content:
        """In a narrow panel the arrow has to stand for the move's name."""
        name = f"{ARROWS[move]} {move:<5}"
        if width < len(name) + _SHORTEST_BAR + _LABEL + 2:
            name = ARROWS[move]
        gap = "  " if width >= _ROOMY else " "
        length = min(_LONGEST_BAR, width - len(name) - _LABEL - 2 * len(gap))
        if not (self.comparison and (option := self.comparison.moves[move])):
            label = _BLOCKED if self.comparison else ""
            return Content.styled(gap.join([name, "─" * length, label]), "$muted")
        colour, filled = "$good" if option.good else "$danger", max(1, round(option.bar * length))
        label = _PLAYED if move is self.played and not option.good else option.label
        return Content.assemble(
            (name, f"bold reverse {colour}" if move is self.chosen else f"bold {colour}"),
            gap,
            ("━" * filled, colour),
            ("─" * (length - filled), "$muted"),
            gap,
            (label, "$danger" if label == _PLAYED else "" if self.chosen in (move, None) else "$muted"),
        )


Paragraph = Text | Bars


def text(*lines: str | Content, optional: bool = False, at_foot: bool = False) -> Text:
    """A paragraph of those lines that are not empty. A string is never read as markup."""
    return Text(Content("\n").join(filter(None, lines)), optional, at_foot)


def muted(words: str) -> Content:
    return Content.styled(words, "$muted")


def heading(words: str, count: str = "") -> Content:
    """Such as `1 of 3  You gave up the corner`."""
    return Content.assemble((count and f"{count}  ", "bold $key"), (words, "bold"))


def verdict(words: str, *, good: bool) -> Content:
    return Content.styled(words, "bold $good" if good else "bold $danger")


def news(*sentences: str, bad: bool = False) -> Content:
    """An answer to the last key."""
    return Content.styled(" ".join(sentences), "$danger" if bad else "$key")


def offer(key: str, words: str | Content) -> Content:
    """A key, and what it will do next."""
    return Content.assemble((key.ljust(7), "bold $key"), words)


def pages(paragraphs: Sequence[Paragraph], size: Size) -> list[list[Content]]:
    """To fit one page, it gives up optional paragraphs from the last, then blank lines, then line breaks."""
    kept = [it for it in paragraphs if isinstance(it, Bars) or it.content]
    while len(lines := _lines(kept, size.width, _BLANK)) > size.height and any(it.optional for it in kept):
        kept.remove(next(it for it in reversed(kept) if it.optional))
    if len(lines) <= size.height:
        if kept and isinstance(last := kept[-1], Text) and last.at_foot:
            foot = len(lines) - len(last.lines(size.width))
            lines[foot:foot] = [_BLANK] * (size.height - len(lines))
        return [lines]
    if len(lines := _lines(kept, size.width)) <= size.height:
        return [lines]
    return _split(_lines(_without_line_breaks(kept), size.width), size)


def _lines(paragraphs: Iterable[Paragraph], width: int, *between: Content) -> list[Content]:
    return [line for it in paragraphs for line in (*between, *it.lines(width))][len(between) :]


def _without_line_breaks(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    for is_text, group in groupby(paragraphs, lambda it: isinstance(it, Text)):
        if is_text:
            lines = (line for it in group if isinstance(it, Text) for line in it.content.split("\n"))
            yield Text(Content("  ").join(lines))
        else:
            yield from group


def _split(lines: list[Content], size: Size) -> list[list[Content]]:
    """Each page but the last ends by saying that there is more, on a line of its own if need be."""
    found, room, height = [], size.width - _MORE.cell_length, max(size.height, 2)
    while len(lines) > height:
        shares_a_line = lines[height - 1].cell_length <= room
        last = lines[height - 1] if shares_a_line else _BLANK
        found.append([*lines[: height - 1], last.truncate(room, pad=True) + _MORE])
        lines = lines[height - 1 + shares_a_line :]
    return [*found, lines]
