"""What the judges that count in points have in common."""

from abc import ABC, abstractmethod

from ..search.boards import Boards, Floats, banked


class ScoringJudge(ABC):
    """A judge whose value is the expected final score, counting the tiles already there as built from 2s."""

    exact = False
    unearned = 4.0

    @abstractmethod
    def to_come(self, slid: Boards) -> Floats:
        """The points still to be scored from each slid board, which is no taller than it is wide."""

    def value(self, slid: Boards) -> Floats:
        rows, columns, _ = slid.shape
        return banked(slid) + self.to_come(slid if rows <= columns else slid.swapaxes(0, 1))

    def lost(self, boards: Boards) -> Floats:
        return banked(boards)

    def fine(self, slid: Boards) -> float:
        return 0

    def stake(self, best: Floats) -> Floats:
        return best.clip(min=1)
