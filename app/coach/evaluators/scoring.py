"""What the evaluators that count in points have in common."""

from abc import ABC, abstractmethod

from ..search.boards import Boards, Floats, banked


class ScoringEvaluator(ABC):
    """Values a board at its expected final score, counting the tiles already there as built from 2s."""

    is_exact = False
    unearned = 4.0

    @abstractmethod
    def to_come(self, afterstates: Boards) -> Floats:
        """The points still to be scored from each afterstate, which is no taller than it is wide."""

    def value(self, afterstates: Boards) -> Floats:
        rows, columns = afterstates.shape[:2]
        wide = afterstates if rows <= columns else afterstates.swapaxes(0, 1)
        return banked(afterstates) + self.to_come(wide)

    def lost(self, boards: Boards) -> Floats:
        return banked(boards)

    def penalty(self, afterstates: Boards) -> float:
        return 0

    def stake(self, best: float, top_tile: int) -> float:
        return max(best, 1)
