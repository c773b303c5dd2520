"""Fitting things to the room that there is."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from rich.cells import cell_len, chop_cells, set_cell_size
from textual.content import Content

T = TypeVar("T")
Words = TypeVar("Words", str, Content)

_CHINESE = "\u3000-\u303f\u4e00-\u9fff\uff00-\uffef"
_OPENING = "\u201c\u300c\u300a\uff08"  # no line ends with these
_CLOSING = "\u201d\u300d\u300b\uff09\u3001\u3002\uff0c\uff1a\uff1b\uff01\uff1f"  # or begins with these
_UNBREAKABLE = re.compile(f" *[{_OPENING}]*([^ {_CHINESE}]+|[^ ])[{_CLOSING}]*")


def first_that_fits(forms: Sequence[Words], width: int) -> Words:
    """The first form that is no wider than this, or else the last."""
    for form in forms:
        if cell_len(str(form)) <= width:
            return form
    return forms[-1]


def drop_until_it_fits(
    items: Iterable[T],
    priority: Callable[[T], int],
    fits: Callable[[list[T]], bool],
    *,
    below: int | None = None,
) -> list[T]:
    """Leave out the items of lowest priority, from the last, until the rest fit.

    One item always stays. With `below`, so do all of that priority or more, even if they do not fit.
    """
    kept = list(items)
    while len(kept) > 1 and not fits(kept):
        index = min(reversed(range(len(kept))), key=lambda place: priority(kept[place]))
        if below is not None and priority(kept[index]) >= below:
            break
        del kept[index]
    return kept


def wrap(content: Content, width: int) -> list[Content]:
    """Text as lines of at most this width.

    Textual's own wrapping breaks at a no-break space, and breaks Chinese at its few spaces if it can.
    """
    if not content:
        return []
    spans = _line_spans(content.plain, max(1, width))
    return [content[start:end] if end > start else Content() for start, end in spans]


def _line_spans(text: str, width: int) -> Iterator[tuple[int, int]]:
    offset = 0
    for line in text.split("\n"):
        start = 0
        end = 0
        for piece in _UNBREAKABLE.finditer(line):
            if end > start and cell_len(line[start : piece.end()]) > width:
                yield offset + start, offset + end
                start = piece.end() - len(piece[0].lstrip(" "))
            end = piece.end()
            for part in chop_cells(line[start:end], width)[:-1]:  # a word that is longer than a line
                yield offset + start, offset + start + len(part)
                start += len(part)
        if cell_len(line[start:]) <= width:  # the space that ends a tile's chip
            end = len(line)
        yield offset + start, offset + end
        offset += len(line) + 1


def cell(text: str, width: int) -> str:
    """Text padded or cut to exactly so many columns."""
    if width < 1:
        return ""
    if cell_len(text) <= width:
        return set_cell_size(text, width)
    return set_cell_size(text, width - 1) + "…"


def name_cell(name: str, width: int) -> str:
    """A player's name in so many columns. If it is cut it keeps its number, which tells players apart."""
    given, sign, number = name.rpartition("#")
    room = width - len(sign + number)
    if cell_len(given) > room > 0:
        return cell(given, room) + sign + number
    return cell(name, width)
