"""The tutor, which holds back a blunder once. Importing this does not load numpy.

`find_objections` is slow and depends only on the position, so it can run in a thread while the player thinks.
`Tutor.check` is quick, and decides from the game so far whether to speak.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..engine import Cell, Direction, Grid, State, top_tile
from ..language import N_, _
from .loading import load_coach
from .reasons.faults import leaves_corner
from .reasons.wording import fill
from .terms import Kind, Style
from .thresholds import BLUNDER_REGRET, FIRST_STAKE, MISTAKE_RISK

CROWDED = 2  # empty cells
# The corner style finds fault with any taste but its own, so the best style must see this much harm too.
CONFIRMING_COST = 0.02
QUIET_MOVES = 20  # for so long, a reason that the player has overruled is not given again

_HEADINGS = {
    Kind.CORNER: N_("Wait: {move} gives up your corner"),
    Kind.RETURN: N_("Wait: {move} misses the corner"),
    Kind.GAP: N_("Wait: {move} leaves a gap"),
    Kind.TRAP: N_("Wait: {move} traps a tile"),
    Kind.FORCED: N_("Wait: {move} risks the corner"),
    Kind.RISK: N_("Wait: {move} risks losing"),
}


class Objection(NamedTuple):
    """Why the tutor holds a move back."""

    played: Direction
    better: Direction
    kind: Kind
    reason: str  # never empty
    cells: tuple[Cell, ...]  # those that the reason is about
    afterstate: Grid  # the board that the move would give
    is_blunder: bool  # if not, the move only loses the corner, which is stopped once in a game

    @property
    def heading(self) -> str:
        message = _HEADINGS.get(self.kind, N_("Wait: there is a better move"))
        return fill(_(message), move=self.played)

    def as_json(self) -> dict[str, Any]:
        return {
            "played": self.played.value,
            "better": self.better.value,
            "kind": self.kind.value,
            "reason": self.reason,
        }


Objections = Mapping[Direction, Objection]


class Tutor:
    """What the tutor remembers of one game. Make a new one for each game."""

    def __init__(self) -> None:
        self._state: State | None = None
        self._held: set[Direction] = set()  # the moves already held back in that state
        self._overruled: dict[Kind, int] = {}  # the number of moves made when each was last overruled
        self._warned_of_corner = False

    def check(self, state: State, direction: Direction, objections: Objections) -> Objection | None:
        """Why a move is held back, or None if it is to be made. A move that is asked for again is made."""
        if state is not self._state:  # an equal state, after undo, is another occasion
            self._state = state
            self._held.clear()
        objection = objections.get(direction)
        if objection and direction in self._held:
            self._overruled[objection.kind] = state.moves
        elif objection and self._is_worth_saying(objection, state.moves):
            self._held.add(direction)
            self._warned_of_corner |= objection.kind is Kind.CORNER
            return objection
        self._held.clear()
        return None

    def _is_worth_saying(self, objection: Objection, moves: int) -> bool:
        kind = objection.kind
        if kind is Kind.RISK or (kind is Kind.CORNER and not self._warned_of_corner):
            return True
        overruled = kind in self._overruled and abs(moves - self._overruled[kind]) <= QUIET_MOVES
        return objection.is_blunder and not overruled


def may_object(grid: Grid) -> bool:
    """Whether enough is at stake for the tutor to look at a position."""
    return top_tile(grid) >= FIRST_STAKE or sum(row.count(0) for row in grid) <= CROWDED


def find_objections(state: State, style: Style) -> Objections:
    """What can be said against each move that the tutor might hold back. Raises `CoachMissingError`."""
    load_coach()
    from .compare import reason_for
    from .regret import assess_fully
    from .search.effort import QUICK
    from .values import move_costs

    if len(state.legal_moves) < 2 or not may_object(state.grid):
        return {}
    assessment = assess_fully(state.grid, state.rules, style)
    best = assessment.best
    [second_opinion] = move_costs([state.grid], state.rules, Style.BEST, QUICK)
    objections = {}
    for move in assessment.others:
        preview = assessment.previews[move]
        is_risky = assessment.extra_risk(move) >= BLUNDER_REGRET * MISTAKE_RISK
        is_confirmed = second_opinion[move] - second_opinion[best] >= CONFIRMING_COST
        is_blunder = is_risky or (is_confirmed and assessment.regret(move) >= BLUNDER_REGRET)
        if is_blunder or leaves_corner(preview, assessment.previews[best]):
            kind, _label, text, cells = reason_for(assessment, move)
            if kind and kind is not Kind.OTHER:
                objections[move] = Objection(move, best, kind, text, cells, preview.afterstate, is_blunder)
    return objections
