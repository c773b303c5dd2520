"""Sentences on screen. None of this reads a string as markup, so a player's text stays text."""

import re
from collections.abc import Iterator

from rich.cells import cell_len, chop_cells
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

_CHINESE = "\u3000-\u303f\u4e00-\u9fff\uff00-\uffef"
_OPENING = "\u201c\u300c\u300a\uff08"  # no line ends with these
_CLOSING = "\u201d\u300d\u300b\uff09\u3001\u3002\uff0c\uff1a\uff1b\uff01\uff1f"  # or begins with these
_UNBREAKABLE = f" *[{_OPENING}]*([^ {_CHINESE}]+|[^ ])[{_CLOSING}]*"


class Prose(Widget):
    """Shows `words`, and takes no room while there are none.

    A Static would break a line at a no-break space, and Chinese only at its few spaces.
    """

    words: reactive[str | Content] = reactive("", layout=True, init=False, always_update=True)
    """It always updates, because two Contents that differ only in colour are equal."""

    def __init__(self, words: str | Content = "", *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.set_reactive(Prose.words, words)
        self.watch_words(words)

    def watch_words(self, words: str | Content) -> None:
        self.styles.display = None if words else "none"  # None leaves it to the stylesheet

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(wrap(self.words, width))

    def render(self) -> Content:
        return Content("\n").join(wrap(self.words, self.size.width))


def lines(*parts: str | Content) -> Content:
    """The parts that are not empty, one under the other."""
    return Content("\n").join(filter(None, parts))


def paragraphs(*parts: str | Content) -> Content:
    """The parts that are not empty, with a blank line between them."""
    return Content("\n\n").join(filter(None, parts))


def bold(words: str) -> Content:
    return Content.styled(words, "bold")


def muted(words: str) -> Content:
    return Content.styled(words, "$muted")


def good(words: str) -> Content:
    return Content.styled(words, "bold $good")


def bad(words: str) -> Content:
    return Content.styled(words, "bold $danger")


def wrap(words: str | Content, width: int) -> list[Content]:
    """Text as lines of at most this width."""
    content = Content(words) if isinstance(words, str) else words
    spans = _line_spans(content.plain, max(1, width))
    return [content[start:end] if end > start else Content() for start, end in spans]


def _line_spans(text: str, width: int) -> Iterator[tuple[int, int]]:
    offset = 0
    for line in text.split("\n"):
        start = 0
        end = 0
        for piece in re.finditer(_UNBREAKABLE, line):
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
