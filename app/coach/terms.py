"""The coach's styles, and its mistakes and their kinds. Importing this does not load numpy."""

from dataclasses import dataclass
from enum import StrEnum

from ..engine import Direction, Grid
from ..language import N_, _


class Style(StrEnum):
    """The way of playing that hints, autoplay and reviews follow."""

    CORNER = "corner"  # as people play: the biggest tile stays in a corner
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
        return _(_HEADINGS[self])

    @property
    def noun(self) -> str:
        """The name of the habit."""
        return _(_NOUNS[self])

    @property
    def advice(self) -> str:
        """How to break the habit."""
        return _(_ADVICE[self])


@dataclass(frozen=True)
class Mistake:
    """A move of a game that the coach would not have played."""

    number: int  # from 1, so the grid is the position after `number - 1` moves
    grid: Grid
    played: Direction
    better: Direction  # what a hint would have said
    kind: Kind

    @property
    def title(self) -> str:
        return self.kind.heading


_HEADINGS = {
    Kind.CORNER: N_("The biggest tile left its corner"),
    Kind.RETURN: N_("A way back to the corner was missed"),
    # Translators: the home row is the line along the wall where the largest tiles lie.
    Kind.GAP: N_("The home row was left open"),
    Kind.TRAP: N_("A small tile was trapped"),
    Kind.ORDER: N_("Large tiles were out of order"),
    Kind.MERGE: N_("A better merge was missed"),
    Kind.FORCED: N_("This move risked the corner"),
    Kind.RISK: N_("This move risked losing"),
    Kind.OTHER: N_("There was a better move"),
}

_NOUNS = {
    Kind.CORNER: N_("Leaving the corner"),
    Kind.RETURN: N_("Missing the way back"),
    Kind.GAP: N_("Leaving a gap in the home row"),
    Kind.TRAP: N_("Trapping small tiles"),
    Kind.ORDER: N_("Breaking the order"),
    Kind.MERGE: N_("Missing merges"),
    Kind.FORCED: N_("Risking a forced move"),
    Kind.RISK: N_("Taking risks on a full board"),
    Kind.OTHER: N_("Choosing a weaker move"),
}

_ADVICE = {
    Kind.CORNER: N_("Before each move, check that it leaves the biggest tile in its corner."),
    Kind.RETURN: N_("When the biggest tile is out of its corner, bring it back before anything else."),
    Kind.GAP: N_("Keep the row with the biggest tile full, so that it cannot slide."),
    Kind.TRAP: N_("Keep small tiles on the open side, where new ones can join them."),
    Kind.ORDER: N_("Keep large tiles side by side, stepping down from the biggest."),
    Kind.MERGE: N_("Look two moves ahead: line up the largest pair, then merge it."),
    Kind.FORCED: N_("When the tiles are one short of a solid block, leave a pair to merge."),
    Kind.RISK: N_("On a crowded board, slow down and choose the move that leaves a merge for the next."),
    Kind.OTHER: N_("When the board gets tight, compare all four moves before playing one."),
}
