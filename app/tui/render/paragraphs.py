"""The coach's words, and the four moves as bars, fitted to a panel so that no sentence is cut off."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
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
_LABEL, _SHORTEST_BAR, _LONGEST_BAR = 18, 6, 20  # columns
_BLANK = Content()


@dataclass(frozen=True)
class Text:
    """Sentences. Each optional paragraph is shown only if there is room for all of it."""

    content: Content
    optional: bool = False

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
        gap = " " * (1 + (width >= 42))
        length = min(_LONGEST_BAR, width - len(name) - _LABEL - 2 * len(gap))
        if not (self.comparison and (option := self.comparison.moves[move])):
            return Content.styled(gap.join([name, "─" * length, _BLOCKED * bool(self.comparison)]), "$muted")
        colour, filled = "$good" if option.good else "$danger", max(1, round(option.bar * length))
        label = _PLAYED if move is self.played and not option.good else option.label
        return Content.assemble(
            (name, f"bold {colour}{' reverse' * (move is self.chosen)}"),
            gap,
            ("━" * filled, colour),
            ("─" * (length - filled), "$muted"),
            gap,
            (label, "$danger" if label == _PLAYED else "" if self.chosen in (move, None) else "$muted"),
        )


Paragraph = Text | Bars


def text(*lines: str | Content, optional: bool = False) -> Text:
    """A paragraph of those lines that are not empty. A string is never read as markup."""
    return Text(Content("\n").join(filter(None, lines)), optional)


def muted(words: str) -> Content:
    return Content.styled(words, "$muted")


def heading(words: str, count: str = "") -> Content:
    """Such as `1 of 3  You gave up the corner`."""
    return Content.assemble((count and f"{count}  ", "bold $key"), (words, "bold"))


def verdict(words: str, *, good: bool) -> Content:
    return Content.styled(words, "bold $good" if good else "bold $danger")


def offer(key: str, words: str) -> Content:
    """A key, and what it will do next."""
    return Content.assemble((key.ljust(7), "bold $key"), words)


def pages(paragraphs: Sequence[Paragraph], size: Size) -> list[list[Content]]:
    """One page if it can be done, by leaving out optional paragraphs from the last, and then blank lines."""
    blocks = [(it, lines) for it in paragraphs if any(lines := it.lines(size.width))]
    while True:
        spaced = [line for _, lines in blocks for line in (_BLANK, *lines)][1:]
        optional = [index for index, (it, _) in enumerate(blocks) if it.optional]
        if len(spaced) <= size.height:
            return [spaced]
        if not optional:
            return _split([line for _, lines in blocks for line in lines], size)
        del blocks[optional[-1]]


def _split(lines: list[Content], size: Size) -> list[list[Content]]:
    """Each page but the last ends by saying that there is more, on a line of its own if need be."""
    found, room, height = [], size.width - _MORE.cell_length, max(size.height, 2)
    while len(lines) > height:
        shares_a_line = lines[height - 1].cell_length <= room
        last = lines[height - 1] if shares_a_line else _BLANK
        found.append([*lines[: height - 1], last.truncate(room, pad=True) + _MORE])
        lines = lines[height - 1 + shares_a_line :]
    return [*found, lines]
