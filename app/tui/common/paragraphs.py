"""What a panel shows: paragraphs, each of which knows how to lay itself out and how much it matters."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.style import Style

from ..theme.appearance import Appearance
from .fitting import cell, wrap

CHOSEN = "bold reverse $key on $background"
"""The style of the row that a cursor is on. Being reversed, it shows without colour too."""
_ROWS_FOR_NOTES = 8


class Priority(IntEnum):
    """What a panel gives up when it is short of room, from the first to go."""

    EXTRA = auto()
    DETAIL = auto()  # and then the blank lines between paragraphs
    USEFUL = auto()
    ESSENTIAL = auto()  # never left out, but put on a further page


@dataclass(frozen=True, kw_only=True)
class Paragraph:
    """A part of a panel. A subclass gives its lines."""

    priority: Priority = Priority.ESSENTIAL
    at_foot: bool = False
    """Whether this and what follows stand at the foot of the panel, however short the rest is."""

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        """Its lines, none wider than the panel. `room` is the whole panel's."""
        raise NotImplementedError

    def in_one_run(self, appearance: Appearance) -> Content | None:
        """The same with no line breaks, for a panel of few rows. None if it needs its lines."""
        return None


@dataclass(frozen=True)
class Text(Paragraph):
    """Sentences, wrapped to the panel."""

    content: Content

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        return wrap(self.content, room.width)

    def in_one_run(self, appearance: Appearance) -> Content:
        return Content("  ").join(self.content.split("\n"))


@dataclass(frozen=True)
class Title(Paragraph):
    """A heading with notes under it, for which a panel of few rows has no room."""

    heading: Content
    notes: tuple[str, ...] = ()

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        notes = self.notes if room.height >= _ROWS_FOR_NOTES else ()
        return text(self.heading, *map(muted, notes)).lines(room, appearance)

    def in_one_run(self, appearance: Appearance) -> Content:
        return self.heading


class Offer(NamedTuple):
    """A key, what it does, and the screen's action that a click on it runs."""

    key: str
    words: str
    action: str


@dataclass(frozen=True)
class Offers(Paragraph):
    """The keys that lead on from here, one to a line."""

    offers: tuple[Offer, ...]

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        indent = max((cell_len(offer.key) + 2 for offer in self.offers), default=0)
        lines = []
        for offer in self.offers:
            for number, words in enumerate(wrap(Content(offer.words), room.width - indent)):
                name = cell("" if number else offer.key, indent)
                lines.append(clickable(Content.assemble((name, "bold $key"), words), offer.action))
        return lines


def text(*lines: str | Content, priority: Priority = Priority.ESSENTIAL, at_foot: bool = False) -> Text:
    """A paragraph of those lines that are not empty. A string is never read as markup."""
    return Text(Content("\n").join(filter(None, lines)), priority=priority, at_foot=at_foot)


def clickable(content: Content, action: str) -> Content:
    """Text on which a click runs one of the screen's actions."""
    return content.stylize(Style.from_meta({"action": action}))


def muted(words: str) -> Content:
    return Content.styled(words, "$muted")


def heading(words: str, count: str = "") -> Content:
    """Such as `1 of 3  The corner was given up`."""
    if not count:
        return Content.styled(words, "bold")
    return Content.assemble((count, "bold $key"), "  ", (words, "bold"))


def verdict(words: str, *, good: bool) -> Content:
    return Content.styled(words, "bold $good" if good else "bold $danger")


def status(words: str, *, bad: bool = False) -> Content:
    """An answer to the last key."""
    return Content.styled(words, "$danger" if bad else "$key")
