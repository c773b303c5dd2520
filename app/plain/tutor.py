"""The tutor, for a player or a bot who sends moves as lines."""

from ..coach.loading import load_coach
from ..coach.terms import Style
from ..coach.tutor import Objection, may_object, objection
from ..engine import Direction, State


class Tutor:
    """Holds back each grave move of a position once."""

    def __init__(self) -> None:
        self._state: State | None = None
        self._held: set[Direction] = set()

    def check(self, state: State, direction: Direction, style: Style) -> Objection | None:
        """Why a move is held back, or None if it may be made. Raises `CoachMissingError`."""
        load_coach()
        from ..coach.compare import compare

        if state is not self._state:  # an equal state, after undo or in a new game, is another occasion
            self._state = state
            self._held.clear()
        if direction not in state.legal_moves or not may_object(state.grid):
            return None
        if direction not in self._held:
            found = objection(compare(state.grid, state.rules, style), direction)
            if found:
                self._held.add(direction)
                return found
        self._held.clear()
        return None
