"""What a game has to beat."""

from dataclasses import dataclass, field

from .game import Game


@dataclass(frozen=True)
class PersonalBests:
    """The best of a player's other games under one set of rules. A game with any mark sets no record."""

    score: int = 0
    """The best ranked score, or 0."""
    any_score: int = 0
    """The best score, ranked or not."""
    splits: dict[int, float] = field(default_factory=dict)
    """The quickest ranked time to each tile."""

    def to_beat(self, game: Game) -> int:
        """The best score to show beside a game. A marked game is set against every game."""
        earlier = self.any_score if game.marks else self.score
        return max(earlier, game.best.score)

    def beaten_by(self, game: Game) -> bool:
        """Whether the game has set a new best. A first game has nothing to beat."""
        return not game.marks and 0 < self.score < game.state.score

    def splits_for(self, game: Game) -> dict[int, float]:
        """The times that a game's splits are measured against."""
        if game.marks:
            return {}
        return self.splits
