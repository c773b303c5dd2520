"""The coach's styles and its kinds of mistake. Screens and settings can import these without numpy."""

from enum import StrEnum
from typing import NamedTuple


class Style(StrEnum):
    """The way of playing that hints, autoplay and reviews follow."""

    CORNER = "corner"  # as people play: the top tile stays in a corner
    BEST = "best"  # the highest score that the coach can find


class Kind(StrEnum):
    """A kind of mistake. The values appear in JSON and in the database, so they never change."""

    CORNER = "corner"
    RETURN = "return"
    GAP = "gap"
    TRAP = "trap"
    ORDER = "order"
    MERGE = "merge"
    FORCED = "forced"
    RISK = "risk"
    OTHER = "other"

    @property
    def heading(self) -> str:
        """The title of a turning point. (`title` is a method of every string.)"""
        return _WORDS[self].heading

    @property
    def noun(self) -> str:
        return _WORDS[self].noun

    @property
    def label(self) -> str:
        """Two or three words, to stand beside a move."""
        return _WORDS[self].label

    @property
    def advice(self) -> str:
        return _WORDS[self].advice


class _Words(NamedTuple):
    heading: str
    noun: str
    label: str
    advice: str


_WORDS = {
    Kind.CORNER: _Words(
        "You gave up the corner",
        "Giving up the corner",
        "loses the corner",
        "Before each move, check that your top tile cannot slide.",
    ),
    Kind.RETURN: _Words(
        "You passed up the corner",
        "Passing up the corner",
        "misses the corner",
        "When your top tile can slide into a corner, put it there at once.",
    ),
    Kind.GAP: _Words(
        "You left a gap in the home row",
        "Leaving a gap in the home row",
        "leaves a gap",
        "Keep the row with your largest tiles full, so that it cannot slide.",
    ),
    Kind.TRAP: _Words(
        "You trapped a small tile",
        "Trapping small tiles",
        "traps a tile",
        "Keep small tiles on the open side, where new ones can join them.",
    ),
    Kind.ORDER: _Words(
        "You broke the order",
        "Breaking the order",
        "breaks the order",
        "Keep large tiles side by side, stepping down from the largest.",
    ),
    Kind.MERGE: _Words(
        "You missed a merge",
        "Missing merges",
        "misses a merge",
        "Before each move, look for the largest pair that can merge.",
    ),
    Kind.FORCED: _Words(
        "You risked a forced move",
        "Risking a forced move",
        "risks forced move",
        "When your tiles are one short of a solid block, play the move that leaves a pair to merge.",
    ),
    Kind.RISK: _Words(
        "You risked losing",
        "Risking the game",
        "risks losing",
        "On a crowded board, slow down and choose the move that leaves a merge for the next.",
    ),
    Kind.OTHER: _Words(
        "There was a better move",
        "Choosing a weaker move",
        "looks weaker",
        "When the board gets tight, compare all four moves before you play one.",
    ),
}
