"""For JSON lines, until it uses the coach's own `Tutor`."""

from ..coach import tutor
from ..coach.terms import Style
from ..engine import Direction, State


class Tutor:
    def __init__(self) -> None:
        self._tutor = tutor.Tutor()

    def check(self, state: State, direction: Direction, style: Style) -> tutor.Objection | None:
        return self._tutor.check(state, direction, tutor.find_objections(state, style))
