"""The tutor, which holds back a grave move. Importing this does not load numpy.

A front end compares the moves, asks for an objection, and lets the same move through the second time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from ..engine import Cell, Direction, Grid, legal_moves, top_tile
from ..language import N_, _
from .reasons.wording import fill
from .terms import Kind
from .thresholds import GRAVE_REGRET

if TYPE_CHECKING:
    from .compare import Comparison

FIRST_TILE = 64  # under this top tile, little is at stake until the board is crowded
CROWDED = 2  # empty cells

_HEADINGS = {
    Kind.CORNER: N_("Wait: {move} loses the corner"),
    Kind.RETURN: N_("Wait: {move} misses the corner"),
    Kind.GAP: N_("Wait: {move} leaves a gap"),
    Kind.TRAP: N_("Wait: {move} traps a tile"),
    Kind.ORDER: N_("Wait: {move} breaks the order"),
    Kind.MERGE: N_("Wait: there is a better merge"),
    Kind.FORCED: N_("Wait: {move} risks the corner"),
    Kind.RISK: N_("Wait: {move} risks losing"),
    Kind.OTHER: N_("Wait: there is a better move"),
}


class Objection(NamedTuple):
    """Why the tutor holds a move back."""

    played: Direction
    better: Direction
    kind: Kind
    heading: str
    reason: str  # never empty
    cells: tuple[Cell, ...]  # those that the reason is about
    afterstate: Grid  # the board that the move would give

    def as_json(self) -> dict[str, Any]:
        return {
            "played": self.played.value,
            "better": self.better.value,
            "kind": self.kind.value,
            "reason": self.reason,
        }


def may_object(grid: Grid) -> bool:
    """Whether the tutor could object to any move here. If not, the moves need not be compared."""
    empty = sum(row.count(0) for row in grid)
    if top_tile(grid) < FIRST_TILE and empty > CROWDED:
        return False
    return len(legal_moves(grid)) > 1


def objection(comparison: Comparison, direction: Direction) -> Objection | None:
    """What the tutor has against a move, or None if it lets the move pass."""
    option = comparison.moves[direction]
    if option is None or option.kind is None or comparison.best is None:
        return None
    if option.regret < GRAVE_REGRET or not may_object(comparison.grid):
        return None
    return Objection(
        played=direction,
        better=comparison.best,
        kind=option.kind,
        heading=fill(_(_HEADINGS[option.kind]), move=direction),
        reason=option.reason or comparison.preference(),
        cells=option.cells,
        afterstate=option.afterstate,
    )
